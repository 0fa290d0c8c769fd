"""Storing a logger's file, and taking it back.

Its readings are written in short transactions, hidden. One small write then makes them all count,
and the alerts follow. Whatever a crash leaves undone, `finish_interrupted` does or removes.
"""

import zlib
from collections.abc import Callable, Iterable, Sequence
from datetime import timedelta
from functools import partial
from math import isnan
from typing import Any

import numpy as np
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from expert.accounts.models import User
from expert.errors import InputError, NeedsAnswer
from expert.site.steps import in_steps
from expert.tables.words import quoted
from traceability.coldchain import clock, readings
from traceability.coldchain.alarms import Changed, judge_in_steps
from traceability.coldchain.intake import Twin, match
from traceability.coldchain.locks import locked
from traceability.coldchain.loggers.recordings import Recording
from traceability.coldchain.models import NAME_LENGTH, LoggerFile, Reading, Sensor
from traceability.coldchain.readings import ROUNDING, Sample
from traceability.coldchain.sensors import ask_for_limit
from traceability.records.catalogue import batches

State = LoggerFile.State
ROWS_AT_ONCE = 2000
# By then, whoever began the work has died.
ABANDONED_AFTER, UNSETTLED_AFTER = timedelta(hours=1), timedelta(minutes=2)


def stored_files(sensor: Sensor) -> QuerySet[LoggerFile]:
    return sensor.files.filter(state=State.STORED).defer("samples")


def _packed(samples: Sequence[Sample]) -> bytes:
    return zlib.compress(np.array([sample[:4] for sample in samples], dtype="<f8").tobytes(), 1)


def samples_of(file: LoggerFile) -> list[Sample]:
    rows = np.frombuffer(zlib.decompress(file.samples), dtype="<f8").reshape(-1, 4).tolist()
    samples = []
    for at_s, *values, holds_s in rows:
        celsius, humidity = (None if isnan(value) else value for value in values)
        sample = Sample(int(at_s), celsius, humidity, is_logged=True, file_id=file.pk)
        samples.append(sample.as_summary() if holds_s == 0 else sample)
    return samples


def import_recording(
    sensor: Sensor,
    recording: Recording,
    by: User | None = None,
    replace: bool = False,
    on_storing: Callable[..., None] = lambda **outcome: None,
) -> dict[str, Any]:
    """With `replace`, earlier files that it contradicts are withdrawn; without, that is asked.

    `on_storing` is given the outcome inside the transaction that stores.
    """
    while recording.rows:
        before = set(stored_files(sensor))
        new, replaced = _new_samples(sensor, recording, replace)
        if not (new or replaced) and any(each.checksum == recording.checksum for each in before):
            _settle(stored_files(sensor))
            break
        outcome, file = _outcome(recording, new, replaced), _describe(sensor, recording, by)
        writing = sensor.files.filter(pk=file.pk, state=State.WRITING)
        try:
            _write_hidden(file, new, writing.exists)
            with transaction.atomic():
                sensor = locked(sensor)
                # If the sensor's files changed meanwhile, what is new must be found again.
                if set(stored_files(sensor)) == before and writing.update(state=State.STORED):
                    _mark_withdrawn(replaced, by)
                    ask_for_limit(sensor)
                    on_storing(**outcome)
                    return outcome
        finally:
            writing.update(state=State.ABANDONED)
            _settle(sensor.files.filter(pk__in=[file.pk, *(each.pk for each in replaced)]))
    on_storing(**(outcome := _outcome(recording, [], [])))
    return outcome


def _describe(sensor: Sensor, recording: Recording, by: User | None) -> LoggerFile:
    times = [sample.at_s for sample in recording.samples]
    return sensor.files.create(
        name=recording.name[-NAME_LENGTH:],
        checksum=recording.checksum,
        opening=recording.opening,
        samples=_packed(recording.samples),
        count=len(recording.rows),
        first_s=min(times),
        last_s=max(times),
        added_by=by,
    )


def _write_hidden(file: LoggerFile, new: list[Sample], may_go_on: Callable[[], bool]) -> None:
    def write(some: list[Sample]) -> None:
        readings.insert(file.sensor, [Sample._make((*each[:-1], file.pk)) for each in some])

    in_order = sorted(new, key=lambda each: each.at_s)
    in_steps((partial(write, some) for some in batches(in_order, ROWS_AT_ONCE)), may_go_on)


def _new_samples(
    sensor: Sensor, recording: Recording, replace: bool
) -> tuple[list[Sample], list[LoggerFile]]:
    """Those that are not stored yet, once the files that it replaces are gone."""
    replaced: list[LoggerFile] = []
    while True:
        gone = {file.pk for file in replaced}
        others = stored_files(sensor).exclude(pk__in=gone)
        new, _, clashes = match(sensor, recording.samples, ROUNDING, gone)
        if live := [clash for clash in clashes if clash.stored.file_id is None]:
            advice = "Check the sensor's name, the time zone and the unit."
            raise InputError(f"{_contradiction(sensor, live[0])} {advice}")
        reread = [f for f in others.filter(opening=recording.opening) if _differs(f, recording)]
        wrong = reread or list(
            others.filter(pk__in={clash.stored.file_id or 0 for clash in clashes})
        )
        if not wrong:
            return new, replaced
        if not replace:
            why = (
                "This file is stored already, but with other times or temperatures: it was read "
                "in another zone, unit, order of dates or column, or it has been edited."
            ) * bool(reread)
            why += f" {_contradiction(sensor, clashes[0])}" if clashes else ""
            listed = ", ".join(quoted(file.name) for file in wrong[:5])
            raise NeedsAnswer("replace", f"{why.strip()} Should this one replace {listed}?")
        replaced += wrong
        for file in wrong:
            _hand_over(file, replaced)


