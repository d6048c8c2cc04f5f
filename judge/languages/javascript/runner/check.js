// `node check.js SOURCE NAME WANTED`: exits with 1 and a message if the file cannot be judged.
"use strict";
const vm = require("vm");
const source = require("./source.js");

const [path, name, wanted] = process.argv.slice(2);
const text = source.read(path);
try {
  vm.compileFunction(text, [], { filename: name });
  const { functions, variables } = source.topLevelNames(text);
  if (![...functions, ...variables].includes("solution") && !/\bsolution\s*=/.test(text)) {
    console.log(wanted);
    process.exitCode = 1;
  }
} catch (error) {
  // Node puts the place and the cause on separate lines, which editors do not link.
  const [place, ...excerpt] = error.stack.split(`\n${error}`)[0].split("\n");
  const isPlaced = place.startsWith(`${name}:`);
  console.log(`${isPlaced ? place : `${name}:1`}: error: ${error}`);
  if (isPlaced) console.log(excerpt.join("\n"));
  process.exitCode = 1;
}
