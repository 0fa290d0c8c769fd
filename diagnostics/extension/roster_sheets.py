"""Reading a roster as an office types it: a row to a field, or to a farmer who has none.

A message names rows and never people, since it is stored and a farmer may be erased.
"""

import re
from dataclasses import dataclass, field
from datetime import date, timedelta
from typing import Any

from django.utils import timezone

from diagnostics.visits.models import MAX_AREA_HA
from expert.errors import InputError, NeedsAnswer, Refused
from expert.farms.farmers import MIN_PHONE_DIGITS, first_number, plain_digits
from expert.tables.dates import find_order, read_moment
from expert.tables.numbers import parse_number
from expert.tables.words import fold, normalise, quoted

MAX_BYTES = 10_000_000
MAX_ROWS = 20_000
MAX_PHONE_DIGITS = 15  # ITU-T E.164
MAX_SOWN_AHEAD, FIRST_SOWING = timedelta(days=366), date(1900, 1, 1)
MAX_LENGTHS = {"phone": 40, "variety": 100, "worker": 150}
USUAL_MAX_LENGTH = 200

AREA_UNITS = {"ha": "hectares", "acre": "acres"}
HECTARES = {"ha": 1.0, "acre": 0.40468564224}
UNIT_WORDS = {
    **dict.fromkeys(["ha", "hect", "hectare", "hectares", "हेक्टेयर"], "ha"),
    **dict.fromkeys(["ac", "acre", "acres", "एकड़"], "acre"),
}
HEADERS = {
    "name": "name|farmer|farmer name|farmers name|full name|नाम|किसान|किसान का नाम|कृषक का नाम",
    "phone": "phone|mobile|mob|contact|telephone|tel|cell|mobile phone|फ़ोन|फोन|मोबाइल",
    "village": "village|गाँव|गांव|ग्राम",
    "block": "block|ब्लॉक|विकासखंड|विकास खंड|प्रखंड",
    "district": "district|dist|distt|ज़िला|जिला|जनपद",
    "field": "field|plot|khasra|खेत|खसरा",
    "area": "area|field area|plot area|area sown|sown area|field size|size|क्षेत्रफल|रकबा",
    "variety": "variety|wheat variety|crop variety|cultivar|किस्म",
    "sown_on": "sowing date|sown on|sown|date sown|date of sowing|sowing|dos|planting date|"
    "बुवाई की तारीख|बुवाई तिथि|बुआई की तारीख",
    "worker": "worker|extension worker|field worker|assigned worker|assigned to|officer|"
    "extension officer|कार्यकर्ता",
}
COLUMNS = {fold(header): name for name, headers in HEADERS.items() for header in headers.split("|")}
# As in "Name of the village", "Mobile No." and "Field name".
_FILLERS = re.compile(r"^name of (?:the )?|(?: (?:name|no|number|का नाम|नंबर|संख्या))$")
NEEDED = ["name", "phone", "mobile", "village", "area", "sowing date"]
DITTO = {'"', "''", ",,", "”", "〃", "do", "-do-", "ditto"}
FARMER_COLUMNS = ("name", "phone", "village", "block", "district", "worker")


@dataclass(frozen=True)
class RosterRow:
    line: int
    farmer: dict[str, str]  # by FARMER_COLUMNS
    field: dict[str, Any]  # whichever of name, area_ha, variety and sown_on are given


@dataclass(frozen=True)
class RosterSheet:
    rows: list[RosterRow]
    notes: list[str] = field(default_factory=list)


def _words(header: str) -> list[str]:
    return re.sub(r"[()\[\]._]", " ", re.sub("['’]", "", normalise(header))).split()


def _unit_in(header: str) -> str:
    return next((UNIT_WORDS[word] for word in _words(header) if word in UNIT_WORDS), "")


def column_of(header: str) -> str | None:
    words = _words(header)
    if _unit_in(header):
        rest = " ".join(word for word in words if word not in (*UNIT_WORDS, "in", "में"))
        return "area" if COLUMNS.get(rest or "area") == "area" else None
    text = " ".join(words)
    return COLUMNS.get(text) or COLUMNS.get(_FILLERS.sub("", text))


