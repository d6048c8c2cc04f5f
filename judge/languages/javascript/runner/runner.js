// `node runner.js SOURCE ISOLATION MEMORY_MB`. docs/architecture.md has the protocol.
"use strict";
const { EventEmitter } = require("events");
const { readFileSync, readSync, writeSync } = require("fs");
const { StringDecoder } = require("string_decoder");
const { missingFeature } = require("./newer.js");
const source = require("./source.js");
const state = require("./state.js");
const values = require("./values.js");

const [path, isolation] = process.argv.slice(2);
const now = process.hrtime.bigint;
const waitsFile = process.env.JUDGE_WAITS_FILE;
let failedCallNs = 0n;
const incoming = Buffer.allocUnsafe(1 << 16);

function writeAll(descriptor, text) {
  const bytes = Buffer.from(text);
  for (let sent = 0; sent < bytes.length; ) sent += writeSync(descriptor, bytes, sent);
  return true;
}

/** Node's own streams need the event loop, which never turns here. */
function printDirectly() {
  const stream = Object.assign(new EventEmitter(), { write: (text) => writeAll(1, text) });
  for (const name of ["stdout", "stderr"]) Object.defineProperty(process, name, { value: stream });
  const options = { stdout: stream, ignoreErrors: false, colorMode: false };
  globalThis.console = new console.Console(options);
}

function reportFault(code, frames = [], ...texts) {
  const line = frames.length > 0 ? frames[0][0] : 0;
  const clipped = texts.map((text) => text.slice(0, 1000));
  writeAll(4, `! ${values.write([code, line, clipped, frames, failedCallNs])}\n`);
  while (readSync(3, incoming) > 0);
  process.reallyExit(0);
}

function reportError(error) {
  const place = new RegExp(`at (?:(\\S+) .*)?${source.FILE_NAME}:(\\d+)`, "g");
  const frames = [...`${Object(error).stack}`.matchAll(place)].map(([, name, line]) => [
    Number(line),
    (name || "<anonymous>").replace(/^Object\./, ""),
  ]);
  if (error instanceof RangeError) {
    if (/call stack/.test(error.message)) reportFault("judge:stack", frames);
    if (/allocation failed|Invalid string length/.test(error.message)) {
      reportFault("judge:memory");
    }
  }
  const text = error instanceof Error ? `${error.name}: ${error.message}` : values.write(error);
  const versions = missingFeature(text);
  if (versions !== null) reportFault("judge:old-node", frames, text, ...versions);
  reportFault("judge:exception", frames, text);
}

/** How long this thread has waited for a core so far; 0 if the kernel does not say. */
function waitedNs() {
  try {
    return BigInt(readFileSync(waitsFile, "utf8").split(" ")[1]);
  } catch {
    return 0n;
  }
}

/** A clock that stands still during those waits. One may fall between the two readings. */
function ownClockNs() {
  for (;;) {
    const [waited, time] = [waitedNs(), now()];
    if (waitedNs() === waited) return time - waited;
  }
}

/** Runs the file's top level again whenever the last call may have changed what it made. */
class Solution {
  constructor(text, shared) {
    this.text = text;
    this.shared = shared;
    this.names = source.topLevelNames(isolation === "restore" ? text : "");
    this.declared = [...this.names.functions, ...this.names.variables];
    const solution = `typeof solution === "undefined" ? exports.solution : solution`;
    this.topLevel = source.compile(`${text}\n;return [${solution}, () => [${this.declared}]];`);
    this.mayKeep =
      isolation === "restore" && !/prototype|__proto__|defineProperty|RegExp\b[^(]/.test(text);
    this.kept = null;
  }

  load() {
    const exported = {};
    const load = (name) => this.shared.watch(require(name), name);
    state.forgetLastMatch();
    [this.solution, this.peek] = this.topLevel(load, { exports: exported }, exported, path, ".");
    const { functions, undeclared } = this.names;
    const isPlain = (value, i) =>
      state.isPlain(value, this.declared[i], this.text, i < functions.length);
    this.mayKeep =
      this.mayKeep && this.peek().every(isPlain) && !undeclared.some((name) => name in globalThis);
    this.kept = this.mayKeep ? this.peek() : null;
  }

  /** The site passes every integer as a number. A file that cannot take a BigInt gets that too. */
  answer(request) {
    try {
      return this.answerTo(values.read(request));
    } catch (error) {
      const refusesBigInt = error instanceof TypeError && error.message.includes("BigInt");
      if (!refusesBigInt || !/\d{16}/.test(request)) throw error;
      state.deleteImplicitGlobals(this.names.undeclared);
      this.kept = null;
      return this.answerTo(JSON.parse(request));
    }
  }

  answerTo(input) {
    if (this.kept === null) this.load();
    const { solution } = this;
    const ownStart = isolation === "new-process" ? ownClockNs() : 0n;
    const start = now();
    let result, elapsed;
    try {
      result = solution(...input);
    } finally {
      this.stopped = now();
      elapsed = this.stopped - start;
      if (isolation === "new-process") {
        const own = ownClockNs() - ownStart;
        elapsed = failedCallNs = own < elapsed ? own : elapsed;
      }
    }
    const reply = `= ${values.write(result)} ${elapsed} 0\n`;
    state.deleteImplicitGlobals(this.names.undeclared);
    if (this.kept !== null && !state.unchanged(this.kept, this.peek())) {
      this.kept = null;
      this.mayKeep = false;
    }
    return reply;
  }
}

function serve() {
  const unwatched = { watch: (object) => object, repair: () => null };
  const text = source.read(path);
  const alone = isolation === "new-process";
  const shared = alone ? unwatched : new state.SharedObjects(source.wordsOf(text));
  const solution = new Solution(text, shared);
  const decoder = new StringDecoder("utf8");
  let unfinished = "";
  let replies = "";
  let sent = now();
  const send = () => {
    // Looking takes longer than many calls, so "restore" looks once for each group of replies.
    const change = shared.repair();
    if (change !== null && (change.damaged || isolation === "restore")) {
      reportFault("judge:state-changes", [], change.path);
    }
    writeAll(4, replies);
    replies = "";
    sent = now();
  };
  for (let count; (count = readSync(3, incoming)) > 0; ) {
    const requests = decoder.write(incoming.subarray(0, count)).split("\n");
    requests[0] = unfinished + requests[0];
    unfinished = requests.pop();
    for (const request of requests) {
      replies += solution.answer(request);
      if (isolation !== "restore" || solution.stopped - sent > 2e7) send();
    }
    if (replies !== "") send();
  }
}

printDirectly();
writeAll(4, "+\n");
try {
  serve();
} catch (error) {
  reportError(error);
}
