"""The columns of a sheet that say which fillet a row is of, and how the laboratory graded it."""

import re
from collections.abc import Sequence

from diagnostics.poultry.readings.headers import ID_ENDING, heading_of, squeezed
from expert.tables.words import fold

# For each label, its headers, the most telling first.
LABELS = {
    "name": [
        f"(fillet|filet){ID_ENDING}",
        f"sample{ID_ENDING}",
        f"(bird|carcass){ID_ENDING}",
        "dataname",
        "id|name",
    ],
    "flock": [f"flock{ID_ENDING}"],
    "own_grade": ["(own|lab|laboratory|quality)(grade|class)", "grade", "class|quality"],
}
_OCCASION = re.compile(
    r"(slaughter|kill|sampling)?date|(day|lot|batch|farm|house|shed|pen|plant|group|treatment"
    rf"|trial|experiment|season|bird|carcass){ID_ENDING}"
)
_TRAIT = re.compile(f"(diet|breed|strain|genotype|sex){ID_ENDING}")
_DATE = re.compile(r"(?<![a-z])(date|datetime|timestamp|measured on)(?![a-z])")
_CLOCK_TIME = re.compile(r"[ T]?\d\d?:\d\d.*|(?<=\d\d) \d\d?\.\d\d(\.\d\d)?$")
SECONDS_A_DAY = 86_400


def label_headers(headers: Sequence[str]) -> dict[str, str]:
    """By label, the header that gives it."""
    found: dict[str, str] = {}
    for label, patterns in LABELS.items():
        for pattern in patterns:
            for header in headers:
                if re.fullmatch(pattern, squeezed(header)):
                    found.setdefault(label, header)
    return found


def label_of(header: str) -> str | None:
    return next(iter(label_headers([header])), None)


def is_occasion(header: str) -> bool:
    """Whether fillets may be numbered afresh for each value of this column."""
    return bool(_OCCASION.fullmatch(squeezed(header)) or _DATE.search(fold(header)))


def is_trait(header: str) -> bool:
    """It too may restart the numbers, but a corrected cell in it makes no new fillet."""
    return bool(_TRAIT.fullmatch(squeezed(header)))


def restarts_numbers(header: str) -> bool:
    return is_occasion(header) or is_trait(header)


def is_date(header: str) -> bool:
    return bool(_DATE.search(fold(header))) or squeezed(header).endswith(("date", "day"))


def day_of(cell: str) -> str:
    """Without the time, which differs between the repeat readings of one fillet."""
    whole = re.split("[.,]", cell)[0] if re.fullmatch(r"[0-9]+([.,][0-9]+)?", cell) else ""
    if len(whole) == 5:  # a spreadsheet's day number
        return whole
    if len(whole) in (10, 13):  # seconds or milliseconds since 1970
        return str(int(whole[:10]) // SECONDS_A_DAY)
    if len(whole) in (12, 14):  # 20260302091005
        return whole[:8]
    return _CLOCK_TIME.sub("", cell)


def tells_samples_apart(header: str) -> bool:
    """Whether rows of one name that differ in this column are not repeat readings."""
    heading = heading_of(header)
    is_time = heading is not None and heading.column == "hours"
    return is_time or restarts_numbers(header) or label_of(header) in ("flock", "own_grade")
