"""Gives each call a fresh top level without a fork, where the file allows it."""

from __future__ import annotations

import builtins
import dis
import sys
from collections.abc import Callable, Iterator
from types import CodeType, FunctionType, ModuleType

# Using these changes nothing that a later call could see.
STATELESS_MODULES = set(
    "__future__ array bisect collections copy dataclasses enum fractions functools heapq "
    "itertools math operator queue re string sys typing".split()
)
LIMIT = "setrecursionlimit"


class CannotRestore(BaseException):
    """The file needs a process of its own for each call."""


def imports_of(code: CodeType) -> Iterator[str]:
    if "__import__" in code.co_names:
        yield "any"
    yield from (step.argval for step in dis.get_instructions(code) if step.opname == "IMPORT_NAME")
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from imports_of(constant)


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


def reachable(modules: list[ModuleType], names: set[str]) -> list[object]:
    """The library's objects that a file with these names can get hold of, and change."""
    heap_type = 1 << 9
    found: dict[int, object] = {}
    waiting: list[object] = list(modules)
    while waiting:
        value = waiting.pop()
        if id(value) in found or isinstance(value, type) and not value.__flags__ & heap_type:
            continue
        found[id(value)] = value
        held = getattr(value, "__dict__", {})
        waiting += [held[name] for name in names if name in held]
    return [value for value in found.values() if value is not sys.stdout]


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


class TopLevel:
    """Runs the file again whenever the last call may have changed what it made."""

    def __init__(self, code: CodeType, run: Callable[[CodeType], ModuleType]) -> None:
        names = set(imports_of(code))
        used = set(names_in(code))
        sets_interpreter = any(name.startswith("set") for name in used & vars(sys).keys() - {LIMIT})
        if sets_interpreter or not names <= STATELESS_MODULES:
            raise CannotRestore
        self.code = code
        self.run = run
        modules = [builtins, *map(__import__, names)]
        self.shared = [(value, contents_of(value)) for value in reachable(modules, used)]
        self.library = {id(module) for module in modules} | {
            id(value) for module in modules for value in vars(module).values() if callable(value)
        }
        self.may_keep = not used & {"__defaults__", "__kwdefaults__", "__code__", "__doc__"}
        self.namespace: dict[str, object] = {}
        self.kept: dict[str, object] | None = None
        self.functions: list[FunctionType] = []
        self.first_limit = self.kept_limit = sys.getrecursionlimit()

    def fresh(self) -> dict[str, object]:
        if self.kept is not None:
            if self.namespace == self.kept and not any(map(vars, self.functions)):
                sys.setrecursionlimit(self.kept_limit)
                return self.namespace
            self.kept, self.may_keep = None, False
        sys.setrecursionlimit(self.first_limit)
        self.namespace = vars(self.run(self.code))
        if self.may_keep:
            own = [value for name, value in self.namespace.items() if name != "__builtins__"]
            self.may_keep = all(is_plain(value, self.library) for value in own)
            self.functions = [value for value in own if isinstance(value, FunctionType)]
            self.kept = dict(self.namespace) if self.may_keep else None
            self.kept_limit = sys.getrecursionlimit()
        return self.namespace

    def check_library(self) -> None:
        if any(contents_of(value) != saved for value, saved in self.shared):
            raise CannotRestore
