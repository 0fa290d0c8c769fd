"""Changing what belongs to a sensor: in one transaction, or in many that keep nobody waiting."""

from collections.abc import Callable, Iterable
from functools import partial

from django.db import transaction
from django.db.models import F

from expert.site.steps import Change, in_steps
from traceability.coldchain.models import Sensor

MAX_PLANS = 5


def locked(sensor: Sensor) -> Sensor:
    """One batch at a time for a sensor, or two copies of a reading could both seem new."""
    Sensor.objects.filter(pk=sensor.pk).update(revision=F("revision") + 1)
    return _fresh(sensor)


def _fresh(sensor: Sensor) -> Sensor:
    return Sensor.objects.select_related("limit", "organisation").get(pk=sensor.pk)


def follow(sensor: Sensor, plan: Callable[[Sensor], Iterable[Change]]) -> None:
    """Plan the changes with no lock, and again if anything else touches the sensor meanwhile."""
    for _ in range(MAX_PLANS):
        sensor = _fresh(sensor)
        if in_steps(plan(sensor), partial(_is_untouched, sensor)):
            return
    with transaction.atomic():
        in_steps(plan(locked(sensor)))


def _is_untouched(sensor: Sensor) -> bool:
    """It also takes the lock."""
    same = Sensor.objects.filter(pk=sensor.pk, revision=sensor.revision)
    sensor.revision += 1
    return bool(same.update(revision=sensor.revision))
