"""`import_roster FILE --organisation NAME`"""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from diagnostics.extension import roster
from diagnostics.extension.roster_sheets import AREA_UNITS, MAX_BYTES, read_roster
from expert.accounts.models import Organisation
from expert.commands import JSONCommand
from expert.errors import InputError, NeedsAnswer
from expert.tables.dates import DATE_ORDERS
from expert.tables.source import ENCODING_HELP

QUESTIONS = ("encoding", "date_order", "area_unit")
COUNTS = (
    "For {organisation}: {stored:,} new farmers, {fields:,} new fields and {workers:,} new "
    "workers. Entries changed: {changed:,}. Rows already known: {duplicates:,}."
)


def _in_words(answer: dict[str, Any]) -> str:
    return "\n".join([COUNTS.format(**answer), *answer.get("changes", []), *answer["notes"]])


class Command(JSONCommand):
    help = "Import an extension service's farmers, fields and workers from a sheet: all or nothing."

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("file", type=Path)
        parser.add_argument("--organisation", required=True, help="a new name adds a new service")
        parser.add_argument("--date-order", default="", choices=DATE_ORDERS)
        parser.add_argument(
            "--area-unit", default="ha", choices=AREA_UNITS, help="where the sheet gives none"
        )
        parser.add_argument("--encoding", default="", help=ENCODING_HELP)
        parser.add_argument("--preview", action="store_true", help="check and count; store nothing")

    def handle(self, *args: Any, **options: Any) -> None:
        path, name = options["file"], " ".join(options["organisation"].split())
        if not 0 < len(name) <= 200:
            raise InputError("Give the organisation a name of at most 200 characters.")
        try:
            with path.open("rb") as file:
                content = file.read(MAX_BYTES + 1)
            sheet = read_roster(content, path.name, **{each: options[each] for each in QUESTIONS})
        except OSError as problem:
            raise InputError(f"{path} cannot be opened ({problem.strerror}).") from None
        except NeedsAnswer as question:
            raise InputError(f"{question} Use --{question.option.replace('_', '-')}.") from None

        if options["preview"]:
            answer = roster.preview(service := _service(name), sheet)
            answer["notes"].append("This was a preview: nothing was kept.")
        else:
            service = _service(name)
            is_new = service.pk is None
            answer = roster.store(service, sheet)
            if is_new:
                answer["notes"].append("The service is new. An administrator invites its manager.")
        self.answer(answer | {"organisation": service.name}, _in_words, options["json"])


def _service(name: str) -> Organisation:
    """A new one is not saved yet."""
    alike = Organisation.objects.filter(name__iexact=name)
    found = alike.filter(name=name).first() or alike.first()
    if found and found.kind != Organisation.Kind.EXTENSION:
        raise InputError(f"{found} is not an extension service. Give another name.")
    return found or Organisation(name=name, kind=Organisation.Kind.EXTENSION)
