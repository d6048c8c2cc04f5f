// Finds and undoes what a call leaves behind.
"use strict";

const { getOwnPropertyDescriptor, getPrototypeOf, is, isExtensible, keys } = Object;
const { defineProperty, deleteProperty, ownKeys } = Reflect;

/** Those that a value can lead to without their name. */
const BUILT_INS = [Object, Array, String, Number, Boolean, BigInt, Function, Map, Set, RegExp];

/** Remembers the properties of the shared objects that a file with these words might patch. */
class SharedObjects {
  constructor(words) {
    this.words = new Set([...words, "prototype"]);
    this.saved = new Map();
    this.watch(globalThis, "");
    this.watch(console, "console");
    this.watch(process.env, "process.env");
    for (const type of BUILT_INS) this.watch(type, type.name);
  }

  /** `path` is how a file would write the object; it is empty for the global one. */
  watch(object, path) {
    if (Object(object) !== object || this.saved.has(object)) return object;
    const described = (name) => [name, getOwnPropertyDescriptor(object, name)];
    const properties = new Map(ownKeys(object).map(described));
    this.saved.set(object, [properties, getPrototypeOf(object), isExtensible(object), path]);
    for (const [name, { value }] of properties) {
      if (this.words.has(name)) this.watch(value, path ? `${path}.${name}` : name);
    }
    if (object === globalThis && this.words.has("process")) this.watch(process, "process");
    return object;
  }

  /**
   * Returns null if nothing has changed. Otherwise `cause` is a clause that names a change, and
   * `damaged` says that it could not be put back.
   */
  repair() {
    let change = null;
    const note = (undone, path, name) => {
      if (change !== null && (undone || change.damaged)) return;
      const part = name === undefined ? "" : `.${name.toString()}`;
      change = { cause: `it changes ${path || "globalThis"}${part}`, damaged: !undone };
    };
    for (const [object, [properties, prototype, extensible, path]] of this.saved) {
      if (getPrototypeOf(object) !== prototype || isExtensible(object) !== extensible) {
        note(false, path);
      }
      for (const name of ownKeys(object)) {
        if (!properties.has(name)) note(deleteProperty(object, name), path, name);
      }
      for (const [name, old] of properties) {
        const now = getOwnPropertyDescriptor(object, name);
        if (!now || !is(now.value, old.value) || now.get !== old.get) {
          note(defineProperty(object, name, old), path, name);
        }
      }
    }
    return change;
  }
}

/** Empties RegExp.$1 and its kin. */
function forgetLastMatch() {
  /(?:)/.test("");
}

/** Deletes the globals made by assigning to undeclared names. */
function deleteImplicitGlobals(undeclared) {
  for (const name of undeclared) {
    if (name in globalThis) deleteProperty(globalThis, name);
  }
}

/**
 * Whether a top-level value can hide no state. A function qualifies only if it is written at the
 * top level, since the variables of any other closure are out of sight.
 */
function isPlain(value, name, text, declared) {
  if (typeof value !== "function") return Object(value) !== value;
  const written = Function.prototype.toString.call(value);
  if (keys(value).length > 0 || written.startsWith("class")) return false;
  if (!declared) return text.includes(`const ${name} = ${written}`);
  const head = `function ${name}`;
  return value.name === name && text.split(head).length === 2 && written.startsWith(head);
}

function unchanged(before, after) {
  const hasProperties = (value) => typeof value === "function" && keys(value).length > 0;
  return before.every((value, i) => is(value, after[i]) && !hasProperties(value));
}

module.exports = { SharedObjects, deleteImplicitGlobals, forgetLastMatch, isPlain, unchanged };
