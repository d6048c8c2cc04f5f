"""`runner.py SOURCE ISOLATION MEMORY_MB`. docs/architecture.md has the protocol."""

from __future__ import annotations

import _thread
import json
import os
import resource
import signal
import sys
from collections.abc import Callable
from time import perf_counter_ns
from types import CodeType, ModuleType

from values import Fault, write_value

# Set where the user is at the terminal, and a debugger should show the file itself.
ATTENDED_FILE = os.environ.get("JUDGE_ATTENDED_FILE")
FILE_NAME = ATTENDED_FILE or "your-solution.py"
OWN_FRAMES = 4
FIRST_LIMIT = sys.getrecursionlimit() + OWN_FRAMES
decode = json.JSONDecoder().raw_decode
waits_file = os.environ.get("JUDGE_WAITS_FILE", "")
failed_call_ns = 0


def send(descriptor: int, text: str) -> None:
    rest = memoryview(text.encode(errors="backslashreplace"))
    while rest:
        rest = rest[os.write(descriptor, rest):]


def flush_prints() -> None:
    try:
        sys.stdout.flush()
    except (ValueError, AttributeError, RuntimeError):
        pass  # The solution closed or replaced it, or was stopped in the middle of a print.


def report_fault(frames: list[tuple[int, str]], code: str, *arguments: object) -> None:
    flush_prints()
    line = frames[0][0] if frames else 0
    texts = [str(argument)[:1000] for argument in arguments]
    send(4, f"! {write_value([code, line, texts, frames[:64], failed_call_ns])}\n")
    while os.read(3, 1 << 16):
        pass
    os._exit(0)


def met_fixed_limit(error: BaseException) -> bool:
    """Two versions count the calls that pass through C code against a limit of their own."""
    from traceback import walk_tb

    depth = sum(1 for _ in walk_tb(error.__traceback__))
    return sys.version_info[:2] in ((3, 12), (3, 13)) and depth < sys.getrecursionlimit() - 50


def report_error(error: BaseException) -> None:
    frames, step = [], error.__traceback__
    while step is not None:
        if step.tb_frame.f_code.co_filename == FILE_NAME:
            frames.append((step.tb_lineno, step.tb_frame.f_code.co_name))
        step = step.tb_next
    depth = len(frames)
    frames = list(dict.fromkeys(reversed(frames)))
    if isinstance(error, SystemExit):
        report_fault(frames, "judge:exit", error.code or 0)
    if isinstance(error, Fault):
        report_fault(frames, *error.args)
    name = type(error).__name__
    if name == "RecursionError" and met_fixed_limit(error):
        version = "{}.{}".format(*sys.version_info[:2])
        report_fault(frames, "judge:fixed-recursion", version, f"{depth:,}")
    if isinstance(error, ModuleNotFoundError) and error.name == "numpy":
        report_fault(frames, "judge:no-numpy", sys.executable)
    if name == "BdbQuit":
        report_fault(frames, "judge:left-debugger" if ATTENDED_FILE else "judge:breakpoint")
    if name == "RecursionError":
        limit = sys.getrecursionlimit()
        users_limit = limit - OWN_FRAMES if limit == FIRST_LIMIT else limit
        report_fault(frames, "judge:stack", f"{users_limit:,}")
    if name == "MemoryError":
        report_fault(frames, "judge:memory")
    report_fault(frames, "judge:exception", f"{name}: {error}" if str(error) else name)


def run_top_level(code: CodeType) -> ModuleType:
    # Under another name than __main__, so that the file's own main does not run.
    module = sys.modules["solution"] = ModuleType("solution")
    exec(code, vars(module))
    return module


def waited_ns() -> int:
    """How long this thread has waited for a core so far; 0 if the kernel does not say."""
    try:
        with open(waits_file, "rb") as file:
            return int(file.read().split()[1])
    except OSError:
        return 0


def own_clock_ns() -> int:
    """A clock that stands still during those waits. One may fall between the two readings."""
    while True:
        waited, now = waited_ns(), perf_counter_ns()
        if waited_ns() == waited:
            return now - waited


def answer(namespace: dict[str, object], request: str, discount_waits: bool = False) -> str:
    """The reply, but for its last field."""
    global failed_call_ns
    solution = namespace.get("solution")
    if not callable(solution):
        raise Fault("judge:no-function")
    arguments = decode(request)[0]
    own_start = own_clock_ns() if discount_waits else 0
    start = perf_counter_ns()
    try:
        result = solution(*arguments)
    finally:
        elapsed = perf_counter_ns() - start
        if discount_waits:
            elapsed = failed_call_ns = min(elapsed, own_clock_ns() - own_start)
    del arguments
    return f"= {write_value(result)} {elapsed}"


