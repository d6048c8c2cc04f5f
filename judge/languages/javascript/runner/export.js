// @ABOUT@
// @RESTARTS@
/* global solution */
(() => {
  // @FIELDS@
  const CASES = [
    "@CASES@",
  ];
  const ORDER = "@ORDER@";
  // A started process adds this to its status, so that no crash or exit looks like a result.
  const CHILD_STATUS = 100;
  // Your file may have given these names new uses.
  // eslint-disable-next-line no-unused-vars
  const { Array, JSON, Math, Number, Object, Set, process } = globalThis;
  const { read, write } = ((module) => {
    // @VALUES@
    return module.exports;
  })({});

  const say = (line) => process.stdout.write(`${line}\n`);
  const isList = (value) => Array.isArray(value) || ArrayBuffer.isView(value);
  const isNumber = (value) => typeof value === "number" || typeof value === "bigint";

  function isBetween(low, yours, high) {
    if (isNumber(low)) return isNumber(yours) && low <= yours && yours <= high;
    if (!isList(low)) return yours === low;
    const fits = isList(yours) && yours.length === low.length;
    return fits && low.every((item, i) => isBetween(item, yours[i], high[i]));
  }

  function compare(a, b) {
    if (!isList(a) || !isList(b)) return (a > b) - (a < b);
    let order = 0;
    for (let i = 0; order === 0 && i < Math.min(a.length, b.length); i++) {
      order = compare(a[i], b[i]);
    }
    return order || a.length - b.length;
  }

  /** The site passes every integer as a number. A file that cannot take a BigInt gets that too. */
  function answerTo(input) {
    const call = typeof solution === "undefined" ? exports.solution : solution;
    try {
      return call(...read(input));
    } catch (error) {
      if (!/^TypeError: .*BigInt/.test(error) || !/\d{16}/.test(input)) throw error;
      return call(...JSON.parse(input));
    }
  }

  function passesHere([name, input, bounds, ...report], failedStatus) {
    const onExit = () => {
      say(`${name}: @CRASHED_OR_EXITED@`);
      process.exitCode = failedStatus;
    };
    process.on("exit", onExit);
    const yours = answerTo(input);
    process.off("exit", onExit);
    const [low, high = low] = read(bounds);
    const sorted = (value) => (isList(value) ? Array.from(value).sort(compare) : value);
    const isRight =
      low !== undefined &&
      (isBetween(low, yours, high) ||
        (ORDER === "any" && isBetween(sorted(low), sorted(yours), sorted(high))));
    const text = write(yours);
    const shown = text.length > 300 ? `${text.slice(0, 300)}...` : text;
    say(isRight ? `@RIGHT|${name}@` : report.join("\n") + shown);
    return isRight || low === undefined;
  }

  function passesInChild([name]) {
    const command = [process.execPath, [__filename, name, "--child"], { stdio: "inherit" }];
    const status = require("child_process").spawnSync(...command).status - CHILD_STATUS;
    if (status !== 0 && status !== 1) say(`${name}: @CRASHED@`);
    return status === 0;
  }

  function run(wanted, isChild) {
    const cases = CASES.join("").split("\n").slice(0, -1).map((line) => line.split("\t"));
    if (wanted === undefined && cases.length > 1) {
      const passed = cases.filter(passesInChild).length;
      say(`@TALLY|${passed}|${cases.length}@`);
      return passed < cases.length ? 1 : 0;
    }
    const chosen = cases.find(([name]) => wanted === undefined || name === wanted);
    const base = isChild ? CHILD_STATUS : 0;
    if (chosen) return passesHere(chosen, base + 1) ? base : base + 1;
    say(`@NO_SUCH_CASE|${wanted}@`);
    return 2;
  }

  // The file may have left a timer, or a reader of standard input, that would keep Node waiting.
  const status = run(...process.argv.slice(2));
  process.stdout.write("", () => process.exit(status));
})();
