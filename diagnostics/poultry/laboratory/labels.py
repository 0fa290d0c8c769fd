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
    rf"|trial|experiment|season|diet|breed|strain|genotype|sex|bird|carcass){ID_ENDING}"
)
_DATE = re.compile(r"(?<![a-z])(date|datetime|timestamp|measured on)(?![a-z])")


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


def tells_samples_apart(header: str) -> bool:
    """Whether rows of one name that differ in this column are not repeat readings."""
    heading = heading_of(header)
    is_time = heading is not None and heading.column == "hours"
    return is_time or is_occasion(header) or label_of(header) in ("flock", "own_grade")
