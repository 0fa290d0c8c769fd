"""`import_events FILE [--firm NAME]`"""

from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import fields
from pathlib import Path
from typing import Any

from django.db import transaction

from expert.accounts.models import Organisation
from expert.commands import JSONCommand
from expert.errors import InputError, NeedsAnswer
from expert.tables.dates import DATE_ORDERS
from expert.tables.source import ENCODING_HELP
from expert.uploads.rehearsal import rehearsal
from traceability.exchange.batch import MAX_BYTES, Answers
from traceability.exchange.imports import read_file, store_batch
from traceability.exchange.sheets.values import DECIMAL_MARKS
from traceability.records.drafts import one_import_at_a_time
from traceability.records.models import Event, Party
from traceability.records.viewers import OPERATOR

HOW_TO_ANSWER = {
    "zone": " Use --zone, as --zone Europe/Berlin.",
    "date_order": " Use --date-order dmy or mdy.",
    "decimal": " Use --decimal point or comma.",
    "replace": " Use --replace all, --replace none, or their numbers, as --replace 4,7.",
}


def _in_words(answer: dict[str, Any]) -> str:
    counts = "Stored {stored:,} and passed over {duplicates:,} already recorded, for {firm}."
    replaced = [f"Records replaced: {answer['replaced']:,}."] * bool(answer["replaced"])
    return "\n".join([counts.format(**answer), *replaced, *answer["notes"]])


@contextmanager
def _firm_named(name: str) -> Iterator[tuple[Organisation, bool]]:
    """The firm, and whether it is new. A new one goes again if its file is refused."""
    firm, is_new = Organisation.objects.get_or_create(name=name, defaults={"kind": "firm"})
    try:
        yield firm, is_new
    except (InputError, KeyboardInterrupt):
        with transaction.atomic():
            if is_new and not (
                Event.objects.filter(organisation=firm).exists() or firm.memberships.exists()
            ):
                Party.objects.filter(organisation=firm).delete()
                firm.delete()
        raise


class Command(JSONCommand):
    help = "Import trace records from EPCIS (JSON-LD or XML) or a spreadsheet: all or nothing."

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        add = parser.add_argument
        add("file", type=Path)
        add("--firm", help="whose records they are; a new name makes a new firm")
        add("--zone", default="", help="of a spreadsheet's times: Europe/Berlin")
        add("--date-order", default="", type=str.lower, choices=DATE_ORDERS)
        add("--decimal", default="", choices=DECIMAL_MARKS, help="which settles 1.500")
        add("--encoding", default="", help=ENCODING_HELP)
        add("--replace", default="", help="which changed rows are corrections: all, none or 4,7")
        add(
            "--made-here", action="store_true", help="the firm made the goods: claim their barcodes"
        )
        add("--preview", action="store_true", help="check and count; store nothing")

    def handle(self, *args: Any, file: Path, preview: bool, **options: Any) -> None:
        name = " ".join((options["firm"] or OPERATOR).split())
        if not 0 < len(name) <= 200:
            raise InputError("Give the firm a name of at most 200 characters.")
        try:
            with file.open("rb") as opened:
                data = opened.read(MAX_BYTES + 1)
        except OSError as problem:
            raise InputError(f"{file} cannot be opened ({problem.strerror}).") from None
        answers = Answers(**{each.name: options[each.name] for each in fields(Answers)})
        # A new firm goes again if its file is refused, so no second import may be using it.
        is_settled = Event.objects.filter(organisation__name=name).exists()
        alone = nullcontext() if is_settled else one_import_at_a_time(name)
        guard = rehearsal(len(data)) if preview else alone
        try:
            with guard, _firm_named(name) as (firm, is_new):
                imported = store_batch(firm, read_file(firm, data, file.name, answers))
                notes = [*imported.notes, *imported.contacts, *imported.doubts()]
        except NeedsAnswer as question:
            raise InputError(f"{question}{HOW_TO_ANSWER.get(question.option, '')}") from None
        if is_new and name != OPERATOR:
            notes.insert(
                0, f"No firm was named “{name}”, so it {'would be' if preview else 'was'} added."
            )
        notes += ["This was a preview: nothing was kept."] * preview
        self.answer(imported.counts() | {"firm": name, "notes": notes}, _in_words, options["json"])
