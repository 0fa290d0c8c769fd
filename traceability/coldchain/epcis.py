"""What trace events mean to the cold chain: readings, fitted sensors, and goods that move.

Readings belong to the event's goods, or else to its place.
"""

import json
import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from contextlib import suppress
from functools import cache, partial
from hashlib import sha256
from typing import Any, NamedTuple

from django.db.models import Max, Min

from expert.accounts.models import Organisation
from expert.errors import InputError
from traceability.coldchain import clock, files, holds, readings, sensors
from traceability.coldchain.alarms import Changed, judge
from traceability.coldchain.intake import MAX_REJECTED, match, reject_message, store_readings
from traceability.coldchain.locks import locked
from traceability.coldchain.models import Placement, Reading, Sensor
from traceability.coldchain.readings import ROUNDING, Sample
from traceability.coldchain.sensors import CHECKS
from traceability.records import identifiers
from traceability.records.catalogue import batches
from traceability.records.models import Event, Line
from traceability.records.times import instant
from traceability.records.vocabulary import FITTED, SENSOR_ELEMENTS
from traceability.tracing.nesting import ENTERING

VOCABULARY = re.compile(r"(?:gs1:|https://(?:ref\.)?gs1\.org/voc/)?(?:MT-|SensorAlertType-)?")
USED = ("Temperature", "RelativeHumidity")
ALARMS_USED = (*USED, "AbsoluteHumidity", "")
EXTREMES, AVERAGES = ("minValue", "maxValue"), ("meanValue", "percValue")


class OtherQuantity(InputError):
    """It is listed, but nothing went wrong that anyone need be told of."""


class Reports(NamedTuple):
    by_device: dict[str, list[Sample]]
    faults: list[InputError]


def follow_events(
    firm: Organisation, events: list[Event], lines: list[Line], cancelled: list[Event], **_: Any
) -> None:
    """Receives `after_storing`."""
    _store_reports(firm, [e for e in events if not e.void and SENSOR_ELEMENTS in e.document], lines)
    # The right readings went in before the wrong ones go, so that an alert true of both stands.
    for some in batches([event for event in cancelled if SENSOR_ELEMENTS in event.document]):
        _take_back(some)
    if (events or cancelled) and Sensor.objects.filter(organisation=firm).exists():
        groups = {line.group for line in lines}
        for some in batches(cancelled):
            groups.update(Line.objects.filter(event__in=some).values_list("group", flat=True))
        _follow_fittings(firm, groups - {""})
        holds.update_firm(firm, min(clock.seconds(event.at) for event in (*events, *cancelled)))


def follow_merge(firm: Organisation, old: str, new: str, **_: Any) -> None:
    """Receives `lot_merged`."""
    Placement.objects.filter(sensor__organisation=firm, where=old).update(where=new)


def _follow_fittings(firm: Organisation, groups: Collection[str]) -> None:
    devices = Sensor.objects.filter(organisation=firm).exclude(uri="")
    lines = Line.objects.filter(organisation=firm, uri__in=devices.values("uri"), role__in=ENTERING)
    put_in = lines.values_list("uri", "group") if groups else []
    for some in batches({uri for uri, group in put_in if group in groups}):
        for sensor in devices.filter(uri__in=some):
            sensors.follow_fittings(sensor)


def _store_reports(firm: Organisation, events: list[Event], lines: list[Line]) -> None:
    if not events:
        return
    goods = defaultdict(set)
    for line in lines:
        goods[line.event_id].add(line.uri)
    sensor_for = cache(partial(_sensor, firm))
    by_sensor: defaultdict[Sensor, list[Sample]] = defaultdict(list)
    placements, with_goods, rejected = [], set(), []
    for event in events:
        named = sorted(goods[event.pk] - {""})
        by_device, faults = _read(event)
        for device, found in by_device.items():
            sensor = sensor_for(device, () if device else tuple(named or _place(event)))
            by_sensor[sensor] += found
            # An event may name the device itself as the thing observed.
            if subjects := [uri for uri in named if uri != sensor.uri]:
                with_goods.add(sensor)
            times = [sample.at_s for sample in found]
            period = {"start_s": min(times), "end_s": max(times) + 1}
            placements += [
                Placement(sensor=sensor, where=where, event=event, **period)
                for where in subjects or _place(event)
            ]
        if faults:
            rejected.append((event, faults))
    Placement.objects.bulk_create(placements, batch_size=2000)
    for sensor, found in by_sensor.items():
        sensors.adopt_limit(sensor)
        if sensor in with_goods and sensor.needs_limit and sensor.limit is None:
            sensors.stand_in_limit(sensor)
        store_readings(sensor, found)
        holds.update(sensor, min(s.at_s for s in found), max(s.at_s for s in found))
    for event, faults in rejected[-MAX_REJECTED:]:
        faults.sort(key=lambda fault: isinstance(fault, OtherQuantity))
        reason = " ".join(list(dict.fromkeys(map(str, faults)))[:10])
        origin, content = f"Trace event: {event}", json.dumps(event.body[SENSOR_ELEMENTS])
        reject_message(firm, origin, content, reason, not isinstance(faults[0], OtherQuantity))


