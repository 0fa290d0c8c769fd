"""The one way that readings get in. A batch is stored whole, with its alerts, or not at all."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from django.db import transaction

from expert.errors import InputError
from traceability.coldchain import clock
from traceability.coldchain.alarms.judging import judge, locked
from traceability.coldchain.models import Reading, Sensor
from traceability.coldchain.readings.samples import Sample
from traceability.records.catalogue import batches

# One recording exported in °F and in °C differs by this much, at one decimal.
ROUNDING = 0.08


@dataclass(frozen=True)
class Stored:
    stored: int
    duplicates: int


@transaction.atomic
def store_readings(sensor: Sensor, samples: Sequence[Sample], *, is_file: bool = False) -> Stored:
    """A file that contradicts the sensor is refused: whoever brought it can find out why."""
    if not samples:
        return Stored(0, 0)
    sensor = locked(sensor)
    known, new, changed = _already_there(sensor, samples), [], {}
    slack = ROUNDING if is_file else 0
    for sample in samples:
        at_s, celsius, humidity = sample[:3]
        for twin in known[at_s]:
            if _same(celsius, twin.celsius, slack) and _same(humidity, twin.humidity, slack):
                if _confirm(twin, sample) and twin.pk:
                    changed[twin.pk] = twin
                break
            if is_file and twin.celsius is not None and not _same(celsius, twin.celsius, slack):
                raise InputError(
                    f"{clock.written(at_s)} has two temperatures for “{sensor}”: {twin.celsius:g} "
                    f"and {celsius:g} °C. Check the sensor's name, the time zone and the unit."
                )
        else:
            reading = Reading(None, sensor.pk, *sample)  # type: ignore[misc]  # stubs misread *
            known[at_s].append(reading)
            new.append(reading)
    Reading.objects.bulk_create(new, batch_size=5000)
    if changed:
        Reading.objects.bulk_update(changed.values(), ["holds_s", "ends_run", "event"], 500)
    touched = [*new, *changed.values()]
    if times := [reading.at_s for reading in touched if reading.celsius is not None]:
        judge(sensor, "celsius", min(times), max(times))
    watches_humidity = sensor.limit and sensor.limit.upper_humidity is not None
    if watches_humidity and (times := [r.at_s for r in touched if r.humidity is not None]):
        judge(sensor, "humidity", min(times), max(times))
    return Stored(len(new), len(samples) - len(new))


def _already_there(sensor: Sensor, samples: Sequence[Sample]) -> defaultdict[int, list[Reading]]:
    known = defaultdict(list)
    rows = Reading.objects.filter(sensor=sensor.pk)
    times = {sample.at_s for sample in samples}
    # `last_s` knows nothing of readings of humidity alone.
    is_after_all = sensor.last_s is not None and min(times) > sensor.last_s
    are_new = is_after_all and all(sample.celsius is not None for sample in samples)
    if not are_new and rows.filter(at_s__range=(min(times), max(times))).exists():
        for some in batches(times):
            for reading in rows.filter(at_s__in=some):
                known[reading.at_s].append(reading)
    return known


def _same(given: float | None, stored: float | None, slack: float) -> bool:
    return given is None or (stored is not None and abs(given - stored) <= slack)


def _confirm(reading: Reading, again: Sample) -> bool:
    """Take what a repeat adds, so that it cannot matter which copy came first."""
    before = (reading.holds_s, reading.ends_run, reading.event_id)
    holds = [each for each in (reading.holds_s, again.holds_s) if each is not None]
    reading.holds_s = max(holds, default=None)
    reading.ends_run &= again.ends_run
    if again.event_id is None:
        reading.event_id = None  # it now stands even if the event is declared wrong
    return before != (reading.holds_s, reading.ends_run, reading.event_id)
