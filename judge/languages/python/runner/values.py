"""What a runner sends: values as canonical text, and faults as codes."""

from __future__ import annotations

import json

PIECE_ITEMS = 4096


class Fault(BaseException):
    """Ends the runner. Takes a code of model/codes.cpp, and then the code's arguments."""


def write_foreign(value: object) -> str:
    kind = type(value)
    if kind.__module__ == "numpy":
        return f"<numpy.{kind.__name__}|judge:convert-numpy>"
    if hasattr(value, "__iter__") and not isinstance(value, (dict, bytes)):
        return f"<{kind.__name__}|judge:convert-iterable>"
    return f"<{kind.__name__}>"


def write_value(value: object, depth: int = 0) -> str:
    if isinstance(value, (list, tuple)) and depth < 8:
        return f"[{write_items(value, depth + 1)}]"
    if isinstance(value, int) and value.bit_length() > 1000:
        from math import log10

        return f"<int|judge:digits {int(log10(abs(value))) + 1}>"
    if isinstance(value, (bool, int, float, str)):
        return json.dumps(value, ensure_ascii=False)
    return "None" if value is None else write_foreign(value)


def write_items(items: list[object] | tuple[object, ...], depth: int) -> str:
    # In pieces: a string for each of a million numbers would count against the solution's memory.
    if len(items) > PIECE_ITEMS:
        starts = range(0, len(items), PIECE_ITEMS)
        return ",".join([write_items(items[at:at + PIECE_ITEMS], depth) for at in starts])
    return ",".join([
        str(item) if type(item) is int and item.bit_length() < 64 else write_value(item, depth)
        for item in items
    ])
