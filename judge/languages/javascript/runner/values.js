// Values as canonical text.
"use strict";

const { parse, stringify } = JSON;
const { isArray } = Array;

/** An integer arrives as a number, as on the site, unless only a BigInt can hold it. */
function read(line) {
  if (!/\d{16}/.test(line)) return parse(line);
  const marked = line.replace(/"(?:[^"\\]|\\.)*"|[-\d][\d.e+-]*/g, (token) =>
    /^-?\d+$/.test(token) && !Number.isSafeInteger(Number(token)) ? `{"big":"${token}"}` : token,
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
    let text = "[";
    for (let i = 0; i < value.length; i++) text += (i > 0 ? "," : "") + write(value[i], depth + 1);
    return text + "]";
  }
  if (Object(value) !== value && typeof value !== "symbol") return `${value}`;
  return `<${Object.prototype.toString.call(value).slice(8, -1).replace(/\W/g, "")}>`;
}

module.exports = { read, write };
