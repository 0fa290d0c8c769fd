"""Taking a file into a firm's books: all of it or none, and nothing twice."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any, cast

from django.db.models import QuerySet

from expert.accounts.models import Organisation, User
from expert.errors import MAX_FAULTS, Refused
from expert.site.bulk import Rows
from expert.uploads.imports import Attempt
from expert.uploads.models import Upload
from expert.uploads.rehearsal import rehearsal
from traceability.exchange.batch import Answers, Batch, check_size
from traceability.exchange.epcis.documents import is_markup, read_document
from traceability.exchange.epcis.master_data import ATTRIBUTES
from traceability.exchange.sheets.contacts import DETAILS
from traceability.pages.access import firm_numbers
from traceability.pages.descriptions import reports_in, result_in_words
from traceability.records import drafts, gs1, store, vocabulary
from traceability.records.catalogue import entries, listed_by
from traceability.records.models import (
    MADE,
    Container,
    Entry,
    Event,
    Line,
    Party,
    Place,
    Product,
    Role,
)
from traceability.records.reading import EventError, Reading
from traceability.records.viewers import Viewer
from traceability.tracing.doubts import doubts
from traceability.tracing.names import names_to_keep

IMPORTER = "exchange.import_events"
SAMPLE = 20


@dataclass(frozen=True)
class Imported:
    firm: Organisation
    batch: Batch
    events: list[Event]
    duplicates: int
    places: dict[int, str]  # where each event stands in the file, by its id
    # The names of the parties, places and products that were new to the firm, by kind.
    added: dict[str, list[str]]
    contacts: list[str]  # each one that was added or changed, in words

    def counts(self) -> dict[str, int]:
        batch = self.batch
        return {
            "stored": len(self.events) - batch.replaced + len(self.contacts),
            "duplicates": self.duplicates + len(batch.contacts) - len(self.contacts),
            "replaced": batch.replaced,
        }

    @property
    def notes(self) -> list[str]:
        return self.batch.notes

    def doubts(self) -> list[str]:
        """What cannot be right unless the books are incomplete. It takes no lock."""
        with firm_numbers(self.firm):
            found = [f"{self.places[e.pk]}: {text}" for e, text in doubts(self.firm, self.events)]
        more = [f"And {len(found) - MAX_FAULTS:,} more."] * (len(found) > MAX_FAULTS)
        return [*found[:MAX_FAULTS], *more]


def read_file(firm: Organisation, data: bytes, name: str, answers: Answers) -> Batch:
    """The content decides the format."""
    check_size(len(data))
    if is_markup(data):
        batch = read_document(data)
    else:
        # Imported here so that only a spreadsheet loads NumPy.
        from traceability.exchange.sheets.rows import read_spreadsheet

        batch = read_spreadsheet(firm, data, name, answers)
    batch.claims = MADE if answers.made_here else batch.claims
    return batch


def store_batch(
    firm: Organisation,
    batch: Batch,
    user: User | None = None,
    then: Callable[[Imported], object] = lambda imported: None,
) -> Imported:
    """`then` is called inside the transaction that stores the batch."""
    readings = []
    for index, event in enumerate(batch.events):
        try:
            readings.append(Reading(firm.pk, event, index))
        except EventError as mistake:
            batch.fault(batch.places[index], mistake.path, mistake.reason)
    batch.checked()
    imported, telling = [], _telling_something_new(firm, batch.master_data)

    def finish(stored: store.Stored) -> None:
        new = {(type(entry), entry.uri) for entry in stored.added}
        due = [entry for entry in telling if (type(entry), entry.uri) not in new]
        for model in ATTRIBUTES:
            _fill_blanks(firm, model, [each for each in due if type(each) is model])
        _share_names_of_glns(firm)
        added = {
            str(model._meta.verbose_name_plural): names
            for model in (Party, Place, Product, Container)
            if (names := [each.name for each in stored.added if type(each) is model and each.name])
        }
        places = {each.event.pk: batch.places[each.index] for each in stored.readings}
        contacts = _update_contacts(firm, batch.contacts)
        imported.append(
            Imported(firm, batch, stored.events, stored.duplicates, places, added, contacts)
        )
        then(imported[-1])

    try:
        store.keep(firm, readings, user, batch.claims, batch.master_data, finish)
    except EventError as mistake:
        batch.fault(batch.places[mistake.index], mistake.path, mistake.reason)
        raise Refused(batch.faults) from None
    return imported[-1]


def import_file(firm: Organisation, data: bytes, name: str, **answers: Any) -> Imported:
    return store_batch(firm, read_file(firm, data, name, Answers(**answers)))


def _blanks_filled(row: Entry, told: Entry) -> dict[str, Any]:
    """Only blanks: a supplier's file must not rename a silo or redirect a recall notice."""
    blank = _blank(type(row))
    return {
        name: getattr(told, name)
        for name in ATTRIBUTES[type(row)]
        if getattr(row, name) == getattr(blank, name) != getattr(told, name)
    }


@cache
def _blank(model: type[Entry]) -> Entry:
    return model()


