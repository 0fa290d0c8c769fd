"""Form fields for any page about lots: a lot that is scanned or typed, a day and a clock time."""

from datetime import date, datetime
from typing import Any

from dateutil import tz
from django import forms
from django.utils import timezone

from expert.errors import InputError
from traceability.pages import finding
from traceability.records import identifiers, times
from traceability.records.viewers import Viewer


class Asking(forms.TextInput):
    """An input that can ask “which one?” below itself, and hear the answer."""

    template_name = "traceability/widgets/asking.html"
    offered: dict[str, str] = {}
    picked = ""

    def value_from_datadict(self, data: Any, files: Any, name: str) -> Any:
        self.picked = data.get(f"{name}-pick", "")
        return super().value_from_datadict(data, files, name)

    def get_context(self, name: str, value: Any, attrs: Any) -> dict[str, Any]:
        context = super().get_context(name, value, attrs)
        return context | {"offered": self.offered, "picked": self.picked}


class ScanInput(Asking):
    """static/traceability/scanning.js gives it a camera button and handles a reader's keys."""

    template_name = "traceability/widgets/scan.html"

    def __init__(self, attrs: dict[str, Any] | None = None) -> None:
        plain = {"autocomplete": "off", "autocapitalize": "off", "spellcheck": "false"}
        super().__init__({"data-scan": "", **plain, **(attrs or {})})


class LotField(forms.CharField):
    """Cleans to the URI of a lot or container that the viewer knows, or to "" if left blank.

    Where a code means several, it offers them and picks none. With `new`, a scan of something
    not yet in the books is taken too.
    """

    widget = ScanInput

    def __init__(self, viewer: Viewer, new: bool = False, **options: Any) -> None:
        super().__init__(**{"label": "Lot", "max_length": identifiers.MAX_LENGTH, **options})
        self.viewer, self.new = viewer, new

    def suggest(self, uri: str) -> None:
        """Start the field with this lot."""
        self.initial = finding.code_of(uri)
        self.widget.offered, self.widget.picked = finding.called(self.viewer, [uri]), uri

    def clean(self, value: Any) -> str:
        if not (text := super().clean(value)):
            return ""
        try:
            found = finding.matches(self.viewer, text)
            scanned = None if found else identifiers.scanned(text)
        except InputError as mistake:
            raise forms.ValidationError(str(mistake)) from None
        if not found:
            if scanned and self.new:
                return scanned
            raise forms.ValidationError(
                f"Your records have no lot or pallet “{text}”. Check the code, or record first "
                "that you made or received it."
            )
        # A product's barcode names no lot, even while only one is recorded.
        if len(found) == 1 and not _names_only_a_product(text, found[0]):
            return found[0]
        self.widget.offered = finding.told_apart(self.viewer, found)
        if self.widget.picked not in found:
            raise forms.ValidationError("This code does not tell which lot is meant. Choose below.")
        return self.widget.picked


def _names_only_a_product(text: str, uri: str) -> bool:
    product = identifiers.parts(uri).product
    return text != finding.code_of(uri) and uri != product == finding.read(text)


class DayField(forms.DateField):
    """A day that may be left empty."""

    widget = forms.DateInput({"type": "date"}, "%Y-%m-%d")

    def __init__(self, label: str) -> None:
        super().__init__(label=label, required=False)

    def validate(self, value: date | None) -> None:
        if value and not 1900 <= value.year < 3000:
            raise forms.ValidationError("Check the year.")


class ClockInput(Asking):
    input_type = "datetime-local"

    def format_value(self, value: Any) -> str | None:
        if not isinstance(value, datetime):
            return super().format_value(value)
        return timezone.localtime(value).strftime(
            "%Y-%m-%dT%H:%M:%S" if value.second else "%Y-%m-%dT%H:%M"
        )


class ClockField(forms.Field):
    """A time on the firm's clock. One that came twice, or never, is asked about."""

    widget = ClockInput

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        return {"step": "any"}

    def to_python(self, value: Any) -> datetime | None:
        if not value:
            return None
        try:
            wall = datetime.fromisoformat(value.strip())
        except ValueError:
            wall = datetime.min
        if not 1900 <= wall.year < 3000:
            raise forms.ValidationError("Give a date and a time, such as 2026-03-02 08:00.")
        if wall.tzinfo:
            return wall
        zone = timezone.get_current_timezone()
        if tz.datetime_exists(wall, zone) and tz.datetime_ambiguous(wall, zone):
            return self._which(wall.replace(tzinfo=zone))
        try:
            return times.on_the_clock(wall, zone)
        except InputError as mistake:
            raise forms.ValidationError(str(mistake)) from None

    def _which(self, twice: datetime) -> datetime:
        self.widget.offered = {
            "0": f"The first {twice:%H:%M}, before the clocks went back",
            "1": f"The second {twice:%H:%M}, after the clocks went back",
        }
        if self.widget.picked not in self.widget.offered:
            raise forms.ValidationError(f"{twice:%H:%M} came twice that night. Choose below.")
        meant = twice.replace(fold=int(self.widget.picked))
        return datetime.fromisoformat(meant.isoformat())
