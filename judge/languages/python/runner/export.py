# @ABOUT@
# @RESTARTS@

# @FIELDS@
JUDGE_CASES = [
    "@CASES@",
]
JUDGE_ORDER: str = "@ORDER@"


def judge_main() -> None:
    # In here, no name of the harness meets one of yours, even if you have a `list` or a `len`.
    import json
    import subprocess
    import sys
    import threading
    from builtins import all, bool, float, globals, int, isinstance, len, list, map, print, repr
    from builtins import hasattr, sorted, str, sum, type
    from typing import Any

    def say(line: str) -> None:
        encoding = sys.stdout.encoding or "utf-8"
        print(line.encode(encoding, "backslashreplace").decode(encoding), flush=True)

    def is_between(low: Any, yours: Any, high: Any) -> bool:
        if type(low) is list and type(yours) is list:
            return len(yours) == len(low) and all(map(is_between, low, yours, high))
        if type(low) is int and type(yours) is float and not -2**53 < yours < 2**53:
            return False
        are_numbers = {type(low), type(yours)} <= {int, float}
        return (are_numbers or type(yours) is type(low)) and bool(low <= yours <= high)

    def is_right(low: Any, yours: Any, high: Any) -> bool:
        try:
            may_sort = JUDGE_ORDER == "any" and isinstance(low, list) and isinstance(yours, list)
            return is_between(low, yours, high) or (
                may_sort and is_between(sorted(low), sorted(yours), sorted(high)))
        except TypeError:
            return False

    def passes(name: str, arguments: str, bounds_text: str, *report: str) -> bool:
        answer = globals()["solution"](*json.loads(arguments))
        yours = json.dumps(answer, ensure_ascii=False, separators=(",", ":"),
                           default=lambda other: {"@NOT_AN_ANSWER@": repr(other)})
        bounds = json.loads(bounds_text)
        right = bool(bounds) and is_right(bounds[0], json.loads(yours), bounds[-1])
        shown = yours if len(yours) <= 300 else yours[:300] + "..."
        say(f"@RIGHT|{name}@" if right else "\n".join(report) + shown)
        return right or not bounds

    def passes_here(case: Any) -> bool:
        if hasattr(sys, "set_int_max_str_digits"):
            sys.set_int_max_str_digits(0)
        own_frames = 8
        sys.setrecursionlimit(sys.getrecursionlimit() + own_frames)
        # Windows gives the main thread a small stack, but pdb sees no other thread.
        if sys.gettrace() is not None or "pdb" in sys.modules:
            return passes(*case)
        outcomes = []
        threading.stack_size(255 << 20)
        thread = threading.Thread(target=lambda: outcomes.append(passes(*case)), daemon=True)
        thread.start()
        thread.join()
        if not outcomes:
            say(f"{case[0]}: @CRASHED_OR_EXITED@")
        return outcomes == [True]

    # A started process adds this to its status, so that no crash or exit looks like a result.
    child_status = 100

    def passes_in_child(name: str) -> bool:
        status = subprocess.call([sys.executable, __file__, name, "--child"]) - child_status
        if status not in (0, 1):
            say(f"{name}: @CRASHED@")
        return status == 0

    cases = [line.split("\t") for line in "".join(JUDGE_CASES).split("\n")[:-1]]
    if len(sys.argv) == 1 and len(cases) > 1:
        passed = sum(passes_in_child(case[0]) for case in cases)
        say(f"@TALLY|{passed}|{len(cases)}@")
        sys.exit(passed < len(cases))
    for case in cases:
        if sys.argv[1:2] in ([], [case[0]]):
            sys.exit((not passes_here(case)) + (child_status if sys.argv[2:] else 0))
    say(f"@NO_SUCH_CASE|{sys.argv[1]}@")
    sys.exit(2)


if __name__ == "__main__":
    judge_main()
