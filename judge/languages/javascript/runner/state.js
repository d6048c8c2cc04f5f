// Finds and undoes what a call leaves behind.
"use strict";

const { getOwnPropertyDescriptor, getPrototypeOf, is, isExtensible, keys } = Object;
const { defineProperty, deleteProperty, ownKeys } = Reflect;

/** Those that a value can lead to without their name. */
const BUILT_INS = [Object, Array, String, Number, Boolean, BigInt, Function, Map, Set, RegExp];
const WAYS_TO_ANY_GLOBAL = ["globalThis", "global", "eval", "Function"];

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

  /** Newer Nodes load a global class when it is first described: 100 ms and 13 MB for them all. */
  isOutOfReach(name) {
    const isClass = typeof name === "string" && /^[A-Z]/.test(name);
    return isClass && ![name, ...WAYS_TO_ANY_GLOBAL].some((word) => this.words.has(word));
  }

  /** `path` is how a file would write the object; it is empty for the global one. */
  watch(object, path) {
    if (Object(object) !== object || this.saved.has(object)) return object;
    const properties = new Map();
    // Describing a global may load a module, which adds others.
    for (let pass = 0; pass < 2; pass++) {
      for (const name of ownKeys(object)) {
        const skipped = object === globalThis && this.isOutOfReach(name);
        properties.set(name, skipped ? null : getOwnPropertyDescriptor(object, name));
      }
    }
    this.saved.set(object, [properties, getPrototypeOf(object), isExtensible(object), path]);
    for (const [name, property] of properties) {
      if (this.words.has(name)) this.watch(property.value, path ? `${path}.${name}` : name);
    }
    if (object === globalThis && this.words.has("process")) this.watch(process, "process");
    return object;
  }

  /**
   * Returns null if nothing has changed. Otherwise `path` names a change, and `damaged` says
   * that it could not be put back.
   */
  repair() {
    let change = null;
    const note = (undone, path, name) => {
      if (change !== null && (undone || change.damaged)) return;
      const part = name === undefined ? "" : `.${name.toString()}`;
      change = { path: `${path || "globalThis"}${part}`, damaged: !undone };
    };
    for (const [object, [properties, prototype, extensible, path]] of this.saved) {
      if (getPrototypeOf(object) !== prototype || isExtensible(object) !== extensible) {
        note(false, path);
      }
      for (const name of ownKeys(object)) {
        if (!properties.has(name)) note(deleteProperty(object, name), path, name);
      }
      for (const [name, old] of properties) {
        if (old === null) continue;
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