def child_guard() -> Callable[[], object]:
    """What a forked child calls to die with its parent, and to give up starting processes."""
    import ctypes

    guard = ctypes.CDLL(os.path.join(os.path.dirname(__file__), "../guard.so")).judge_guard_child
    parent = os.getpid()
    return lambda: guard(parent)


def answer_in_child(code: CodeType, request: str, guard: Callable[[], object]) -> str:
    reader, writer = os.pipe()
    if os.fork() == 0:
        guard()
        reply = answer(vars(run_top_level(code)), request)
        flush_prints()
        send(writer, reply)
        os._exit(0)
    os.close(writer)
    with open(reader, encoding="utf-8", newline="\n") as pipe:
        reply = pipe.read()
    _, status, usage = os.wait3(0)
    if status != 0 or not reply:
        os._exit(1)
    return f"{reply} {usage.ru_maxrss}\n"


def read_requests() -> list[str]:
    """Those that have arrived whole; none after the last."""
    pieces = [os.read(3, 1 << 16)]
    while pieces[-1] and not pieces[-1].endswith(b"\n"):
        pieces.append(os.read(3, 1 << 16))
    return b"".join(pieces).decode().split("\n")[:-1]


def serve(code: CodeType, isolation: str) -> None:
    restores, alone = isolation == "restore", isolation == "new-process"
    if restores:
        from state import TopLevel

        top_level = TopLevel(code, run_top_level)
    guard = child_guard() if isolation == "reload" else None
    if guard and "numpy" in code.co_names:
        try:
            __import__("numpy")  # Once, and not in each child.
        except ImportError:
            pass  # The file's own import reports it.
    names: dict[str, object] = {}
    while requests := read_requests():
        replies, sent = [], perf_counter_ns()
        for number, request in enumerate(requests, 1):
            if guard:
                replies.append(answer_in_child(code, request, guard))
            else:
                # Only a problem's rules get several requests without an isolation between them.
                names = top_level.fresh() if restores else names or vars(run_top_level(code))
                replies.append(answer(names, request, alone) + " 0\n")
            if number == len(requests) or perf_counter_ns() - sent > 20_000_000:
                if restores:
                    top_level.check_library()
                flush_prints()
                send(4, "".join(replies))
                replies, sent = [], perf_counter_ns()


def on_breakpoint(*_: object, **__: object) -> None:
    """Unattended, it ends as pdb would at the end of its input, but without pdb's prints."""
    if not ATTENDED_FILE:
        from bdb import BdbQuit

        raise BdbQuit
    from pdb import Pdb

    Pdb(skip=["__main__", "values", "json*"]).set_trace(sys._getframe(1))


def harmless_in_scratch(change: Callable[..., None]) -> Callable[..., None]:
    """The guards refuse to change any file's mode or times by its path, and shutil.copy tries."""
    scratch = os.path.join(os.getcwd(), "")

    def tolerant(path: str, *arguments: object, **options: object) -> None:
        if isinstance(path, int) or not os.fsdecode(os.path.realpath(path)).startswith(scratch):
            change(path, *arguments, **options)
        os.stat(path)  # Path.touch() needs the error for a missing file.

    return tolerant


def on_time_out(*_: object) -> None:
    flush_prints()
    os._exit(1)


def main(path: str, isolation: str, memory_mb: str) -> None:
    # As in native/memory.cpp: the judge watches resident memory, and this stops what outruns it.
    most_data = (2 * int(memory_mb) + 256) << 20
    resource.setrlimit(resource.RLIMIT_DATA, (most_data, most_data))
    _thread.stack_size(16 << 20)
    sys.setrecursionlimit(FIRST_LIMIT)
    signal.signal(signal.SIGTERM, on_time_out)
    sys.breakpointhook = on_breakpoint
    vars(os).update(chmod=harmless_in_scratch(os.chmod), utime=harmless_in_scratch(os.utime))
    if ATTENDED_FILE:
        # The guards refuse a change to the terminal's mode, so the terminal edits the lines.
        sys.modules.update(dict.fromkeys(["readline", "_pyrepl"]))  # type: ignore[arg-type]
    with open(path, encoding="utf-8") as file:
        code = compile(file.read(), FILE_NAME, "exec", dont_inherit=True)
    send(4, "+\n")
    try:
        serve(code, isolation)
    except BaseException as error:
        report_error(error)


main(*sys.argv[1:])
