"""From a clean clone to its first verdict, beside the same at an earlier release."""

import os
import resource
import statistics
import tempfile

from measure import ROOT, Cost, run, show, show_ratio, side_by_side

RELEASE = "aa33eb7"


def first_build() -> None:
    cpu_seconds: dict[str, list[float]] = {"HEAD": [], RELEASE: []}

    def used() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    def first_verdict(commit: str) -> Cost:
        with tempfile.TemporaryDirectory(dir=os.getcwd(), ignore_cleanup_errors=True) as clone:
            run("git", "clone", "--no-checkout", ROOT, clone)
            run("git", "-C", clone, "checkout", "--detach", commit)
            fresh = ("env", "-C", clone, "CCACHE_DISABLE=1", f"XDG_CACHE_HOME={clone}/cache")
            before = used()
            cost = run(*fresh, "scripts/judge", "run")
            cpu_seconds[commit].append(used() - before)
            return cost

    now, then = side_by_side(3, lambda: first_verdict("HEAD"), lambda: first_verdict(RELEASE))
    show_ratio(f"to the first verdict, against {RELEASE}", now, then, most=1.2)
    ours, theirs = (statistics.median(seconds) for seconds in cpu_seconds.values())
    show("the same, in CPU time", ours / theirs, f"{ours:.1f} s / {theirs:.1f} s")
    show("the compiler's peak memory, in MB", now.peak_mb, f"{then.peak_mb:.0f} at {RELEASE}")
