"""One row of a file, or one JSON object, as a report. Words may be typed as people type them."""

import csv
import difflib
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from django.utils.translation import gettext as _

from diagnostics.keys.age import timing
from diagnostics.keys.diagnosis import Report
from diagnostics.keys.own_words import MAX_LENGTH, reader_of
from diagnostics.keys.published import UNLISTED, PublishedKey, Ticked, by_question, pairs
from diagnostics.keys.wording import words
from expert.errors import InputError
from expert.languages.speaking import in_english
from expert.site.forms import number_in
from expert.tables.numbers import is_number
from expert.tables.words import is_missing, normalise, quoted
from expert.training.registry import OTHER, KnownCase

# A name, as folded words, and the regions that have a country or a province of that name.
Gazetteer = dict[tuple[str, ...], set[str]]


MAX_CELL_LENGTH = 500
NUMBERS = ("pest_count", "days_to_harvest")
OWN_COLUMNS = ("days", "words", *NUMBERS)
NOT_KNOWN_ID = "unknown"
NOT_KNOWN = {NOT_KNOWN_ID, "dont_know", "don't_know", "don’t_know", "do_not_know", "not_known"}
ABOUT_THE_CASE = ("case_id", "diagnosis", "group", "part", "source_url", "kind", "summary")
OTHER_SPELLINGS = {"gray": "grey", "true": "yes", "y": "yes", "false": "no", "n": "no"}


@lru_cache(maxsize=8)
def _vocabulary(model: PublishedKey) -> dict[str, dict[str, str]]:
    """By column, the answer that each accepted word stands for: its id, or its label."""
    entries = {column: each for column, each in model.choices.items() if column != "region"}
    return {
        column: {normalise(a.get("label") or a["name"]): a["id"] for a in answers.values()}
        | {normalise(a["written"]): a["id"] for a in answers.values() if a.get("written")}
        | {answer: answer for answer in answers}
        for column, answers in entries.items()
    }


@lru_cache(maxsize=4096)
def column_named(model: PublishedKey, header: str) -> str | None:
    return _columns(model).get(normalise(header))


@lru_cache(maxsize=8)
def _columns(model: PublishedKey) -> dict[str, str]:
    """By header. A survey tool may head a column with its question; a key's own table wins."""
    known = [*model.choices, *(each for each in OWN_COLUMNS if each != "days" or model.age)]
    with in_english():
        headers = {words(model).get(f"ask_{name}", name): name for name in known}
    for wording in ("text", "label"):
        headers |= {each[wording]: name for name, each in model.questions.items()}
    headers |= {name: name for name in known} | model.key["header_aliases"]
    columns = {normalise(header): name for header, name in headers.items() if name in known}
    return columns | {
        normalise(q["header"]): n for n, q in model.questions.items() if q.get("header")
    }


def read_report(
    model: PublishedKey, row: Mapping[str, Any], site: Mapping[str, str] | None = None
) -> Report:
    """Columns that are not ours are passed over. Raises InputError, naming each bad column.

    `site` gives the cells that the row leaves blank, such as the site's own region.
    """
    cells, mistakes = _cells(model, row)
    for column, cell in (site or {}).items():
        if cell and column in model.choices and (column != "season" or cell in model.seasons):
            cells.setdefault(column, [cell])
    ticked: dict[str, list[str]] = {}
    notes: list[str] = []
    found: dict[str, Any] = {}
    not_known = [c for c, texts in cells.items() if all(normalise(t) in NOT_KNOWN for t in texts)]
    for column, texts in cells.items():
        try:
            if column in not_known or column == "words":
                continue
            if column == "days":
                found[column] = _days(model, texts)
            elif column in NUMBERS:
                found[column] = _count(texts)
            elif column != "region":
                ticked[column] = _answers(model, column, texts, notes)
            elif region := region_named(model, ", ".join(texts)):
                ticked[column] = [region]
                found["country"] = country_named(model, region, ", ".join(texts))
            else:
                unused = _("The region {name} was not used: name one country in it.")
                notes.append(unused.format(name=quoted(texts[0])))
        except InputError as mistake:
            mistakes[column] = str(mistake)
    if mistakes:
        raise InputError.in_fields(mistakes, _("Column {name}: {why}"))
    ticked = {question: answers for question, answers in ticked.items() if answers}
    if "words" in cells:
        heard = reader_of(model).read("\n".join(cells["words"]))
        stated = {*ticked, *([model.stage] if "days" in found else [])}
        found["understood"] = {q: answers for q, answers in heard.ticked.items() if q not in stated}
        found.setdefault("days", heard.days)
        ticked |= found["understood"]
        if not heard.ticked and heard.days is None:
            notes.append(_("None of the words was understood."))
    return Report(ticked, not_known=tuple(not_known), notes=notes, **found)


