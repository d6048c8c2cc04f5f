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
  console.log(error.stack.split("\n    at ")[0]);
  process.exitCode = 1;
}
