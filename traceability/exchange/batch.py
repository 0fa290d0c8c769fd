"""What a file holds, whatever its format, and the limits on it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from expert.errors import MAX_FAULTS, InputError, NeedsAnswer, Refused
from traceability.records.models import Entry, Party

MAX_BYTES = 100 * 1024 * 1024
MAX_EVENTS = 100_000


class TooLarge(InputError):
    pass


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise TooLarge(f"The file is over {MAX_BYTES // 2**20} MB. Split it by date.")


def check_count(events: int) -> None:
    if events > MAX_EVENTS:
        raise TooLarge(f"The file holds over {MAX_EVENTS:,} events. Split it by date.")


@dataclass(frozen=True)
class Answers:
    """What the user says of a file. A NeedsAnswer names one of these as its `option`."""

    zone: str = ""
    date_order: str = ""
    decimal: str = ""  # "point" or "comma"
    encoding: str = ""
    replace: str = ""  # which of the rows that nearly repeat a record: "all", "none" or "4,7"
    made_here: bool = False  # the firm made all that the file creates, and so owns its barcodes


@dataclass
class Batch:
    events: list[dict[str, Any]] = field(default_factory=list)
    # Where each event stands, as "Row 7" or "Event 3 (line 41)".
    places: list[str] = field(default_factory=list)
    # Unsaved, and with no organisation yet.
    master_data: list[Entry] = field(default_factory=list)
    contacts: dict[str, Party] = field(default_factory=dict)  # the same, by URI
    claims: tuple[str, ...] = ()  # the roles by which the file says that the firm made the goods
    replaced: int = 0  # how many of the events only cancel what a corrected row replaces
    notes: list[str] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)

    def add(self, place: str, event: dict[str, Any]) -> None:
        self.places.append(place)
        self.events.append(event)

    def fault(self, place: str, path: str, reason: str) -> None:
        self.faults.append(f"{place}{', ' if path else ''}{path}: {reason}")
        if len(self.faults) >= MAX_FAULTS:
            raise Refused(self.faults)

    @contextmanager
    def reading(self, place: str) -> Iterator[None]:
        """Note a mistake and read on, so that one attempt shows several."""
        try:
            yield
        except (Refused, NeedsAnswer):
            raise
        except InputError as mistake:
            for path, reason in (mistake.fields or {"": str(mistake)}).items():
                self.fault(place, path, reason)

    def checked(self) -> "Batch":
        if self.faults:
            raise Refused(self.faults)
        return self