def _cells(
    model: PublishedKey, row: Mapping[str, Any]
) -> tuple[dict[str, list[str]], dict[str, str]]:
    """The texts of each column that is filled in, and what is wrong with the rest."""
    cells, mistakes, seen = {}, {}, set()
    for header, cell in row.items():
        if column := column_named(model, header):
            try:
                if column in seen:
                    raise InputError(_("it is given twice. Keep one."))
                seen.add(column)
                if texts := _texts(cell, MAX_LENGTH if column == "words" else MAX_CELL_LENGTH):
                    cells[column] = texts
            except InputError as mistake:
                mistakes[column] = str(mistake)
    return cells, mistakes


def _count(texts: list[str]) -> float:
    if (number := number_in("|".join(texts))) < 0:
        raise InputError(_("it cannot be below 0."))
    return number


def _texts(cell: Any, limit: int) -> list[str]:
    if cell is None or cell == "":  # as most cells of a file are
        return []
    values = cell if isinstance(cell, list) else [cell]
    if any(isinstance(value, list | dict) for value in values):
        raise InputError(_("give a word or a list of words."))
    texts = [str(value) for value in values if value is not None]
    if sum(map(len, texts)) > limit:
        raise InputError(_("it is longer than {limit} characters.").format(limit=limit))
    return [text for text in texts if not is_missing(text)]


def _days(model: PublishedKey, texts: list[str]) -> int:
    days = number_in(re.sub(r"(?i)\s*(days?|दिन)\s*$", "", "|".join(texts)))
    if not 0 <= days <= model.age["max_days"]:
        raise InputError(words(model)["days_range"].format(most=model.age["max_days"]))
    return int(days)


def _answers(model: PublishedKey, column: str, texts: list[str], notes: list[str]) -> list[str]:
    vocabulary = _vocabulary(model)[column]
    choices = model.choices[column].values()
    ranges = [each for each in choices if (each.get("above"), each.get("up_to")) != (None, None)]
    if ranges and not any(normalise(text) in vocabulary and not is_number(text) for text in texts):
        return [_range_of(number_in("|".join(texts)), ranges)]
    answers = []
    for word in _words(vocabulary, texts):
        try:
            answers.append(_answer(vocabulary, word))
        except InputError as mistake:
            # The table that a key was learnt from need not have held every true answer.
            if not model.questions.get(column, {}).get("header"):
                raise
            notes.append(_("Column {name} was not used: {why}").format(name=column, why=mistake))
    answers = list(dict.fromkeys(answers))
    if len(answers) < 2:
        return answers
    if column == "season" or not model.questions[column]["several"]:
        several = _(" and ").join(answers)
        raise InputError(_("it takes one answer, not {answers}.").format(answers=several))
    unusual = [answer for answer in answers if not model.answers[column][answer]["normal"]]
    if unusual and unusual != answers:
        left_out = _("In {column}, the answer that all is well was left out beside {answer}.")
        notes.append(left_out.format(column=column, answer=unusual[0]))
    return unusual or answers


def _range_of(number: float, ranges: list[dict[str, Any]]) -> str:
    for each in ranges:
        is_above = each["above"] is None or number > each["above"]
        if is_above and (each["up_to"] is None or number <= each["up_to"]):
            return each["id"]
    raise InputError(_("no answer covers {number}.").format(number=f"{number:g}"))


def _words(vocabulary: Mapping[str, str], texts: list[str]) -> Iterable[str]:
    for piece in (piece for text in texts for piece in text.split("|")):
        if piece in vocabulary and piece not in NOT_KNOWN:  # as scripts and our pages send it
            yield piece
            continue
        parts = [piece] if normalise(piece) in vocabulary else re.split("[,;]", piece)
        if (
            len(parts) == 1
            and normalise(piece) not in vocabulary
            and all(w in vocabulary or w == NOT_KNOWN_ID for w in piece.lower().split())
        ):
            parts = piece.split()  # ids joined by spaces, as ODK and Kobo write them
        yield from (w for w in parts if not is_missing(w) and normalise(w) not in NOT_KNOWN)


