"""Gives each call a fresh top level without a fork, where the file allows it."""

from __future__ import annotations

import builtins
import dis
import sys
import types
from collections.abc import Callable, Iterator
from types import CodeType, FunctionType, ModuleType

from values import Fault

# Using these changes nothing that a later call could see, but for the generator: see `Chance`.
STATELESS_MODULES = set(
    "__future__ array bisect collections copy dataclasses enum fractions functools heapq "
    "itertools math operator queue random re string sys typing".split()
)
LIMIT = "setrecursionlimit"
# With these, a file can set an attribute that it does not spell out.
REFLECTION = set(
    "setattr __setattr__ vars __dict__ __globals__ __builtins__ f_globals exec eval".split()
)


def operands_of(code: CodeType, operation: str) -> Iterator[str]:
    yield from (step.argval for step in dis.get_instructions(code) if step.opname == operation)
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from operands_of(constant, operation)


def names_in(code: CodeType) -> Iterator[str]:
    """Its strings too, which getattr takes."""
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from names_in(constant)
        elif isinstance(constant, str):
            yield constant


def contents_of(value: object) -> object:
    """A copy of what a solution could change in it."""
    if isinstance(value, (list, set, dict)):
        return value.copy()
    held = dict(getattr(value, "__dict__", {}))
    held.pop("__slotnames__", None)  # Only a cache, which `copy` fills.
    return held


def reachable(modules: list[ModuleType], names: set[str]) -> list[tuple[str, object]]:
    """The library's objects that a file with these names can get hold of, and change."""
    heap_type = 1 << 9
    found: dict[int, tuple[str, object]] = {}
    # It grows while it is read, so each object gets its shortest path.
    waiting: list[tuple[str, object]] = [(module.__name__, module) for module in modules]
    for path, value in waiting:
        if id(value) in found or isinstance(value, type) and not value.__flags__ & heap_type:
            continue
        found[id(value)] = path, value
        held = getattr(value, "__dict__", {})
        waiting += [
            (f"{path}.{name}", getattr(value, name) if is_lazy(held[name]) else held[name])
            for name in sorted(names) if name in held
        ]
    return [(path, value) for path, value in found.values() if value is not sys.stdout]


def is_lazy(value: object) -> bool:
    """Whether it stands for an import that has yet to happen, as since Python 3.15."""
    return type(value) is getattr(types, "LazyImportType", None)


class Library:
    """Notices a change to what the file can reach of its modules."""

    def __init__(self, code: CodeType, modules: list[ModuleType], used: set[str]) -> None:
        self.saved = [(path, value, contents_of(value)) for path, value in reachable(modules, used)]
        self.assigned = set(operands_of(code, "STORE_ATTR"))
        self.reflects = bool(used & REFLECTION)

    def may_be_assigned(self, name: str) -> bool:
        return self.reflects or name in self.assigned

    def check(self) -> None:
        for path, value, saved in self.saved:
            now = contents_of(value)
            if now == saved:
                continue
            if isinstance(value, dict) or not isinstance(now, dict) or not isinstance(saved, dict):
                raise Fault("judge:state-changes", path)
            for name in sorted(now.keys() | saved.keys(), key=str):
                old = saved.get(name)
                if name in now and name in saved and now[name] is old:
                    continue
                # A module may put off an import or a table until its first use.
                was_put_off = isinstance(value, ModuleType) and (old is None or is_lazy(old))
                if not was_put_off or name not in now or self.may_be_assigned(name):
                    raise Fault("judge:state-changes", f"{path}.{name}")
                saved[name] = now[name]


class Chance:
    """A new process finds `random` seeded by the system, and so must each call."""

    def __init__(self, used: set[str]) -> None:
        import random

        self.state = random.getstate
        self.seed = random.seed
        self.seeds = random.Random()
        # Unless the file sets it, the generator is as unforeseeable after a call as before.
        self.may_be_set = bool(used & (REFLECTION | {"seed", "setstate", "getattr", "__init__"}))

    def renew(self) -> None:
        if self.may_be_set:
            self.seed(self.seeds.getrandbits(128))


def is_plain(value: object, library: set[int]) -> bool:
    """Whether a top-level value can hide no state."""
    if id(value) in library:
        return True
    if type(value) is tuple:
        return all(is_plain(item, set()) for item in value)
    if isinstance(value, FunctionType):
        hidden = value.__closure__ or value.__kwdefaults__ or vars(value)
        return not hidden and is_plain(value.__defaults__, library)
    return value is None or type(value) in (bool, int, float, str, bytes, range)


def refuse_what_leaves_traces(imported: list[str], used: set[str]) -> None:
    for name in imported:
        if name not in STATELESS_MODULES:
            raise Fault("judge:state-imports", name)
    if "__import__" in used:
        raise Fault("judge:state-uses", "__import__")
    for name in sorted(used & vars(sys).keys() - {LIMIT}):
        if name.startswith("set"):
            raise Fault("judge:state-uses", f"sys.{name}")


class TopLevel:
    """Runs the file again whenever the last call may have changed what it made."""

    def __init__(self, code: CodeType, run: Callable[[CodeType], ModuleType]) -> None:
        names = sorted(set(operands_of(code, "IMPORT_NAME")))
        used = set(names_in(code))
        refuse_what_leaves_traces(names, used)
        self.code = code
        self.run = run
        modules = [builtins, *map(__import__, names)]
        self.check_library = Library(code, modules, used).check
        self.chance = Chance(used) if "random" in names else None
        self.library = {id(module) for module in modules} | {
            id(value) for module in modules for value in vars(module).values() if callable(value)
        }
        self.may_keep = not used & {"__defaults__", "__kwdefaults__", "__code__", "__doc__"}
        self.namespace: dict[str, object] = {}
        self.kept: dict[str, object] | None = None
        self.functions: list[FunctionType] = []
        self.first_limit = self.kept_limit = sys.getrecursionlimit()

    def fresh(self) -> dict[str, object]:
        if self.chance:
            self.chance.renew()
        if self.kept is not None:
            if self.namespace == self.kept and not any(map(vars, self.functions)):
                sys.setrecursionlimit(self.kept_limit)
                return self.namespace
            self.kept, self.may_keep = None, False
        sys.setrecursionlimit(self.first_limit)
        before = self.chance.state() if self.chance and self.may_keep else None
        self.namespace = vars(self.run(self.code))
        if self.chance and self.may_keep:
            # A top level that draws or seeds must do so for each call.
            self.may_keep = self.chance.state() == before
        if self.may_keep:
            own = [value for name, value in self.namespace.items() if name != "__builtins__"]
            self.may_keep = all(is_plain(value, self.library) for value in own)
            self.functions = [value for value in own if isinstance(value, FunctionType)]
            self.kept = dict(self.namespace) if self.may_keep else None
            self.kept_limit = sys.getrecursionlimit()
        return self.namespace
