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
  // A word that the file does not declare stops here, since reading one of Node's globals may load
  // a module or print a warning.
  const outside = new Proxy({}, {
    has: (_, word) => word !== "eval",
    get: (_, word) => (word === Symbol.unscopables ? undefined : outside),
  });
  const inside = `return function () { return eval(arguments[0]); }; ${text}`;
  const enter = compile(`with (exports) return (function () {${inside}\n})();`);
  const lookUp = enter(null, null, outside);
  const names = { functions: [], variables: [], undeclared: [] };
  for (const word of wordsOf(text)) {
    try {
      vm.compileFunction(`let ${word};`);
      if (word === "arguments" || MODULE_NAMES.includes(word)) continue;
      const value = lookUp(word);
      if (value === outside || value === globalThis.eval) {
        if (!(word in globalThis)) names.undeclared.push(word);
      } else {
        (typeof value === "function" ? names.functions : names.variables).push(word);
      }
    } catch (error) {
      // A `let`, `const` or `class` that is not set yet.
      if (error instanceof ReferenceError) names.variables.push(word);
    }
  }
  return names;
}

module.exports = { FILE_NAME, read, compile, topLevelNames, wordsOf };
