"""Running a saved model on a user's file. Neither Numba nor scikit-learn is loaded."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from expert.errors import InputError
from expert.learn.names import name_key, nearest
from expert.learn.spectra.admitting import admit
from expert.rules import Column, Model, Rule, SpectralModel, Wording
from expert.rules.columns import Floats
from expert.tables import ColumnError, Sheet, columns, is_missing, normalise, read_sheet
from expert.tables.numbers import ambiguity, readings
from expert.tables.spectra import Spectra, read_spectra
from expert.tables.words import quoted

MAX_NAMED = 8
MAX_CLASSES_SHOWN = 4
ROWS_AT_ONCE = 1000  # a row with its rules is far larger than its cells


class Predictions(NamedTuple):
    rows: list[dict[str, Any]]  # in the file's order
    notes: list[str]  # on the whole file


def predict_file(
    model: Model, file: Path, signal: str | None = None, unit: str | None = None, encoding: str = ""
) -> tuple[Iterable[dict[str, Any]], list[str]]:
    """As `Predictions`, but a table's rows are worked out as they are taken."""
    if isinstance(model, SpectralModel):
        return predict_spectra(
            model, read_spectra(file, signal=signal, unit=unit, encoding=encoding)
        )
    cases = read_cases(model.columns, file, encoding)
    answered = zip(cases.lines, answers(model, cases.matrix), strict=True)
    rows = (
        {"row": line, "error": f"Row {line}. {' '.join(cases.errors[row])}"}
        if row in cases.errors
        else {"row": line, **answer, "notes": cases.row_notes.get(row, [])}
        for row, (line, answer) in enumerate(answered)
    )
    return rows, cases.notes


def predict_spectra(model: SpectralModel, spectra: Spectra) -> Predictions:
    """A refused spectrum has no `prediction`, and the reason first in its `notes`."""
    matrix, refusals, notes = admit(model, spectra)
    accepted = [row for row, refusal in enumerate(refusals) if not refusal]
    found = dict(zip(accepted, answers(model, matrix[accepted]), strict=True))
    bands = {rule.id: model.wavelengths(rule) for rule in model.rules}
    rows = []
    for row, (name, refusal) in enumerate(zip(spectra.ids, refusals, strict=True)):
        answer = found.get(row, {"prediction": None, "rules": []})
        doubt = refusal or model.range_doubt(answer["prediction"])
        wavelengths = sorted({nm for rule in answer["rules"] for nm in bands[rule["id"]]})
        own = {"wavelengths": wavelengths, "notes": [doubt, *notes] if doubt else [*notes]}
        rows.append({"row": row + 1, "id": name, **answer, **own})
    return Predictions(rows, list(spectra.notes))


def answers(model: Model, matrix: Floats) -> Iterator[dict[str, Any]]:
    """Each row's `prediction`, the `rules` that decided it and, for classes, `probabilities`."""
    worded: dict[str, dict[str, Any]] = {}

    def brief(rule: Rule) -> dict[str, Any]:
        if rule.id not in worded:
            described = describe_rule(rule).items()
            worded[rule.id] = {k: v for k, v in described if k not in ("conditions", "origin")}
        return worded[rule.id]

    for first in range(0, len(matrix), ROWS_AT_ONCE):
        batch = matrix[first : first + ROWS_AT_ONCE]
        predictions = model.predict(batch).tolist()
        shares = model.probabilities(batch).tolist() if model.classes else []
        for row, fired in enumerate(model.explain(batch)):
            rules = [brief(each.rule) | {"weight": float(each.weight)} for each in fired]
            answer = {"prediction": predictions[row], "rules": rules}
            if model.classes:
                answer["probabilities"] = dict(zip(model.classes, shares[row], strict=True))
            yield answer


def in_words(row: dict[str, Any]) -> str:
    prediction = row["prediction"]
    if prediction is None:
        heading = "no prediction"
    elif isinstance(prediction, float):
        heading = f"{prediction:.6g}"
    elif "probabilities" in row:
        heading = f"{prediction} ({row['probabilities'][prediction]:.0%})"
    else:
        heading = prediction
    if "id" in row:
        heading = f"{row['id']}: {heading}"
    return "\n  ".join([heading, *map(rule_line, _deciding(row)), *row["notes"]])


def _deciding(row: dict[str, Any]) -> list[dict[str, Any]]:
    """Of a scorecard's rules for many classes, those of the winner and the runner-up."""
    rules, shares = row["rules"], row.get("probabilities", {})
    if len(shares) <= MAX_CLASSES_SHOWN or not all("points" in rule for rule in rules):
        return rules
    best = sorted(shares, key=lambda name: (name != row["prediction"], -shares[name]))[:2]
    return [rule for name in best for rule in rules if rule["conclusion"] == name]


def describe_rule(rule: Rule) -> dict[str, Any]:
    return Wording().describe(rule) | rule.to_json()


def rule_line(rule: Mapping[str, Any]) -> str:
    """A described rule with whichever strengths it has."""
    layouts = {
        "points": "{:+d} points",
        "confidence": "confidence {:.0%}",
        "lift": "lift {:.1f}",
        "cases": "cases {:,.0f}",
    }
    strengths = [layout.format(rule[name]) for name, layout in layouts.items() if name in rule]
    if rule.get("weight", 1) not in (1, abs(rule.get("points", 1))):
        strengths.append(f"weight here {rule['weight']:.2f}")
    return f"{rule['id']}: {rule['text']}" + (f"  ({', '.join(strengths)})" if strengths else "")


@dataclass
class Cases:
    lines: list[int]  # in the file
    matrix: Floats
    errors: dict[int, list[str]]  # by row, from 0
    row_notes: dict[int, list[str]]
    notes: list[str]  # on the whole file