def _take_back(wrong: list[Event]) -> None:
    placed = Placement.objects.filter(event__in=wrong)
    periods = placed.order_by("sensor").values_list("sensor").annotate(Min("start_s"), Max("end_s"))
    for pk, start_s, end_s in list(periods):
        sensor = locked(Sensor(pk=pk))
        placed.filter(sensor=sensor).delete()
        Reading.objects.filter(sensor=sensor, event__in=wrong).delete()
        # Another event or a file may have brought the same readings, which counted as repeats.
        others = sensor.placements.filter(event__void=False, start_s__lt=end_s, end_s__gt=start_s)
        again = []
        for event in Event.objects.filter(pk__in=others.values("event")):
            for device, found in _read(event).by_device.items():
                if device == sensor.uri or (not device and _is_subject(sensor, event)):
                    again += found
        for file in files.stored_files(sensor).filter(first_s__lte=end_s, last_s__gte=start_s):
            again += files.samples_of(file)
        if again := [sample for sample in again if start_s <= sample.at_s <= end_s]:
            readings.insert(sensor, match(sensor, again, ROUNDING).new)
        judge(sensor, Changed(start_s, end_s))
        holds.update(sensor, start_s, end_s)


def _is_subject(sensor: Sensor, event: Event) -> bool:
    return sensor.uri.startswith(CHECKS) or event.lines.filter(uri=sensor.uri).exists()


def _place(event: Event) -> list[str]:
    place = event.body.get("readPoint") or event.body.get("bizLocation")
    return [identifiers.canonical(str(place["id"])) if place else ""]


def _sensor(firm: Organisation, device: str, subjects: tuple[str, ...]) -> Sensor:
    """With no device named, the checks of one set of goods or one place count as one sensor."""
    if len(subjects) == 1:
        fitted = Line.objects.filter(organisation=firm, group__startswith=FITTED, role__in=ENTERING)
        device = subjects[0] if fitted.filter(uri=subjects[0], void=False).exists() else ""
    digest = sha256((device or " ".join(subjects)).encode()).hexdigest()
    uri = device or CHECKS + digest
    if known := Sensor.objects.filter(organisation=firm, uri=uri).first():
        return known
    name = identifiers.short(device) if device else f"Checks of {identifiers.short(subjects[0])}"
    name = "".join(filter(str.isprintable, name))[:150]
    is_taken = Sensor.objects.filter(organisation=firm, name=name.strip()).exists()
    return sensors.sensor_named(firm, f"{name} {digest[:8]}" if is_taken or not name else name, uri)


def _objects(value: Any) -> list[dict[str, Any]]:
    return [each for each in value if isinstance(each, dict)] if isinstance(value, list) else []


def _read(event: Event) -> Reports:
    """Each report gives samples or a fault. The event itself is valid, so it is not refused."""
    by_device, faults = defaultdict(list), []
    for element in _objects(event.body.get(SENSOR_ELEMENTS)):
        shared = _objects([element.get("sensorMetadata")])
        for own in _objects(element.get("sensorReport")):
            report = (shared[0] if shared else {}) | own
            try:
                for sample in _samples(report, event):
                    by_device[_device(report)].append(sample)
            except InputError as mistake:
                faults.append(mistake)
    if checks := by_device.get(""):
        # Someone with a probe promises no next reading.
        last_s = max(sample.at_s for sample in checks)
        by_device[""] = [s._replace(ends_run=s.ends_run or s.at_s == last_s) for s in checks]
    return Reports(by_device, faults)


def _device(report: dict[str, Any]) -> str:
    device = str(report.get("deviceID") or "")
    with suppress(InputError):
        return identifiers.canonical(device)
    return "".join(filter(str.isprintable, device))[: identifiers.MAX_LENGTH]


def _term(value: Any) -> str:
    return VOCABULARY.sub("", str(value or ""), count=1)[:100]


def _samples(report: dict[str, Any], event: Event) -> Iterator[Sample]:
    """A summary or an alarm can prove a breach, but nothing about any given minute."""
    quantity, exception = _term(report.get("type")), _term(report.get("exception"))

    def sample(is_summary: bool, **values: Any) -> Sample:
        given = (report.get("endTime") if is_summary else None) or report.get("time")
        at = instant(str(given)) if given else event.at
        at_s = readings.check_time(clock.seconds(at), clock.seconds(event.recorded_at))
        made = Sample(at_s, None, event_id=event.pk, is_logged=True)._replace(**values)
        return made.as_summary() if is_summary else made

    if exception == "ERROR_CONDITION":
        raise InputError("The sensor reported an error in place of a reading.")
    if exception == "ALARM_CONDITION" and report.get("booleanValue") is not False:
        if quantity not in ALARMS_USED:
            raise InputError(f"The device raised an alarm about {quantity}, which is not followed.")
        yield sample(True, alarm=1)
    names = [name for name in ("value", *EXTREMES, *AVERAGES) if report.get(name) is not None]
    if set(EXTREMES) <= set(names):
        names = [name for name in names if name not in AVERAGES]  # they lie between the two
    if quantity not in USED and (names or not exception):
        raise OtherQuantity(f"{quantity or 'A report'} is not a temperature or relative humidity.")
    if not names and exception != "ALARM_CONDITION":
        raise InputError(f"A report of {quantity or 'an exception'} has no value, extreme or mean.")
    for name in names:
        if quantity == "Temperature":
            celsius = readings.in_celsius(report[name], str(report.get("uom") or "")[:10])
            yield sample(name != "value", celsius=celsius)
        else:
            yield sample(name != "value", humidity=readings.in_percent(report[name]))