def _answer(vocabulary: Mapping[str, str], word: str) -> str:
    key = normalise(word)
    for spelling in (key, OTHER_SPELLINGS.get(key, key), key.replace("color", "colour")):
        if spelling in vocabulary:
            return vocabulary[spelling]
    (nearest,) = difflib.get_close_matches(key, vocabulary, n=1, cutoff=0)
    unknown = _("{word} is not one of its answers. The nearest is {nearest}.")
    raise InputError(unknown.format(word=quoted(word.strip()), nearest=vocabulary[nearest]))


def _folded(text: str) -> tuple[str, ...]:
    bare = "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return tuple(re.findall(r"\w+", bare.casefold()))


@lru_cache(maxsize=8)
def _gazetteers(model: PublishedKey) -> tuple[Gazetteer, Gazetteer]:
    countries: Gazetteer = defaultdict(set)
    provinces: Gazetteer = defaultdict(set)
    for region in model.regions.values():
        for name in (region["id"], region["name"], *region["countries"]):
            countries[_folded(name)].add(region["id"])
        for name in region["provinces"]:
            provinces[_folded(name)].add(region["id"])
    return dict(countries), dict(provinces)


def region_named(model: PublishedKey, text: str) -> str | None:
    """None where the text names no place that we know, or places in different regions."""
    countries, provinces = _gazetteers(model)
    names = _names_in(_folded(text), countries, provinces)
    deciding = [name for name in names if name not in provinces] or names
    regions = [countries.get(name, set()) | provinces.get(name, set()) for name in deciding]
    agreed = set.intersection(*regions) if regions else set()
    return agreed.pop() if len(agreed) == 1 else None


def country_named(model: PublishedKey, region: str, text: str) -> str | None:
    """The one that the text names, or the region's only one."""
    countries = {_folded(name): name for name in model.regions[region]["countries"]}
    named = {
        countries[name]
        for name in _names_in(_folded(text), *_gazetteers(model))
        if name in countries
    }
    if not named and normalise(model.regions[region]["name"]) in map(normalise, countries.values()):
        return model.regions[region]["name"]
    return named.pop() if len(named) == 1 else None


def _names_in(parts: tuple[str, ...], *gazetteers: Gazetteer) -> list[tuple[str, ...]]:
    """The longest name wins, so that New Mexico is not Mexico."""
    names, start = [], 0
    while start < len(parts):
        spans = (parts[start:end] for end in range(len(parts), start, -1))
        name = next((span for span in spans if any(span in each for each in gazetteers)), ())
        if name:
            names.append(name)
        start += len(name) or 1
    return names


@cache
def published_cases(file: Path) -> list[KnownCase]:
    """Real cases from published reports. The diagnosis is the source's; a model coded the signs."""
    with file.open(encoding="utf-8", newline="") as lines:
        return [
            KnownCase(
                name=f"Published case {row['case_id']}",
                inputs={k: cell for k, cell in row.items() if cell and k not in ABOUT_THE_CASE},
                truth=OTHER if row["diagnosis"] == UNLISTED else row["diagnosis"],
                url=row["source_url"],
                summary=re.sub(r"^\[.*?\] ", "", row["summary"]),
            )
            for row in csv.DictReader(lines)
            if "|" not in row["diagnosis"]  # the source named only a kind, such as rust
        ]


def read_known_words(model: PublishedKey, inputs: Mapping[str, Any]) -> Report:
    """The vocabulary may have changed since a case was saved. Lost words count as not given."""
    try:
        return read_report(model, inputs)
    except InputError:
        kept = {header: _known_part(model, header, cell) for header, cell in inputs.items()}
        return read_report(model, kept)


def known_signs(model: PublishedKey, inputs: Mapping[str, Any]) -> Ticked:
    """With the wider answers that they imply, and the stage that the days suggest."""
    report = read_known_words(model, inputs)
    stage = timing(model, report.ticked, report.days).stage
    return by_question(
        model.with_implied([*pairs(report.ticked), *([(model.stage, stage)] if stage else [])])
    )


def _known_part(model: PublishedKey, header: str, cell: Any) -> Any:
    if _can_read(model, header, cell):
        return cell
    texts = cell if isinstance(cell, list) else [cell]
    parts = [word for text in texts for word in re.split("[|,;]", str(text))]
    known = [word for word in parts if _can_read(model, header, word)]
    return known if _can_read(model, header, known) else None


def _can_read(model: PublishedKey, header: str, cell: Any) -> bool:
    try:
        read_report(model, {header: cell})
    except InputError:
        return False
    return True
