// The user's file as a function, so that running it again makes its top-level variables anew.
"use strict";
const fs = require("fs");
const vm = require("vm");

const FILE_NAME = "your-solution.js";
const MODULE_NAMES = ["require", "module", "exports", "__filename", "__dirname"];

function read(path) {
  return fs.readFileSync(path, "utf8").replace(/^#!/, "//");
}

/** The file's own names may shadow those of a module, so they live one scope further in. */
function compile(body) {
  const code = `(function (${MODULE_NAMES}) { return (function () {${body}\n}).call(exports); })`;
  return vm.runInThisContext(code, { filename: FILE_NAME });
}

function wordsOf(text) {
  return new Set(text.match(/[\p{ID_Start}$_][\p{ID_Continue}$]*/gu));
}

/** Sorts the file's words by what they name at its top level, without running any of it. */
function topLevelNames(text) {
  const lookUp = compile(`return function () { return eval(arguments[0]); }; ${text}`)();
  const names = { functions: [], variables: [], undeclared: [] };
  for (const word of wordsOf(text)) {
    try {
      vm.compileFunction(`let ${word};`);
      if (word === "arguments" || MODULE_NAMES.includes(word)) continue;
      const value = lookUp(word);
      if (word in globalThis && Object.is(value, globalThis[word])) continue;
      (typeof value === "function" ? names.functions : names.variables).push(word);
    } catch (error) {
      if (!(error instanceof ReferenceError)) continue;
      (error.message.endsWith("is not defined") ? names.undeclared : names.variables).push(word);
    }
  }
  return names;
}

module.exports = { FILE_NAME, read, compile, topLevelNames, wordsOf };
