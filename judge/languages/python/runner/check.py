"""`check.py SOURCE NAME WANTED`: exits with 1 and a message if the file cannot be judged."""

import sys
import traceback


def main(path: str, name: str, wanted: str) -> None:
    with open(path, encoding="utf-8") as file:
        text = file.read()
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        sys.exit(f"{name}:{line}: error: judge:nul-byte")
    try:
        code = compile(text, name, "exec", dont_inherit=True)
    except SyntaxError as error:
        if error.filename is None:
            sys.exit(f"{name}: {error}")
        # In place of Python's own first and last line, the form that editors link.
        excerpt = traceback.format_exception_only(type(error), error)[1:-1]
        place = f"{name}:{error.lineno or 1}:{error.offset or 1}"
        sys.exit(f"{place}: error: {type(error).__name__}: {error.msg}\n{''.join(excerpt)}")
    except (ValueError, RecursionError, MemoryError) as error:
        sys.exit(f"{name}: {error!r}")
    if "solution" not in code.co_names:
        sys.exit(wanted)


main(*sys.argv[1:])