def read_cases(wanted: Sequence[Column], file: Path, encoding: str = "") -> Cases:
    """The model, not the file, says what each column holds."""
    names = [column.name for column in wanted]
    keys = set(map(name_key, names))
    sheet = read_sheet(
        file, known_headers=lambda cell: name_key(cell) in keys, repeats=True, encoding=encoding
    )
    places = _places(names, sheet)
    matrix = np.full((len(sheet), len(wanted)), np.nan, order="F")
    cases = Cases(sheet.lines.tolist(), matrix, defaultdict(list), defaultdict(list), [])
    cases.notes += [*sheet.notes, *_unmatched(names, sheet, places)]
    unseen = np.zeros(matrix.shape, dtype=bool)

    for place, column in enumerate(wanted):
        if column.name not in places:
            continue
        cells = sheet.column(places[column.name])
        if column.is_numeric:
            matrix[:, place] = _numbers(sheet, column.name, cells, cases)
        else:
            matrix[:, place] = _categories(column, cells)
        for row in np.flatnonzero(np.isnan(matrix[:, place])).tolist():
            if is_missing(cell := cells[row]):
                continue
            where = f"Column {quoted(column.name)}:"
            if column.is_numeric:
                why = ambiguity(cell) if readings(cell) else f"{quoted(cell)} is not a number."
                cases.errors[row].append(f"{where} {why} Correct it, or leave it blank.")
            else:
                unseen[row, place] = True
                cases.row_notes[row].append(
                    f"{where} {quoted(cell)} was not seen in training, so it counts as unknown."
                )
    _note_gaps(cases, names, np.isnan(matrix) & ~unseen, sheet)
    return cases


def _places(names: Sequence[str], sheet: Sheet) -> dict[str, int]:
    """Where the file has each of the model's columns."""
    exact = set(names)
    places = {header: place for place, header in enumerate(sheet.header) if header in exact}
    alike = defaultdict(list)
    for name in names:
        alike[name_key(name)].append(name)
    for place, written in enumerate(sheet.written_header):
        if sheet.header[place] in exact or not (meant := alike.get(name_key(written))):
            continue
        if len(meant) > 1 or meant[0] in places:
            raise InputError(
                f"{sheet.name} has more than one way to read column {quoted(meant[0])}. "
                "Keep one column for it, named exactly so."
            )
        places[meant[0]] = place
    if not places:
        raise InputError(
            f"{sheet.name} has none of the model's columns ({_listed(names)}); its header "
            f"reads: {_listed(sheet.header)}. Choose another file, or rename its columns."
        )
    return places


def _unmatched(names: Sequence[str], sheet: Sheet, places: dict[str, int]) -> list[str]:
    used = set(places.values())
    ignored = [header for place, header in enumerate(sheet.header) if place not in used]
    absent = [name for name in names if name not in places]
    notes = [f"Columns ignored: {_listed(ignored)}."] if ignored else []
    if absent:
        notes.append(f"Columns absent, so unknown in every row: {_listed(absent)}.")
    for name in absent[:MAX_NAMED]:
        if close := nearest(name, ignored, likeness=0.6):
            notes.append(f"If {quoted(close)} is the model's {quoted(name)}, rename it.")
    return notes


def _numbers(sheet: Sheet, name: str, cells: list[str], cases: Cases) -> Floats:
    """As training reads them, and NaN for a cell that is no number or could be two."""
    reader = columns.Column(sheet, name, cells, sheet.lines, "." if sheet.declared else None)
    try:
        numbers = reader.typed("number")[1].to_numpy(dtype=np.float64)
    except ColumnError:
        found = [set(readings(cell).values()) for cell in cells]
        return np.array([each.pop() if len(each) == 1 else np.nan for each in found])
    cases.notes += [note for note in reader.notes if "taken as blank" not in note]
    return numbers


def _categories(column: Column, cells: list[str]) -> Floats:
    spellings: dict[str | float, float] = {}
    for code, value in enumerate(column.values or ()):
        key = _spelling(value)
        spellings[key] = np.nan if key in spellings else code
    distinct = list(dict.fromkeys(cells))
    codes = {
        cell: spellings.get(_spelling(cell), code) if np.isnan(code) else code
        for cell, code in zip(distinct, column.encode(distinct), strict=True)
    }
    codes |= {c: np.nan for c in distinct if is_missing(c) and c not in (column.values or ())}
    return np.array([codes[cell] for cell in cells])


def _spelling(text: str) -> str | float:
    """A spreadsheet turns the code 007 into 7, and 1 into 1.0. Longer codes it cannot hold."""
    numbers = set(readings(text).values()) if len(text) <= 15 else set()
    return numbers.pop() if len(numbers) == 1 else normalise(text) or text


def _note_gaps(cases: Cases, names: Sequence[str], blank: np.ndarray, sheet: Sheet) -> None:
    for row in np.flatnonzero(blank.any(axis=1)).tolist():
        unknown = _listed([names[place] for place in np.flatnonzero(blank[row]).tolist()])
        cases.row_notes[row].append(f"Blank, so unknown: {unknown}.")
    for row in np.flatnonzero(np.isnan(cases.matrix).all(axis=1)).tolist():
        cases.row_notes[row].append("Nothing is known of this row, so the answer is only a guess.")
    for row, line in enumerate(cases.lines):
        if line in sheet.faults:
            cases.errors[row] = [sheet.faults[line]]
        elif line in sheet.short_lines:
            cases.row_notes[row].append("The row has too few cells: check that none was skipped.")


def _listed(names: Sequence[str]) -> str:
    more = len(names) - MAX_NAMED
    return ", ".join(names[:MAX_NAMED]) + (f" and {more:,} more" if more > 0 else "")
