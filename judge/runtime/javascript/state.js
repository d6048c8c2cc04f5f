// Finds and undoes what a call leaves behind.
"use strict";

const { getOwnPropertyDescriptor, getOwnPropertyNames, is, keys } = Object;
const { defineProperty, deleteProperty } = Reflect;

const BUILT_INS = [Object, Array, String, Number, Boolean, BigInt, Function, Map, Set, RegExp, Date];

/** Remembers the properties of the shared objects that a solution might patch. */
class SharedObjects {
  constructor() {
    this.saved = new Map();
    for (const object of [globalThis, Math, JSON, console, process.env]) this.watch(object);
    for (const type of BUILT_INS) {
      if (type !== RegExp) this.watch(type);
      this.watch(type.prototype);
    }
  }

  watch(object) {
    if (this.saved.has(object)) return object;
    const names = getOwnPropertyNames(object);
    this.saved.set(object, new Map(names.map((name) => [name, getOwnPropertyDescriptor(object, name)])));
    return object;
  }

  /** Returns "clean", "repaired", or "damaged" if something could not be put back. */
  repair() {
    let outcome = "clean";
    const note = (done) => (outcome = done && outcome !== "damaged" ? "repaired" : "damaged");
    for (const [object, properties] of this.saved) {
      for (const name of getOwnPropertyNames(object)) {
        if (!properties.has(name)) note(deleteProperty(object, name));
      }
      for (const [name, old] of properties) {
        const now = getOwnPropertyDescriptor(object, name);
        if (!now || !is(now.value, old.value) || now.get !== old.get) {
          note(defineProperty(object, name, old));
        }
      }
    }
    return outcome;
  }
}

/** Deletes the globals made by assigning to undeclared names. True if there were any. */
function deleteImplicitGlobals(undeclared) {
  let found = false;
  for (const name of undeclared) {
    if (name in globalThis) found = deleteProperty(globalThis, name);
  }
  return found;
}

/**
 * Whether a top-level value can hide no state. A function qualifies only if it is written at the
 * top level, since the variables of any other closure are out of sight.
 */
function isPlain(value, name, text, declared) {
  if (typeof value !== "function") return Object(value) !== value;
  const written = Function.prototype.toString.call(value);
  if (keys(value).length > 0 || written.startsWith("class")) return false;
  if (declared) return value.name === name && text.split(`function ${name}`).length === 2 && written.startsWith(`function ${name}`);
  return text.includes(`const ${name} = ${written}`);
}

function unchanged(before, after) {
  return before.every((value, i) => is(value, after[i]) && (typeof value !== "function" || keys(value).length === 0));
}

module.exports = { SharedObjects, deleteImplicitGlobals, isPlain, unchanged };