def read_roster(
    content: bytes,
    name: str,
    *,
    encoding: str = "",
    date_order: str = "",
    area_unit: str = "",
) -> RosterSheet:
    """`area_unit` is for areas whose unit neither their header nor their cell gives."""
    from expert.tables import KnownColumns

    if len(content) > MAX_BYTES:
        raise InputError(f"{name} is over {MAX_BYTES // 10**6} MB. Send it in parts.")
    known = KnownColumns(column_of, needed=NEEDED, qualifiers=r"optional|[dmy/.\- ]{6,}")
    sheet = known.read(content, name, encoding=encoding)
    headers = {column: header for header in sheet.header if (column := column_of(header))}
    if "name" not in headers:
        raise InputError(f'{name} has no column of farmers\' names. Head it "name".')
    if len(sheet) > MAX_ROWS:
        raise InputError(f"{name} has over {MAX_ROWS:,} rows. Send it in parts.")

    rows = list(sheet.rows())
    days = (plain_digits(row.cells[headers["sown_on"]]) for row in rows if "sown_on" in headers)
    reader = _RowReader(
        date_order or find_order(days), _unit_in(headers.get("area", "")), area_unit, sheet.decimal
    )
    read, faults = [], []
    for row in rows:
        cells = {column: row.cells.get(headers.get(column, ""), "") for column in HEADERS}
        try:
            if row.fault:
                raise InputError(row.fault)
            if any(cells.values()):
                read.append(reader.read(row.line, cells))
        except NeedsAnswer:
            raise
        except InputError as mistake:
            faults.append(f"Row {row.line}: {mistake}")
    if faults:
        raise Refused(faults)
    notes = [*sheet.notes, *sorted(reader.notes)]
    if sheet.ignored:
        notes.append(f"Columns that were not used: {', '.join(map(quoted, sheet.ignored))}.")
    return RosterSheet(read, notes)


class _RowReader:
    """It remembers the row above, for ditto marks and for a farmer's further fields."""

    def __init__(self, order: str, header_unit: str, given_unit: str, decimal: str | None) -> None:
        self.order, self.decimal = order, decimal
        self.header_unit, self.given_unit = header_unit, given_unit
        self.above = dict.fromkeys(HEADERS, "")
        self.notes: set[str] = set()

    def read(self, line: int, typed: dict[str, str]) -> RosterRow:
        cells = {
            column: self.above[column] if cell.lower() in DITTO else " ".join(cell.split())
            for column, cell in typed.items()
        }
        if not cells["name"]:
            given = (column for column in FARMER_COLUMNS if cells[column])
            if not self.above["name"] or any(cells[each] != self.above[each] for each in given):
                raise InputError("It names no farmer.")
            cells |= {column: self.above[column] for column in FARMER_COLUMNS}
        self.above = cells
        for column, cell in cells.items():
            if len(cell) > (limit := MAX_LENGTHS.get(column, USUAL_MAX_LENGTH)):
                raise InputError(f"Its {column} is over {limit} characters long.")
        farmer = {column: cells[column] for column in FARMER_COLUMNS}
        details = {
            "name": cells["field"],
            "area_ha": cells["area"] and self._hectares(cells["area"]),
            "variety": cells["variety"],
            "sown_on": cells["sown_on"] and self._day(cells["sown_on"]),
        }
        given_details = {name: value for name, value in details.items() if value}
        return RosterRow(line, farmer | {"phone": _phone(cells["phone"])}, given_details)

    def _hectares(self, cell: str) -> float:
        number = re.match(r"[-+\d.,\s]*", cell := plain_digits(cell))
        assert number is not None
        word = fold(cell[number.end() :])
        if not number[0] or (word and word not in UNIT_WORDS):
            raise InputError(f"{quoted(cell)} is not an area. Give a number of hectares or acres.")
        unit = UNIT_WORDS.get(word) or self.header_unit or self.given_unit
        if not unit:
            question = "The areas have no unit. Say whether they are hectares or acres."
            raise NeedsAnswer("area_unit", question)
        if not (word or self.header_unit):
            self.notes.add(f"Areas with no unit were taken as {AREA_UNITS[unit]}.")
        hectares = parse_number(number[0].strip(), self.decimal, thousands=False) * HECTARES[unit]
        if not 0 <= hectares <= MAX_AREA_HA:
            raise InputError(f"{quoted(cell)} is not an area from 0 to {MAX_AREA_HA:,} hectares.")
        return round(hectares, 4)

    def _day(self, cell: str) -> date:
        moment = read_moment(plain_digits(cell), self.order)
        if not moment or not FIRST_SOWING <= moment.date() <= timezone.localdate() + MAX_SOWN_AHEAD:
            raise InputError(f"{quoted(cell)} is not a sowing date. Write it as 2026-11-05.")
        return moment.date()


def _phone(cell: str) -> str:
    phone = re.sub(r"^(\d{7,})\.0+$", r"\1", plain_digits(cell).lstrip("'"))
    if re.fullmatch(r"\d[.,]\d+e\+?\d+", phone, re.IGNORECASE):
        raise InputError(
            "A spreadsheet has rounded its phone number. Make that column Text, and retype it."
        )
    if not re.search("[1-9]", phone):  # such as "nil" or "0"
        return ""
    if not MIN_PHONE_DIGITS <= len(re.findall(r"\d", first_number(phone))) <= MAX_PHONE_DIGITS:
        raise InputError("Its phone number has too few or too many digits.")
    return phone