def _differs(file: LoggerFile, recording: Recording) -> bool:
    """A later export of one recording only adds to its end."""
    earlier = samples_of(file)[: file.count]
    return any(old[:2] != new[:2] for old, new in zip(earlier, recording.rows, strict=False))


def _contradiction(sensor: Sensor, clash: Twin) -> str:
    return (
        f"{clock.written(clash.sample.at_s)} has two temperatures for “{sensor}”: "
        f"{clash.stored.celsius:g} and {clash.sample.celsius:g} °C."
    )


def _outcome(
    recording: Recording, new: Sequence[Sample], replaced: Sequence[LoggerFile]
) -> dict[str, Any]:
    """The lowest and highest are of the file's rows, whether or not they were new."""
    rows = recording.rows
    degrees = [sample.celsius for sample in rows if sample.celsius is not None]
    stored = sum(not s.is_summary and (s.celsius is not None or not degrees) for s in new)
    times = [sample.at_s for sample in rows]
    if rows:
        summary = (
            f"Stored {stored:,} readings; {len(rows) - stored:,} were already there. "
            f"They run from {clock.period(min(times), max(times))}"
            + (f", between {min(degrees):g} and {max(degrees):g} °C." if degrees else ".")
        )
    else:
        summary = "The file has no data, so it shows nothing about how the goods were kept."
    return {
        "stored": stored,
        "duplicates": len(rows) - stored,
        "min_c": min(degrees, default=None),
        "max_c": max(degrees, default=None),
        "peaks_c": sorted({peak.celsius for peak in recording.peaks if peak.celsius is not None}),
        "first": clock.moment(min(times)).isoformat() if times else None,
        "last": clock.moment(max(times)).isoformat() if times else None,
        "summary": summary,
        "notes": [*recording.notes, *(f"It replaces {quoted(file.name)}." for file in replaced)],
    }


def withdraw_file(file: LoggerFile, by: User | None = None) -> None:
    """Readings that another file, an event or the device also gave are kept."""
    sensor = file.sensor
    while file in (before := set(stored_files(sensor))):
        _hand_over(file, [file])
        with transaction.atomic():
            if set(stored_files(locked(sensor))) == before:
                _mark_withdrawn([file], by)
    _settle(sensor.files.filter(pk=file.pk))


def _hand_over(file: LoggerFile, going: Sequence[LoggerFile]) -> None:
    """Give each of its readings to a file that stays, if one also has it."""
    sensor = file.sensor
    others = stored_files(sensor).filter(first_s__lte=file.last_s, last_s__gte=file.first_s)
    for other in others.exclude(pk__in=[each.pk for each in going]):
        repeats = match(sensor, samples_of(other), ROUNDING).repeats
        shared = [twin.pk for twin in repeats if twin.stored.file_id == file.pk]
        rows = Reading.with_hidden.filter(file=file)
        in_steps(partial(rows.filter(pk__in=some).update, file=other) for some in batches(shared))


def _mark_withdrawn(files: Iterable[LoggerFile], by: User | None) -> None:
    LoggerFile.objects.filter(pk__in=[file.pk for file in files]).update(
        state=State.WITHDRAWN, is_settled=False, withdrawn_by=by, withdrawn_at=timezone.now()
    )


def _settle(files: QuerySet[LoggerFile]) -> None:
    """Bring the alerts into line with each file's state, and delete readings that do not count."""
    unsettled = files.filter(is_settled=False).exclude(state=State.WRITING)
    for file in unsettled.defer("samples").order_by("pk"):
        unchanged = LoggerFile.objects.filter(pk=file.pk, state=file.state)
        changed = Changed(file.first_s, file.last_s)
        if file.state == State.STORED:
            judge_in_steps(file.sensor, changed)
            unchanged.update(is_settled=True)
        elif file.state == State.WITHDRAWN:
            because = f"The logger's file {quoted(file.name)} was withdrawn."
            judge_in_steps(file.sensor, changed._replace(because=because))
            _delete_readings(file)
            unchanged.update(is_settled=True, samples=b"")
        else:
            _delete_readings(file)
            unchanged.delete()


def _delete_readings(file: LoggerFile) -> None:
    rows = Reading.with_hidden.filter(file=file)
    period = rows.filter(sensor=file.sensor_id, at_s__range=(file.first_s, file.last_s))
    pks = list(period.values_list("pk", flat=True))
    in_steps(rows.filter(pk__in=some).delete for some in batches(pks))


def finish_interrupted() -> None:
    now, files = timezone.now(), LoggerFile.objects.filter(is_settled=False)
    if files.exists():
        stale = files.filter(state=State.WRITING, added_at__lt=now - ABANDONED_AFTER)
        stale.update(state=State.ABANDONED)
        _settle(files.filter(added_at__lt=now - UNSETTLED_AFTER))
