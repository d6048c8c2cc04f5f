"""`check.py SOURCE NAME WANTED`: exits with 1 and a message if the file cannot be judged."""

import sys
import traceback


def main(path: str, name: str, wanted: str) -> None:
    with open(path, encoding="utf-8") as file:
        text = file.read()
    try:
        code = compile(text, name, "exec", dont_inherit=True)
    except SyntaxError as error:
        sys.exit("".join(traceback.format_exception_only(type(error), error)))
    except (ValueError, RecursionError, MemoryError) as error:
        sys.exit(f"{name}: {error!r}")
    if "solution" not in code.co_names:
        sys.exit(wanted)


main(*sys.argv[1:])
