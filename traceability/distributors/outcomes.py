"""How past distributors turned out, from choices and uploaded sheets, and learning from that."""

import hashlib
import json
from collections import Counter
from functools import partial
from typing import Any

from django.core.files import File
from django.urls import reverse

from expert import tables
from expert.accounts.models import Organisation, User
from expert.errors import InputError
from expert.jobs import queue
from expert.jobs.models import Job
from expert.jobs.worker import Run
from expert.learn.evaluation.plan import Entrant, Plan
from expert.tables import normalise, parse_number, to_csv
from expert.tables.words import quoted
from traceability.distributors.attributes import ATTRIBUTES, GOOD, POOR, STATED, Attribute
from traceability.distributors.models import Choice, LearntTree, PastSheet

# The distributor's name, a value for each of ATTRIBUTES, and the outcome.
Outcome = tuple[Any, ...]
MIN_OUTCOMES, MIN_OF_EACH, MIN_DISTRIBUTORS = 20, 5, 5
PLAN = Plan((Entrant("c45"), Entrant("id3")))
MAX_ROWS, MAX_SHEETS, MAX_FAULTS = 10_000, 20, 5
NAME = "distributor"
COLUMNS = {
    NAME: Attribute(NAME),
    **ATTRIBUTES,
    "outcome": Attribute("outcome", levels=(GOOD, POOR)),
}
REQUIRED = (*STATED, "outcome")
# With the paper's own names for its attributes.
KEYS = {
    normalise(heading): key
    for key, column in COLUMNS.items()
    for heading in (key, column.name, column.heading)
} | {"forecast_of_purchase": "forecast", "manufacturer_relationships": "relationships"}


def outcomes_of(firm: Organisation) -> list[Outcome]:
    """A row that is in two sheets counts once, so a sheet may be extended and sent again."""
    uploaded: Counter[Outcome] = Counter()
    for sheet in PastSheet.objects.filter(organisation=firm):
        uploaded |= Counter((normalise(name), *rest) for name, *rest in sheet.rows)
    choices = Choice.objects.filter(organisation=firm).exclude(outcome="").order_by("pk")
    recorded = [
        (normalise(choice.bid.bidder.name), *map(choice.bid.case.get, ATTRIBUTES), choice.outcome)
        for choice in choices.select_related("bid__bidder", "bid__call").defer("ranking")
    ]
    return [*uploaded.elements(), *recorded]


def distributors_in(outcomes: list[Outcome]) -> list[int]:
    """A number for each row's distributor. A row with no name is taken to be of another."""
    first: dict[str, int] = {}
    return [first.setdefault(name, n) if name else n for n, (name, *_) in enumerate(outcomes)]


def why_too_few(outcomes: list[Outcome]) -> str:
    counts = Counter(outcome[-1] for outcome in outcomes)
    distributors = len(set(distributors_in(outcomes)))
    has_both = min(counts[GOOD], counts[POOR]) >= MIN_OF_EACH
    if len(outcomes) >= MIN_OUTCOMES and has_both and distributors >= MIN_DISTRIBUTORS:
        return ""
    have = (
        f"There are too few past outcomes ({counts[GOOD]} good, {counts[POOR]} poor; "
        f"distributors: {distributors})."
        if outcomes
        else "There are no past outcomes to learn from."
    )
    return (
        f"{have} A tree needs {MIN_OUTCOMES}, from {MIN_DISTRIBUTORS} distributors or more, "
        f"with at least {MIN_OF_EACH} good and {MIN_OF_EACH} poor."
    )


def digest(data: object) -> str:
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()


def template() -> bytes:
    return to_csv([column.heading.capitalize() for column in COLUMNS.values()], [])


def _value(key: str, text: str, decimal: str | None) -> str | float | None:
    column = COLUMNS[key]
    if key == NAME:
        return text[:200]
    if not text and key != "outcome":
        return None
    if column.levels:
        if normalise(text) not in column.levels:
            raise InputError(f"{quoted(text)} is not one of: {', '.join(column.levels)}.")
        return normalise(text)
    number = parse_number(text.removesuffix("%").strip() if "%" in column.unit else text, decimal)
    if not 0 <= number <= column.maximum:
        raise InputError(f"{quoted(text)} must be from 0 to {column.maximum:,}.")
    return number


