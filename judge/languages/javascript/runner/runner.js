// `node runner.js SOURCE ISOLATION MEMORY_MB`. docs/architecture.md has the protocol.
"use strict";
const { EventEmitter } = require("events");
const { readFileSync, readSync, writeSync } = require("fs");
const { StringDecoder } = require("string_decoder");
const source = require("./source.js");
const state = require("./state.js");
const values = require("./values.js");

const [path, isolation] = process.argv.slice(2);
const now = process.hrtime.bigint;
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

function reportFault(kind, line = 0, text = "") {
  writeAll(4, `! ${values.write([kind, line, text.slice(0, 1000), []])}\n`);
  while (readSync(3, incoming) > 0);
  process.reallyExit(0);
}

function reportError(error) {
  const place = new RegExp(`${source.FILE_NAME}:(\\d+)`).exec(Object(error).stack);
  const line = place ? Number(place[1]) : 0;
  if (error instanceof RangeError) {
    if (/call stack/.test(error.message)) reportFault("stack", line);
    if (/allocation failed|Invalid string length/.test(error.message)) reportFault("memory", line);
  }
  const text = error instanceof Error ? `${error.name}: ${error.message}` : values.write(error);
  reportFault("exception", line, text);
}

/** How long this thread has waited for a core so far; 0 if the kernel does not say. */
function waitedNs() {
  try {
    return BigInt(readFileSync("/proc/thread-self/schedstat", "utf8").split(" ")[1]);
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
    this.names = source.topLevelNames(isolation === "reset" ? text : "");
    this.declared = [...this.names.functions, ...this.names.variables];
    const solution = `typeof solution === "undefined" ? exports.solution : solution`;
    this.topLevel = source.compile(`${text}\n;return [${solution}, () => [${this.declared}]];`);
    this.mayKeep = isolation === "reset" && !/prototype|__proto__|defineProperty/.test(text);
    this.kept = null;
  }

  load() {
    const exported = {};
    const load = (name) => this.shared.watch(require(name));
    [this.solution, this.peek] = this.topLevel(load, { exports: exported }, exported, path, ".");
    const { functions, undeclared } = this.names;
    const isPlain = (value, i) =>
      state.isPlain(value, this.declared[i], this.text, i < functions.length);
    this.mayKeep =
      this.mayKeep && this.peek().every(isPlain) && !undeclared.some((name) => name in globalThis);
    this.kept = this.mayKeep ? this.peek() : null;
  }

  answer(request) {
    if (this.kept === null) this.load();
    const { solution } = this;
    const input = values.read(request);
    const ownStart = isolation === "once" ? ownClockNs() : 0n;
    const start = now();
    const result = solution(...input);
    this.stopped = now();
    let elapsed = this.stopped - start;
    if (isolation === "once") {
      const own = ownClockNs() - ownStart;
      if (own < elapsed) elapsed = own;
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
  const unwatched = { watch: (object) => object, repair: () => "clean" };
  const shared = isolation === "once" ? unwatched : new state.SharedObjects();
  const solution = new Solution(source.read(path), shared);
  const decoder = new StringDecoder("utf8");
  let unfinished = "";
  let replies = "";
  let sent = now();
  const send = () => {
    // Looking takes longer than many calls, so "reset" looks once for each group of replies.
    const outcome = shared.repair();
    if (outcome === "damaged" || (outcome === "repaired" && isolation === "reset")) {
      reportFault("state");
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
      if (isolation !== "reset" || solution.stopped - sent > 2e7) send();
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
