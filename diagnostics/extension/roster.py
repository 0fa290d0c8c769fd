"""Bringing a roster's farmers and fields into a service's own, and writing them out again."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, nullcontext
from typing import Any
from uuid import UUID

from django.db import connection, transaction
from django.db.models import QuerySet

from diagnostics.extension.roster_sheets import FARMER_COLUMNS, RosterRow, RosterSheet
from diagnostics.extension.workers import Workers, workers_of
from diagnostics.visits.rounds import note_change
from expert.accounts.models import Organisation
from expert.errors import InputError, Refused
from expert.farms.farmers import distinct_name, name_key, same_phone
from expert.farms.models import Farmer, Field, listed_district, village_key
from expert.site.bulk import Rows
from expert.tables.words import fold

HEADER = [
    *("name", "phone", "village", "block", "district"),
    *("field", "area_ha", "variety", "sowing_date", "worker"),
]
PLACE = ("village", "block", "district")
FIELD_DETAILS = ("area_ha", "variety", "sown_on")
LABELS = {"area_ha": "area in hectares", "sown_on": "sowing date"}
MAX_SHOWN = 50
MAX_PLANS = 3


def roster_of(service: Organisation) -> QuerySet[Farmer]:
    return service.farmers.filter(merged_into=None, erased_at=None)


def same_farmers(namesakes: Iterable[Farmer], phone: str, village: str) -> list[Farmer]:
    """Of those with one name: by their phone; or, where either has none, by their village."""
    namesakes = list(namesakes)
    return [each for each in namesakes if phone and same_phone(each.phone, phone)] or [
        each
        for each in namesakes
        if not (phone and each.phone) and fold(each.village) == fold(village)
    ]


class Plan:
    """What a sheet would add and change. Working it out writes nothing."""

    def __init__(self, service: Organisation, sheet: RosterSheet) -> None:
        self.service, self.workers, self.notes = service, Workers(service), list(sheet.notes)
        self.new_farmers: list[Farmer] = []
        self.new_fields: list[Field] = []
        self.changed: dict[UUID, Farmer | Field] = {}
        self.changes: list[str] = []
        self.duplicates = 0
        self._namesakes: dict[str, list[Farmer]] = defaultdict(list)
        self._fields: dict[UUID | None, list[Field]] = defaultdict(list)
        self._districts: dict[str, str] = {}
        # The row that first gave a detail, by the id of its farmer or field and its name.
        self._given: dict[tuple[UUID, str], int] = {}
        self._doubtful: list[int] = []
        if service.pk:
            self._load()
        faults = []
        for row in sheet.rows:
            try:
                self._take(row)
            except InputError as mistake:
                faults.append(f"Row {row.line}: {mistake}")
        if faults:
            raise Refused(faults)
        if self._doubtful:
            lines = ", ".join(map(str, self._doubtful[:MAX_SHOWN]))
            self.notes.append(
                f"These rows have another farmer's name and village, but not their phone: {lines}. "
                "They count as new farmers. If one has only changed number, merge the two."
            )

    def _load(self) -> None:
        for farmer in roster_of(self.service).order_by("created_at"):
            self._namesakes[name_key(farmer.name)].append(farmer)
        for field in self.service.fields.order_by("created_at", "name"):
            self._fields[field.farmer_id].append(field)
        self._districts = dict(self.service.districts.values_list("spelling", "name"))

    def _size(self) -> int:
        return len(self.new_farmers) + len(self.new_fields) + len(self.changes)

    def _take(self, row: RosterRow) -> None:
        before, given = self._size(), row.farmer
        farmer = self._farmer(row)
        district = self._districts.setdefault(fold(given["district"]), given["district"])
        details: dict[str, Any] = {name: given[name] for name in PLACE} | {"district": district}
        details["worker"] = given["worker"] and self.workers.named(given["worker"])
        details["phone"] = "" if farmer.phone else given["phone"]
        # A farmer's fields may lie in two villages, so the first row stands.
        firsts = {name: cell for name, cell in details.items() if not self._line(farmer, name)}
        self._update(farmer, firsts, row.line, farmer.name)
        if row.field:
            field = self._field(farmer, row)
            self._given.setdefault((field.pk, "name"), row.line)
            details = {name: row.field.get(name) for name in FIELD_DETAILS}
            self._update(field, details, row.line, f"{farmer.name}, {field.name}")
        self.duplicates += self._size() == before

    def _line(self, entry: Farmer | Field, detail: str) -> int | None:
        return self._given.get((entry.pk, detail))

    def _farmer(self, row: RosterRow) -> Farmer:
        name, village = row.farmer["name"], row.farmer["village"]
        namesakes = self._namesakes[name_key(name)]
        if found := same_farmers(namesakes, row.farmer["phone"], village):
            owners = (each for each in found if self._named(each, row.field.get("name", "")))
            return next(owners, found[0])
        if village and any(fold(each.village) == fold(village) for each in namesakes):
            self._doubtful.append(row.line)
        farmer = Farmer(name=name, phone=row.farmer["phone"])
        namesakes.append(farmer)
        self.new_farmers.append(farmer)
        return farmer

    def _named(self, farmer: Farmer, name: str) -> list[Field]:
        return [each for each in self._fields[farmer.pk] if fold(each.name) == fold(name)]

    def _field(self, farmer: Farmer, row: RosterRow) -> Field:
        """By its name. With none: one with these details, or else one of this area."""
        fields, given = self._fields[farmer.pk], row.field
        if "name" in given:
            found = self._named(farmer, given["name"])
        else:
            found = [f for f in fields if all(_same(getattr(f, n), given[n]) for n in given)] or [
                each
                for each in fields
                if not self._line(each, "name")
                and _same(each.area_ha or given.get("area_ha"), given.get("area_ha", each.area_ha))
            ]
        if found:
            return found[0]
        name = given.get("name") or f"Field {len(fields) + 1}"
        field = Field(farmer=farmer, name=distinct_name(name, (each.name for each in fields)))
        fields.append(field)
        self.new_fields.append(field)
        return field

    def _update(self, entry: Farmer | Field, details: dict[str, Any], line: int, who: str) -> None:
        """A blank cell erases nothing."""
        for name, value in details.items():
            if not value:
                continue
            label, first = LABELS.get(name, name), self._given.setdefault((entry.pk, name), line)
            if name == "worker" and isinstance(entry, Farmer):
                old: Any = self.workers.members.get(entry.worker_id or 0)
            else:
                old = getattr(entry, name)
            if _same(old, value):
                continue
            if first != line:
                raise InputError(f"Row {first} gives the same field another {label}.")
            setattr(entry, name, value)
            if not entry._state.adding:
                self.changed[entry.pk] = entry
                self.changes.append(f"{who}: {label} from {old or 'blank'} to {value}")

    def counts(self) -> dict[str, Any]:
        return {
            "stored": len(self.new_farmers),
            "duplicates": self.duplicates,
            "fields": len(self.new_fields),
            "changed": len(self.changed),
            "workers": len(self.workers.new),
            "notes": self.notes,
        }

    def prepare(self) -> None:
        """What `save` needs and can be done without the lock."""
        farmers = [each for each in self.changed.values() if isinstance(each, Farmer)]
        fields = [each for each in self.changed.values() if isinstance(each, Field)]
        self._farmers = [*self.new_farmers, *farmers]
        for farmer in self._farmers:
            farmer.village_key = village_key(farmer.district, farmer.block, farmer.village)
        self._rows = [
            Rows(self._farmers, updating=[*PLACE, "phone", "village_key", "worker"]),
            Rows([*self.new_fields, *fields], updating=FIELD_DETAILS),
        ]

    def save(self) -> None:
        self.workers.save()
        for name in set(self._districts.values()):
            listed_district(self.service.pk, name)
        new: list[Farmer | Field] = [*self.new_farmers, *self.new_fields]
        for entry in new:
            entry.organisation_id = self.service.pk
        for farmer in self._farmers:
            if farmer.worker_id is None and farmer.worker:  # who had no id until now
                farmer.worker = farmer.worker
        for rows in self._rows:
            rows.write()
        note_change(self.service.pk)


def _same(one: Any, other: Any) -> bool:
    if isinstance(one, str) and isinstance(other, str):
        return fold(one) == fold(other)
    if isinstance(one, float) and isinstance(other, float):
        return round(one, 4) == round(other, 4)
    return bool(one == other)


def preview(service: Organisation, sheet: RosterSheet) -> dict[str, Any]:
    plan = Plan(service, sheet)
    header = [*FARMER_COLUMNS, "field", "area (ha)", "variety", "sowing date"]
    rows = [
        [*row.farmer.values(), *(str(row.field.get(name, "")) for name in ("name", *FIELD_DETAILS))]
        for row in sheet.rows[:5]
    ]
    return plan.counts() | {
        "first_rows": {
            "title": "The first rows, as they were read",
            "header": header,
            "rows": rows,
        },
        "changes": plan.changes[:MAX_SHOWN],
        "more_changes": len(plan.changes[MAX_SHOWN:]),
        "new_workers": [user.first_name for user in plan.workers.new[:MAX_SHOWN]],
    }


def store(
    service: Organisation, sheet: RosterSheet, then: Callable[..., None] = lambda **counts: None
) -> dict[str, Any]:
    """All or nothing, with the service itself if it is new. Gives counts alone.

    `then` is given them inside the transaction that stores.
    """
    for tries_left in reversed(range(MAX_PLANS)):
        # The last plan is made with the lock held, so that it cannot be overtaken.
        with nullcontext() if tries_left else _locked(service):
            before, plan = _as_it_stands(service), Plan(service, sheet)
            plan.prepare()
            with _locked(service):
                if not tries_left or _as_it_stands(service) == before:
                    plan.save()
                    then(**plan.counts())
                    break
    return plan.counts()


@contextmanager
def _locked(service: Organisation) -> Iterator[None]:
    """Neither a second import nor a phone's correction or erasure may come between."""
    with transaction.atomic():
        if not service.pk:
            service.save()
        list(roster_of(service).select_for_update(no_key=True).order_by("pk").values_list("name"))
        Organisation.objects.select_for_update(no_key=True).get(pk=service.pk)
        yield


def _as_it_stands(service: Organisation) -> set[tuple[Any, ...]]:
    """The rows that a plan rests on, as the database gives them, which is quick."""
    if not service.pk:
        return set()
    workers = workers_of(service).values_list("pk", "username", "first_name", "last_name")
    found = set()
    with connection.cursor() as cursor:
        for rows in (roster_of(service), service.fields.all(), service.districts.all(), workers):
            cursor.execute(*rows.order_by().query.sql_with_params())
            found.update(cursor.fetchall())
    return found


def rows_of(service: Organisation) -> Iterator[list[Any]]:
    """Under HEADER, and read back unchanged."""
    workers, fields = Workers(service), defaultdict(list)
    for farmer, *details in service.fields.values_list("farmer", "name", *FIELD_DETAILS):
        fields[farmer].append(details)
    listed = roster_of(service).order_by("district", "block", "village", "name")
    for pk, worker, *details in listed.values_list("pk", "worker", "name", "phone", *PLACE):
        for field in fields[pk] or [[None] * 4]:
            yield [*details, *field, workers.name_of(worker)]
