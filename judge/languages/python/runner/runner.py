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

FILE_NAME = "your-solution.py"
OWN_FRAMES = 4
decode = json.JSONDecoder().raw_decode


def write_value(value: object, depth: int = 0) -> str:
    if isinstance(value, (list, tuple)) and depth < 8:
        items = [str(item) if type(item) is int else write_value(item, depth + 1) for item in value]
        return f"[{','.join(items)}]"
    if isinstance(value, (bool, int, float, str)):
        return json.dumps(value, ensure_ascii=False)
    return "None" if value is None else f"<{type(value).__name__}>"


def send(descriptor: int, text: str) -> None:
    rest = memoryview(text.encode(errors="backslashreplace"))
    while rest:
        rest = rest[os.write(descriptor, rest):]


def flush_prints() -> None:
    try:
        sys.stdout.flush()
    except (ValueError, AttributeError, RuntimeError):
        pass  # The solution closed or replaced it, or was stopped in the middle of a print.


def report_fault(kind: str, line: int = 0, text: str = "") -> None:
    flush_prints()
    send(4, f"! {write_value([kind, line, text[:1000], []])}\n")
    while os.read(3, 1 << 16):
        pass
    os._exit(0)


def report_error(error: BaseException) -> None:
    line, step = 0, error.__traceback__
    while step is not None:
        if step.tb_frame.f_code.co_filename == FILE_NAME:
            line = step.tb_lineno
        step = step.tb_next
    if isinstance(error, SystemExit):
        report_fault("exit", line, str(error.code or 0))
    kinds = {"RecursionError": "stack", "MemoryError": "memory", "CannotReset": "state"}
    name = type(error).__name__
    if name in kinds:
        report_fault(kinds[name], line)
    report_fault("exception", line, f"{name}: {error}" if str(error) else name)


def run_top_level(code: CodeType) -> ModuleType:
    # Under another name than __main__, so that the file's own main does not run.
    module = sys.modules["solution"] = ModuleType("solution")
    exec(code, vars(module))
    return module


def waited_ns() -> int:
    """How long this thread has waited for a core so far; 0 if the kernel does not say."""
    try:
        with open("/proc/thread-self/schedstat", "rb") as file:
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
    solution = namespace.get("solution")
    if not callable(solution):
        raise NameError("the file defines no function named solution")
    arguments = decode(request)[0]
    own_start = own_clock_ns() if discount_waits else 0
    start = perf_counter_ns()
    result = solution(*arguments)
    elapsed = perf_counter_ns() - start
    if discount_waits:
        elapsed = min(elapsed, own_clock_ns() - own_start)
    return f"= {write_value(result)} {elapsed}"


def child_guard() -> Callable[[], None]:
    """What a forked child calls to die with its parent, and to give up starting processes."""
    import ctypes
    import struct

    set_death_signal, set_seccomp, filter_mode = 1, 22, 2
    prctl = ctypes.CDLL(None).prctl
    code = bytes.fromhex(os.environ.get("JUDGE_NO_FORK", ""))
    held = ctypes.create_string_buffer(code)
    parent = os.getpid()

    def guard() -> None:
        program = struct.pack("HP", len(code) // 8, ctypes.addressof(held))
        if prctl(set_death_signal, signal.SIGKILL) != 0 or os.getppid() != parent:
            os._exit(1)
        if code and prctl(set_seccomp, filter_mode, program) != 0:
            os._exit(1)

    return guard


def answer_in_child(code: CodeType, request: str, guard: Callable[[], None]) -> str:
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


def serve(code: CodeType, isolation: str) -> None:
    if isolation == "reset":
        from state import TopLevel

        top_level = TopLevel(code, run_top_level)
    guard = child_guard() if isolation == "renew" else None
    unfinished: list[bytes] = []
    while piece := os.read(3, 1 << 16):
        unfinished.append(piece)
        if b"\n" not in piece:
            continue
        *requests, rest = b"".join(unfinished).split(b"\n")
        unfinished, replies, sent = [rest], [], perf_counter_ns()
        for number, request in enumerate(requests, 1):
            if guard:
                replies.append(answer_in_child(code, request.decode(), guard))
            else:
                names = top_level.fresh() if isolation == "reset" else vars(run_top_level(code))
                replies.append(answer(names, request.decode(), isolation == "once") + " 0\n")
            if number == len(requests) or perf_counter_ns() - sent > 20_000_000:
                if isolation == "reset":
                    top_level.check_modules()
                flush_prints()
                send(4, "".join(replies))
                replies, sent = [], perf_counter_ns()


def on_time_out(*_: object) -> None:
    flush_prints()
    os._exit(1)


def main(path: str, isolation: str, memory_mb: str) -> None:
    # As in native/serve.cpp: the judge watches resident memory, and this stops what outruns it.
    most_data = (2 * int(memory_mb) + 256) << 20
    resource.setrlimit(resource.RLIMIT_DATA, (most_data, most_data))
    _thread.stack_size(16 << 20)
    sys.setrecursionlimit(sys.getrecursionlimit() + OWN_FRAMES)
    signal.signal(signal.SIGTERM, on_time_out)
    with open(path, encoding="utf-8") as file:
        code = compile(file.read(), FILE_NAME, "exec", dont_inherit=True)
    send(4, "+\n")
    try:
        serve(code, isolation)
    except BaseException as error:
        report_error(error)


main(*sys.argv[1:])
