"""Serves a problem's rules.py as rules_wrapper.hpp serves a rules.cpp.

A request is a function's name and then its arguments. The reply is None if the file does not
define that function.
"""

from __future__ import annotations

import builtins
import random
from collections.abc import Callable, Iterator
from itertools import islice
from typing import Any

from values import Fault

FUNCTIONS = ("validate", "generate", "enumerate", "classify", "check", "explain", "contrast")
LONGEST_INTEGER = 2**63 - 1


class TracedRandom(random.Random):
    """Notes each choice, and takes it from `played` while that lasts, so that it can be shrunk."""

    def __init__(self, seed: int) -> None:
        # Before Python 3.11, a subclass of Random can take no second argument.
        super().__init__(seed)
        self.plain = random.Random(seed)
        self.played: Iterator[int] = iter(())
        self.made: list[int] = []

    def pick(self, fresh: int, least: int, most: int) -> int:
        if max(-least, most) > LONGEST_INTEGER:
            return fresh
        value = min(max(next(self.played, fresh), least), most)
        self.made += (value, least, most)
        return value

    def random(self) -> float:
        return self.pick(int(self.plain.random() * 2**53), 0, 2**53 - 1) / 2**53

    def getrandbits(self, k: int, /) -> int:
        return self.pick(self.plain.getrandbits(k), 0, (1 << k) - 1)

    def randint(self, a: int, b: int) -> int:
        return self.pick(self.plain.randint(a, b), a, b)

    def randrange(self, start: int, stop: int | None = None, step: int = 1) -> int:
        if stop is None or step != 1:
            return super().randrange(start, stop, step)
        return self.pick(self.plain.randrange(start, stop), start, stop - 1)

    def _randbelow(self, count: int) -> int:
        """What choice, shuffle and sample draw with."""
        return self.pick(self.plain.randrange(count), 0, count - 1)


def copied(value: Any) -> Any:
    """With lists for tuples. The rules may go on to change their own."""
    if isinstance(value, (list, tuple)):
        return [item if type(item) is int else copied(item) for item in value]
    return value


def as_reason(name: str, result: object) -> str:
    if result is not None and not isinstance(result, str):
        raise Fault("judge:rules-reason", name, f"{result!r:.40}")
    return result or ""


def as_texts(name: str, result: Any) -> list[str]:
    if isinstance(result, str):
        raise Fault("judge:rules-list", name, f"{result!r:.40}")
    return [str(item) for item in result]


class RulesServer:
    def __init__(self, names: dict[str, Any], parameters: int) -> None:
        self.rules: dict[str, Callable[..., Any]] = {n: names[n] for n in FUNCTIONS if n in names}
        self.parameters = parameters
        self.listed: Iterator[object] = iter(())
        self.position = 0
        if "enumerate" in names:
            names["enumerate"] = self.either_enumerate

    def either_enumerate(self, *given: Any, **named: Any) -> object:
        """The file's own takes no arguments, so the built-in one can stay in use."""
        return builtins.enumerate(*given, **named) if given or named else self.rules["enumerate"]()

    def __call__(self, name: str, *arguments: Any) -> object:
        if ("generate" if name == "retrace" else name) not in self.rules:
            return None
        return getattr(self, name)(*arguments)

    def as_input(self, name: str, made: object) -> Any:
        if self.parameters == 1 and not isinstance(made, tuple):
            made = (made,)
        if not isinstance(made, (tuple, list)) or len(made) != self.parameters:
            raise Fault("judge:rules-input", name, f"{made!r:.40}", self.parameters)
        return copied(made)

    def draw(self, source: random.Random, seed: int, size: int) -> Any:
        # A generate that uses the module's own functions still gives one input for a seed.
        random.seed(seed)
        return self.as_input("generate", self.rules["generate"](source, size))

    def generate(self, seed: int, size: int) -> object:
        return self.draw(random.Random(seed), seed, size)

    def retrace(self, seed: int, size: int, played: list[int]) -> object:
        traced = TracedRandom(seed)
        traced.played = iter(played)
        return [self.draw(traced, seed, size), traced.made]

    def validate(self, *arguments: object) -> str:
        return as_reason("validate", self.rules["validate"](*arguments))

    def enumerate(self, skip: int, count: int) -> object:
        """One page of the inputs, each followed by what `validate` says."""
        if self.position == 0 or skip < self.position:
            self.listed, self.position = iter(self.rules["enumerate"]()), 0
        page = []
        for made in islice(self.listed, skip - self.position, skip - self.position + count):
            arguments = self.as_input("enumerate", made)
            reason = self.validate(*copied(arguments)) if "validate" in self.rules else ""
            page.append([*arguments, reason])
        self.position = skip + count
        return page

    def classify(self, *arguments: object) -> object:
        return as_texts("classify", self.rules["classify"](*arguments))

    def check(self, *arguments: object) -> object:
        reason = as_reason("check", self.rules["check"](*arguments))
        return ["value" if reason else "", reason]

    def board(self, name: str, *arguments: object) -> object:
        board = self.rules[name](*arguments)
        if not isinstance(board, dict) or "rows" not in board:
            raise Fault("judge:rules-board", name, f"{board!r:.40}")
        rows = [as_texts(name, row) for row in board["rows"]]
        return [rows, int(board.get("marked_column", -1)), as_texts(name, board.get("notes", []))]

    def explain(self, *arguments: object) -> object:
        return self.board("explain", *arguments)

    def contrast(self, *arguments: object) -> object:
        return self.board("contrast", *arguments)
