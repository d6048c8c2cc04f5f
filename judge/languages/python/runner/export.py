# Runs the solution above on the cases below: on all, or on the one that its argument names.
# With several, it starts itself once for each, since the site gives each test a new process.

# A line for each case: its name, the arguments, the answer, and any bounds for doubles.
JUDGE_CASES = [
    "@CASES@",
]
JUDGE_ORDER = "@ORDER@"
JUDGE_CAVEAT = "@CAVEAT@"


def judge_main() -> None:
    # In here, no name of the harness meets one of yours, even if you have a `list` or a `len`.
    import json
    import subprocess
    import sys
    import threading
    from builtins import abs, all, bool, float, globals, int, isinstance, len, list
    from builtins import map, object, print, range, sorted, str, tuple, type
    from typing import Any, List

    # A started process exits with one of these, which no crash does.
    exit_right, exit_wrong = 100, 101
    own_frames = 8

    def say(line: str) -> None:
        encoding = sys.stdout.encoding or "utf-8"
        print(line.encode(encoding, "backslashreplace").decode(encoding), flush=True)

    def show(label: str, text: str) -> None:
        say(f"    {label:8}  {text[:300]}{'...' if len(text) > 300 else ''}")

    def is_between(low: Any, yours: Any, high: Any) -> bool:
        if isinstance(low, list):
            fits = isinstance(yours, (list, tuple)) and len(yours) == len(low)
            return fits and all(map(is_between, low, yours, high))
        if isinstance(low, (bool, str)):
            return isinstance(yours, type(low)) and bool(yours == low)
        if isinstance(yours, float) and isinstance(low, int) and abs(yours) >= 2**53:
            return False
        is_number = isinstance(yours, (int, float)) and not isinstance(yours, bool)
        return is_number and bool(low <= yours <= high)

    def as_lists(value: Any) -> Any:
        return list(map(as_lists, value)) if isinstance(value, (list, tuple)) else value

    def is_right(yours: Any, bounds: List[str]) -> bool:
        low, high = json.loads(bounds[0]), json.loads(bounds[-1])
        if is_between(low, yours, high):
            return True
        if JUDGE_ORDER != "any" or not isinstance(low, list):
            return False
        try:
            fits = isinstance(yours, (list, tuple))
            return fits and is_between(sorted(low), sorted(as_lists(yours)), sorted(high))
        except TypeError:
            return False

    def text_of(value: object) -> str:
        try:
            return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
        except (TypeError, ValueError):
            return f"{value!r}"

    def passes(case: List[str]) -> bool:
        name, arguments, expected, *bounds = case
        try:
            yours = globals()["solution"](*json.loads(arguments))
        except SystemExit:
            say(f"{name}: FAILED, it exited before returning")
            return False
        passed = not expected or is_right(yours, bounds or [expected])
        say(f"{name}: {'WRONG' if not passed else 'right' if expected else 'no answer is known'}")
        if not passed:
            show("input", arguments)
            show("expected", expected)
        if not passed or not expected:
            show("yours", text_of(yours))
        return passed

    def passes_here(case: List[str]) -> bool:
        # Windows gives the main thread a small stack, but pdb sees no other thread.
        sys.setrecursionlimit(sys.getrecursionlimit() + own_frames)
        if sys.gettrace() is not None or "pdb" in sys.modules:
            return passes(case)
        outcomes: List[bool] = []
        threading.stack_size(255 << 20)
        thread = threading.Thread(target=lambda: outcomes.append(passes(case)), daemon=True)
        thread.start()
        thread.join()
        if not outcomes:
            say(f"{case[0]}: FAILED, it crashed")
        return outcomes == [True]

    def passes_in_child(number: int) -> bool:
        status = subprocess.call([sys.executable, __file__, "--child", str(number)])
        if status not in (exit_right, exit_wrong):
            say(f"{cases[number][0]}: FAILED, it crashed")
        return status == exit_right

    cases = [line.split("\t") for line in "".join(JUDGE_CASES).split("\n")[:-1]]
    if len(sys.argv) == 3 and sys.argv[1] == "--child":
        sys.exit(exit_right if passes_here(cases[int(sys.argv[2])]) else exit_wrong)
    if len(sys.argv) > 1:
        cases = [case for case in cases if case[0] == sys.argv[1]]
    if not cases:
        say(f"No case here is named {sys.argv[1]}.")
        sys.exit(2)
    if len(cases) == 1:
        failed = not passes_here(cases[0])
    else:
        count = [passes_in_child(number) for number in range(len(cases))].count(True)
        say(f"{count} of {len(cases)} passed.")
        failed = count < len(cases)
        if failed:
            say("To debug one case, give its name as the argument.")
    if failed and JUDGE_CAVEAT:
        say(JUDGE_CAVEAT)
    sys.exit(1 if failed else 0)


if __name__ == "__main__":
    judge_main()
