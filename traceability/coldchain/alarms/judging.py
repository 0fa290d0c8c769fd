"""Bringing a sensor's episodes into line with its readings, around those that have changed."""

from typing import Any

import numpy as np
from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet

from expert.jobs.running import Run
from expert.rules.columns import Floats
from traceability.coldchain import clock
from traceability.coldchain.alarms import finding
from traceability.coldchain.alarms.alerting import DISPROVED, reconcile
from traceability.coldchain.alarms.finding import Found, Kind
from traceability.coldchain.models import Episode, Reading, Sensor
from traceability.coldchain.readings.series import (
    Channel,
    Flags,
    Series,
    as_series,
    fetch,
    readings_of,
)
from traceability.records.times import ALWAYS, FOREVER

FIRST_S, LAST_S = clock.seconds(ALWAYS), clock.seconds(FOREVER)
KINDS = {"celsius": (Kind.WARM, Kind.COLD, Kind.SILENT), "humidity": (Kind.DAMP,)}
# Written out, since building it for each reading took longer than storing the reading.
BEGUN_BETWEEN = (
    "SELECT * FROM coldchain_episode WHERE sensor_id = %s AND began_s >= %s AND began_s < %s "
    "ORDER BY began_s, kind"
)


def locked(sensor: Sensor) -> Sensor:
    """One batch at a time for a sensor, or two copies of a reading could both seem new."""
    return Sensor.objects.select_for_update(of=["self"]).select_related("limit").get(pk=sensor.pk)


def judge(
    sensor: Sensor,
    channel: Channel,
    start_s: int = FIRST_S,
    end_s: int = LAST_S,
    because: str = DISPROVED,
) -> None:
    """For a `locked` sensor whose readings have changed in this period."""
    rows = readings_of(sensor, channel)

    def between(first_s: int, last_s: int) -> Series:
        return as_series(sensor, fetch(rows.filter(at_s__range=(first_s, last_s))))

    def calm_before() -> int:
        return _calm(sensor, channel, rows.filter(at_s__lt=start_s).reverse(), FIRST_S)

    going = None
    if channel == "celsius" and sensor.last_s is not None and start_s > sensor.last_s:
        # Most readings come in order, and the one before them is all that they need.
        first_s, last_s = sensor.last_s, LAST_S
        series, going = between(first_s, last_s), _still_going(sensor)
        if not going and not _are_calm(sensor, channel, series)[0]:
            first_s = calm_before()
            series = between(first_s, last_s)
    else:
        first_s = calm_before()
        last_s = _calm(sensor, channel, rows.filter(at_s__gt=end_s), LAST_S)
        series = between(first_s, last_s)

    since_s = going.began_s if going else first_s
    found = list(finding.excursions(series, sensor.limit, channel))
    if going:
        found = [_continued(going, series), *(each for each in found if each.began_s > first_s)]
    standing = [
        episode
        for episode in Episode.objects.raw(BEGUN_BETWEEN, [sensor.pk, since_s, last_s])
        if episode.kind in KINDS[channel] and (episode.began_s >= first_s or episode == going)
    ]
    if channel == "celsius":
        found += [each for each in finding.silences(series) if each.began_s < last_s]
        if last_s == LAST_S:
            _note_newest(sensor, series)
    reconcile(sensor, standing, found, because)


def _are_calm(sensor: Sensor, channel: Channel, series: Series) -> Flags:
    is_calm = np.ones(len(series.at), dtype=bool)
    for kind, bound in finding.bounds(sensor.limit, channel).items():
        is_calm &= ~finding.outside(series, kind, bound)
    return is_calm


def _calm(sensor: Sensor, channel: Channel, outwards: QuerySet[Reading, Any], or_else: int) -> int:
    """The nearest instant within the limits. No episode beyond it can have changed."""
    count = 8
    while True:
        rows: Floats = fetch(outwards[:count])
        series = as_series(sensor, rows)
        is_calm = _are_calm(sensor, channel, series)
        if len(rows) == count:
            is_calm[-1] = False  # another reading of that instant may lie past the cut
        if is_calm.any():
            return int(series.at[is_calm.argmax()])
        if len(rows) < count:
            return or_else
        count *= 8


def _still_going(sensor: Sensor) -> Episode | None:
    """An open excursion, which new readings only extend: it need not be read from its start."""
    bounds = finding.bounds(sensor.limit, "celsius")
    if sensor.last_c is None or sensor.last_s is None:
        return None
    if bounds.get(Kind.COLD, -np.inf) <= sensor.last_c <= bounds.get(Kind.WARM, np.inf):
        return None
    if sensor.readings.filter(at_s=sensor.last_s, celsius__isnull=False).count() > 1:
        return None
    kind = Kind.WARM if sensor.last_c > bounds.get(Kind.WARM, np.inf) else Kind.COLD
    return sensor.episodes.filter(ended_s=None, kind=kind, bound=bounds[kind]).first()


def _continued(going: Episode, series: Series) -> Found:
    assert going.bound is not None and going.peak is not None
    rest, _ = next(finding.spells(series, going.kind, going.bound))
    worst = min if going.kind == Kind.COLD else max
    peak = worst(each for each in (going.peak, rest.peak) if each is not None)
    return rest._replace(began_s=going.began_s, raised_s=going.raised_s, peak=peak)


def _note_newest(sensor: Sensor, series: Series) -> None:
    sensor.last_s = sensor.last_c = sensor.due_s = None
    if len(series.at):
        sensor.last_s, sensor.last_c = int(series.at[-1]), float(series.high[-1])
        if not series.ends_run[-1]:
            sensor.due_s = sensor.last_s + int(series.holds[-1])
    sensor.save(update_fields=["last_s", "last_c", "due_s"])


def notice_silence() -> None:
    """For the schedule: a sensor that has died sends nothing that could raise its alert."""
    now_s = clock.now_s()
    told = Episode.objects.filter(sensor=OuterRef("pk"), kind=Kind.SILENT, ended_s=None)
    overdue = Sensor.objects.filter(~Exists(told), due_s__lt=now_s)
    for each in overdue:
        with transaction.atomic():
            sensor = locked(each)
            if overdue.filter(pk=sensor.pk).exists() and sensor.last_s and sensor.due_s:
                silence = Found(Kind.SILENT.value, sensor.last_s, sensor.due_s, None, False)
                reconcile(sensor, [], [silence], is_overdue=True)


@transaction.atomic
def switch_off(sensor: Sensor) -> None:
    """Expect nothing more from a sensor until it next reports."""
    sensor = locked(sensor)
    if sensor.last_s is not None:
        sensor.readings.filter(at_s=sensor.last_s).update(ends_run=True)
        judge(sensor, "celsius", sensor.last_s, LAST_S, "The sensor was switched off on purpose.")


def judge_again(run: Run, sensors: list[int]) -> dict[str, str]:
    """A job, after a limit or a sensor's settings have changed."""
    link = {}
    for done, sensor in enumerate(Sensor.objects.filter(pk__in=sensors)):
        run.progress(done / len(sensors), sensor.name)
        with transaction.atomic():
            because = "The sensor's limit or settings were changed."
            judge(locked(sensor), "celsius", because=because)
            judge(locked(sensor), "humidity", because=because)
        link = {"url": sensor.get_absolute_url()}
    return link
