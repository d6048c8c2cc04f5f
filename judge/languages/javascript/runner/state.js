// Finds and undoes what a call leaves behind.
"use strict";

const { getOwnPropertyDescriptor, getOwnPropertyNames, is, keys } = Object;
const { defineProperty, deleteProperty } = Reflect;

const BUILT_INS = [
  Object, Array, String, Number, Boolean, BigInt, Function, Map, Set, RegExp, Date,
];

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
    const described = (name) => [name, getOwnPropertyDescriptor(object, name)];
    this.saved.set(object, new Map(getOwnPropertyNames(object).map(described)));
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

module.exports = { SharedObjects, deleteImplicitGlobals, isPlain, unchanged };