def _headings(sheet: "tables.Sheet") -> dict[str, str]:
    headings = {KEYS[normalise(each)]: each for each in sheet.header if each not in sheet.ignored}
    if absent := [COLUMNS[key].name for key in REQUIRED if key not in headings]:
        raise InputError(f"The sheet has no column for: {', '.join(absent)}. Use the template.")
    return headings


def _refuse_fractions(sheet: "tables.Sheet", headings: dict[str, str], rows: list[Any]) -> None:
    """0.8 for 80% must not be learnt as 0.8%."""
    for place, (key, column) in enumerate(COLUMNS.items()):
        is_small = "%" in column.unit and 0 < max(row[place] or 0 for row in rows) <= 2
        if is_small and not any("%" in row.cells[headings[key]] for row in sheet.rows()):
            raise InputError(
                f"The figures for {column.name} look like fractions. "
                "Write each with its sign, such as 80% or 0.8%."
            )


def add_sheet(firm: Organisation, file: "File[Any]", encoding: str = "") -> list[str]:
    """One bad row refuses it all. Gives notes on what was read and left out."""
    if PastSheet.objects.filter(organisation=firm).count() >= MAX_SHEETS:
        raise InputError(f"You can keep {MAX_SHEETS} sheets at most. Remove one first.")
    sheet = tables.KnownColumns(KEYS, REQUIRED).read(file, encoding=encoding)
    if not 0 < len(sheet) <= MAX_ROWS:
        raise InputError(f"Send a sheet of 1 to {MAX_ROWS:,} rows. This has {len(sheet):,}.")
    headings, rows, faults = _headings(sheet), list[list[Any]](), list[str]()
    for row in sheet.rows():
        if row.fault:
            faults.append(f"Row {row.line}: {row.fault}")
            continue
        rows.append([])
        for key, column in COLUMNS.items():
            text = row.cells[headings[key]] if key in headings else ""
            try:
                rows[-1].append(_value(key, text, sheet.decimal))
            except InputError as mistake:
                faults.append(f"Row {row.line}, {column.name}: {mistake}")
    if faults:
        more = f" Faults in all: {len(faults):,}." if len(faults) > MAX_FAULTS else ""
        listed = " ".join(faults[:MAX_FAULTS])
        raise InputError(f"Nothing was saved. {listed}{more} Correct the sheet and send it again.")
    _refuse_fractions(sheet, headings, rows)
    PastSheet.objects.create(organisation=firm, name=sheet.name[-255:], rows=rows)
    unread = list(map(quoted, sheet.ignored))
    left_out = [f"Columns left out: {', '.join(unread[:10])}."] if unread else []
    return [f"Outcomes read: {len(rows):,}.", *sheet.notes, *left_out]


def _enough_outcomes(firm: Organisation) -> list[Outcome]:
    outcomes = outcomes_of(firm)
    if shortfall := why_too_few(outcomes):
        raise InputError(f"{shortfall} Record or upload more.")
    return outcomes


def start_training(firm: Organisation, by: User | None) -> Job:
    _enough_outcomes(firm)
    return queue.start(
        "Learn to rank bids", "distributors.train_ranking", by=by, organisation=firm, once=True
    )


def train(run: Run) -> None:
    """A distributor's rows are one group, so that none is tested on what it taught."""
    from expert.experiments.own_models import learn_and_score

    assert run.job.organisation is not None
    outcomes = _enough_outcomes(run.job.organisation)
    learn_and_score(
        run,
        "Distributors and their outcomes",
        {key: "category" if each.levels else "number" for key, each in ATTRIBUTES.items()},
        "distributor",
        [(*row[1:], n) for row, n in zip(outcomes, distributors_in(outcomes), strict=True)],
        plan=PLAN,
        title="C4.5 against ID3",
        url=reverse("distributors:learning"),
        save=partial(LearntTree.objects.create, learnt_from=digest(outcomes)),
    )
