// Runs the solution above on the cases below: on all, or on the one that its argument names.
// With several, it starts itself once for each, since the site gives each test a new process.
/* global solution */
(() => {
  // A line for each case: its name, the arguments, the answer, and any bounds for doubles.
  const CASES = [
    "@CASES@",
  ];
  const ORDER = "@ORDER@";
  const CAVEAT = "@CAVEAT@";
  // A started process exits with one of these, which no crash does.
  const [EXIT_RIGHT, EXIT_WRONG] = [100, 101];
  const { Array, JSON, Math, Number, process } = globalThis;

  const say = (line) => process.stdout.write(`${line}\n`);
  const show = (label, text) =>
    say(`    ${label.padEnd(8)}  ${text.slice(0, 300)}${text.length > 300 ? "..." : ""}`);
  const isList = (value) => Array.isArray(value) || ArrayBuffer.isView(value);
  const isNumber = (value) => typeof value === "number" || typeof value === "bigint";

  /** An integer is a number, as on the site, unless only a BigInt can hold it. */
  function parse(text) {
    if (!/\d{16}/.test(text)) return JSON.parse(text);
    const marked = text.replace(/"(?:[^"\\]|\\.)*"|[-\d][\d.e+-]*/g, (token) =>
      /^-?\d+$/.test(token) && !Number.isSafeInteger(Number(token)) ? `{"big":"${token}"}` : token,
    );
    const isMark = (value) => typeof value === "object" && !isList(value);
    return JSON.parse(marked, (_, value) => (isMark(value) ? BigInt(value.big) : value));
  }

  function textOf(value) {
    if (isList(value)) return `[${Array.from(value, textOf).join(",")}]`;
    return typeof value === "string" ? JSON.stringify(value) : globalThis.String(value);
  }

  function isBetween(low, yours, high) {
    if (isNumber(low)) return isNumber(yours) && low <= yours && yours <= high;
    if (!isList(low)) return yours === low;
    const fits = isList(yours) && yours.length === low.length;
    return fits && low.every((item, i) => isBetween(item, yours[i], high[i]));
  }

  function compare(a, b) {
    if (!isList(a) || !isList(b)) return (a > b) - (a < b);
    for (let i = 0; i < Math.min(a.length, b.length); i++) {
      const order = compare(a[i], b[i]);
      if (order !== 0) return order;
    }
    return a.length - b.length;
  }

  function isRight(yours, low, high) {
    const sorted = (value) => (isList(value) ? Array.from(value).sort(compare) : value);
    return (
      isBetween(low, yours, high) ||
      (ORDER === "any" && isBetween(sorted(low), sorted(yours), sorted(high)))
    );
  }

  function passesHere([name, input, expected, low = expected, high = expected], wrongStatus) {
    const onExit = () => {
      say(`${name}: FAILED, it crashed or exited before returning`);
      process.exitCode = wrongStatus;
    };
    process.on("exit", onExit);
    const call = typeof solution === "undefined" ? exports.solution : solution;
    const yours = call(...parse(input));
    process.off("exit", onExit);
    const passed = !expected || isRight(yours, parse(low), parse(high));
    say(`${name}: ${!passed ? "WRONG" : expected ? "right" : "no answer is known"}`);
    if (!passed) show("input", input);
    if (!passed) show("expected", expected);
    if (!passed || !expected) show("yours", textOf(yours));
    return passed;
  }

  function passesInChild([name], number) {
    const { spawnSync } = require("child_process");
    const command = [__filename, "--child", `${number}`];
    const { status } = spawnSync(process.execPath, command, { stdio: "inherit" });
    if (status !== EXIT_RIGHT && status !== EXIT_WRONG) say(`${name}: FAILED, it crashed`);
    return status === EXIT_RIGHT;
  }

  function run(wanted, number) {
    const all = CASES.join("").split("\n").slice(0, -1).map((line) => line.split("\t"));
    if (wanted === "--child" && number !== undefined) {
      return passesHere(all[number], EXIT_WRONG) ? EXIT_RIGHT : EXIT_WRONG;
    }
    const cases = all.filter(([name]) => wanted === undefined || name === wanted);
    if (cases.length === 0) {
      say(`No case here is named ${wanted}.`);
      return 2;
    }
    const passed = cases.filter(cases.length > 1 ? passesInChild : (one) => passesHere(one, 1));
    if (cases.length > 1) say(`${passed.length} of ${cases.length} passed.`);
    if (passed.length === cases.length) return 0;
    if (cases.length > 1) say("To debug one case, give its name as the argument.");
    if (CAVEAT) say(CAVEAT);
    return 1;
  }

  // The file may have left a timer, or a reader of standard input, that would keep Node waiting.
  const status = run(...process.argv.slice(2));
  process.stdout.write("", () => process.exit(status));
})();
