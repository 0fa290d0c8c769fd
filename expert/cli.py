"""The `fieldrule` command. Django is loaded only to run one, so the list of them comes at once."""

import ast
import difflib
import os
import sys
import textwrap
from io import TextIOWrapper
from pathlib import Path

from expert.errors import InputError
from expert.logs import OURS
from expert.version import VERSION

ROOT = Path(__file__).resolve().parent.parent


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "expert.settings"
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper) and not stream.isatty():
            # Windows would write a file or a pipe in a code page, which lacks ≤ and Devanagari.
            stream.reconfigure(encoding="utf-8", errors=stream.errors)
    try:
        _run(sys.argv[1:])
    except InputError as mistake:
        sys.exit(str(mistake))
    except BrokenPipeError:  # the reader, such as `head`, has all that it wants
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except KeyboardInterrupt:
        sys.exit(130)
    except Exception as problem:
        from expert.outages import outage_behind

        if outage := outage_behind(problem):
            sys.exit(outage)
        raise


def _run(words: list[str]) -> None:
    if words in (["--version"], ["version"]):
        print(f"Fieldrule {VERSION}")
    elif words in ([], ["help"], ["--help"], ["-h"]):
        print(_overview(_our_commands()))
    else:
        _run_command(words)


def _run_command(words: list[str]) -> None:
    from django.core.management import execute_from_command_line, get_commands

    from expert.startup import start_django

    start_django()
    name = words[1] if words[0] == "help" else words[0]
    if name not in get_commands():
        close = difflib.get_close_matches(name, _our_commands(), n=1)
        near = "".join(f" Did you mean {each}?" for each in close)
        raise InputError(f'There is no command "{name}".{near} `{_program()} --help` lists them.')
    execute_from_command_line([_program(), *words])


def _program() -> str:
    return "manage.py" if sys.argv[0].endswith("manage.py") else "fieldrule"


def _our_commands() -> dict[str, Path]:
    modules = (ROOT.glob(f"{package[:-1]}/*/management/commands/[!_]*.py") for package in OURS)
    return dict(sorted((path.stem, path) for each in modules for path in each))


def _help_in(module: Path) -> str:
    """Its Command's `help`, read from the source: importing it would load the whole program."""
    classes = ast.parse(module.read_bytes()).body
    (command,) = (c for c in classes if isinstance(c, ast.ClassDef) and c.name == "Command")
    assignments = (line for line in command.body if isinstance(line, ast.Assign))
    return next(
        ast.literal_eval(a.value) for a in assignments if ast.unparse(a.targets[0]) == "help"
    )


def _overview(commands: dict[str, Path]) -> str:
    width = max(map(len, commands)) + 4
    lines = [
        textwrap.fill(
            _help_in(module),
            width=100,
            break_on_hyphens=False,
            initial_indent=f"  {name}".ljust(width),
            subsequent_indent=" " * width,
        )
        for name, module in commands.items()
    ]
    return "\n".join(
        [
            f"Fieldrule {VERSION}\n\nUsage: {_program()} COMMAND [OPTIONS]\n",
            *lines,
            f"\nStart with `{_program()} serve`. `{_program()} COMMAND --help` gives the options.",
        ]
    )


if __name__ == "__main__":
    main()
