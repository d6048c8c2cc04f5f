// Values as canonical text.
"use strict";

const { parse, stringify } = JSON;
const { isArray } = Array;
const { isSafeInteger } = Number;
const { min } = Math;
const PIECE_ITEMS = 1024;

/** An integer arrives as a number, as on the site, unless only a BigInt can hold it. */
function read(line) {
  if (!/\d{16}/.test(line)) return parse(line);
  const marked = line.replace(/"(?:[^"\\]|\\.)*"|[-\d][\d.e+-]*/g, (token) =>
    /^-?\d+$/.test(token) && !isSafeInteger(Number(token)) ? `{"big":"${token}"}` : token,
  );
  const isMark = (value) => typeof value === "object" && !isArray(value);
  return parse(marked, (_, value) => (isMark(value) ? BigInt(value.big) : value));
}

function write(value, depth = 0) {
  if (typeof value === "number") {
    // Past 2^53, the shortest digits that read back as this number are not its exact value.
    const size = Math.abs(value);
    return size >= 2 ** 53 && size < 2 ** 63 ? `${BigInt(value)}` : `${value}`;
  }
  if (typeof value === "string") return stringify(value);
  if (depth < 8 && (isArray(value) || ArrayBuffer.isView(value))) {
    return `[${writeItems(value, 0, value.length, depth + 1)}]`;
  }
  if (typeof value === "bigint" && BigInt.asIntN(1000, value) !== value) {
    const digits = Math.round(value.toString(16).length * Math.log10(16));
    return `<BigInt|judge:digits ${digits}>`;
  }
  if (value instanceof Set) return "<Set|judge:convert-set>";
  if (Object(value) !== value && typeof value !== "symbol") return `${value}`;
  return `<${Object.prototype.toString.call(value).slice(8, -1).replace(/\W/g, "")}>`;
}

/** A long list goes in pieces, since text that grows item by item takes ten times the memory. */
function writeItems(list, start, end, depth) {
  let text = "";
  if (end - start > PIECE_ITEMS) {
    for (let at = start; at < end; at += PIECE_ITEMS) {
      text += (at > start ? "," : "") + writePiece(list, at, min(at + PIECE_ITEMS, end), depth);
    }
    return text;
  }
  for (let i = start; i < end; i++) text += (i > start ? "," : "") + write(list[i], depth);
  return text;
}

function writePiece(list, start, end, depth) {
  const integers = [];
  for (let i = start; i < end && isSafeInteger(list[i]); i++) integers[i - start] = list[i];
  // This makes no string for each item, which would count against the solution's memory.
  if (integers.length === end - start && !("toJSON" in integers)) {
    return stringify(integers).slice(1, -1);
  }
  return Buffer.from(writeItems(list, start, end, depth)).toString();
}

module.exports = { read, write };