def _telling_something_new(firm: Organisation, master_data: list[Entry]) -> list[Entry]:
    """Most files repeat what is known, which is best found out before the lock is taken."""
    found = []
    for model in ATTRIBUTES:
        told = {entry.uri: entry for entry in master_data if type(entry) is model}
        known = entries(listed_by(firm, model), told)
        found += [e for uri, e in told.items() if uri not in known or _blanks_filled(known[uri], e)]
    return found


def _fill_blanks(firm: Organisation, model: type[Entry], described: list[Entry]) -> None:
    told, changed = {entry.uri: entry for entry in described}, []
    for uri, row in entries(listed_by(firm, model), told).items():
        if filled := _blanks_filled(row, told[uri]):
            for name, value in filled.items():
                setattr(row, name, value)
            changed.append(row)
    Rows(changed, updating=ATTRIBUTES[model]).write()


def _share_names_of_glns(firm: Organisation) -> None:
    """Before EPCIS 2.0 a party had a place's code, and was described as a place."""
    for model, other in ((Party, Place), (Place, Party)):
        unnamed = listed_by(firm, model).filter(name="", uri__startswith=f"{gs1.RESOLVER}/414/")
        others: QuerySet[Any] = listed_by(firm, other)
        named = others.filter(uri__in=unnamed.values("uri")).exclude(name="")
        _fill_blanks(firm, model, [model(**row) for row in named.values("uri", "name", "address")])


def _update_contacts(firm: Organisation, contacts: dict[str, Party]) -> list[str]:
    known, changes, new, changed = entries(listed_by(firm, Party), contacts), [], [], []
    for uri, contact in contacts.items():
        party = known.get(uri) or Party(organisation=firm, uri=uri, name=contact.name)
        told = []
        for name in DETAILS:
            if (value := getattr(contact, name)) and value != (before := getattr(party, name)):
                setattr(party, name, value)
                told.append(f"{value} in place of {before}" if before else value)
        if not party.pk:
            new.append(party)
            changes.append(f"{party} (new): {', '.join(told) or 'no details'}")
        elif told:
            changed.append(party)
            changes.append(f"{party}: {', '.join(told)}")
    drafts.add(new)
    Rows(changed, updating=DETAILS).write()
    # Saving has open recalls send their notices to new addresses, and one save serves for many.
    for party in {each.account_id: each for each in changed if each.email}.values():
        party.save()
    return changes


def new_upload(firm: Organisation, name: str, **fields: Any) -> Upload:
    return Upload(
        importer=IMPORTER, view_name="exchange:upload", organisation=firm, name=name, **fields
    )


def import_upload(attempt: Attempt) -> None:
    upload, data = attempt.upload, attempt.content()
    firm, answers = cast(Organisation, upload.organisation), Answers(**upload.answers)
    if not attempt.keep:
        with rehearsal(len(data)):
            batch = read_file(firm, data, upload.name, answers)
            imported = store_batch(firm, batch, upload.sent_by)
            outcome = _summary(imported) | {"doubts": imported.doubts()}
        attempt.previewed(**outcome)
        return
    batch = read_file(firm, data, upload.name, answers)
    attempt.progress(0.4, f"Storing {len(batch.events):,} events")
    store_batch(firm, batch, upload.sent_by, lambda done: attempt.stored(**_summary(done)))


def _summary(imported: Imported) -> dict[str, Any]:
    events = imported.events[: len(imported.events) - imported.batch.replaced]
    lines = list(
        Line.objects.filter(event__in=events[:SAMPLE]).exclude(uri="").order_by("pk")[:2000]
    )
    uris = {uri for line in lines for uri in (line.uri, line.place)}
    called = names_to_keep(Viewer.of(imported.firm), uris)

    def row(event: Event) -> dict[str, Any]:
        own = [line for line in lines if line.event_id == event.pk]
        reports = reports_in(event) if event.step == vocabulary.TESTING else []
        return {
            "day": f"{event.local_time.day} {event.local_time:%b %Y}",
            "time": f"{event.local_time:%H:%M %Z}",
            "what": _kind(event.is_declaration, event.type, event.step),
            "goods": [
                [str(Role(line.role).label), called[line.uri], str(line.quantity or "")]
                for line in own[:4]
            ],
            "more": max(0, len(own) - 4),
            "results": [result_in_words(report, " ") for report in reports[:4]],
            "where": [str(each) for each in (own and called[own[0].place], event.party) if each],
        }

    kinds: Counter[str] = Counter()
    for kind, count in Counter((e.is_declaration, e.type, e.step) for e in events).items():
        kinds[_kind(*kind)] += count
    with firm_numbers(imported.firm):
        return imported.counts() | {
            "notes": imported.notes,
            "kinds": kinds.most_common(SAMPLE),
            "added": [[kind, len(each), each[:SAMPLE]] for kind, each in imported.added.items()],
            "contacts": imported.contacts,
            "sample": [row(event) for event in events[:SAMPLE]],
        }


def _kind(is_declaration: bool, kind: str, step: str) -> str:
    if is_declaration:
        return "Correction"
    if kind == "TransformationEvent" and not step.startswith(vocabulary.NAMESPACE):
        return "Processing"
    step = step.replace("/", ":").rpartition(":")[2].replace("commissioning", "creating")
    return step.replace("_", " ").capitalize() or "Other"
