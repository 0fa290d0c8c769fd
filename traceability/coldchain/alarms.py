"""Keeping a sensor's episodes in line with its readings, and telling people of them."""

from collections import defaultdict, deque
from collections.abc import Collection, Iterable, Iterator
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from expert.alerts.alerts import raise_alert, withdraw
from expert.alerts.models import Alert
from expert.site.steps import Change
from traceability.coldchain import episodes, holds
from traceability.coldchain.clock import FIRST_S, HOUR, LAST_S, now_s
from traceability.coldchain.episodes import Found, Kind, account, bounds, last_s, outside
from traceability.coldchain.locks import follow, locked
from traceability.coldchain.models import Episode, Reading, Sensor
from traceability.coldchain.readings import (
    CHANNELS,
    MAX_LOGGER_GAP_S,
    NEIGHBOURS,
    Channel,
    Series,
    fetch,
    load_between,
    readings_of,
)
from traceability.pages.access import zone_of

DISPROVED = "Readings that came later, or a correction, show that it did not happen as reported."
ABSORBED = "Later readings show it to be part of another alert, which still stands."
WORSENED = "It has grown worse, and a newer alert takes its place."
KINDS = {"celsius": (Kind.WARM, Kind.COLD), "humidity": (Kind.DAMP,), "alarm": (Kind.ALARM,)}
# In °C, or in points of humidity.
WORSE_BY: dict[str, float] = {Kind.WARM: 2, Kind.COLD: 2, Kind.DAMP: 5}


class Changed(NamedTuple):
    """Where a sensor's readings have changed, and what to say of an alert that this disproves."""

    start_s: int = FIRST_S
    end_s: int = LAST_S
    because: str = DISPROVED
    channels: Collection[Channel] = CHANNELS
    # Only the schedule begins an open silence: old readings may still be on their way.
    is_overdue: bool = False


def judge(sensor: Sensor, changed: Changed) -> None:
    """For a `locked` sensor."""
    touched = [change() for change in list(_plan(sensor, changed))]
    for change in holds.plan(sensor, [each for each in touched if isinstance(each, Episode)]):
        change()


def judge_in_steps(sensor: Sensor, changed: Changed) -> None:
    """For any number of readings. If it is cut short, calling it again finishes the work."""
    follow(sensor, partial(_plan, changed=changed))
    # A logger's run of readings outside a limit may go on from hours before the change.
    reach_s = episodes.reach_s(sensor) + MAX_LOGGER_GAP_S
    holds.update(sensor, changed.start_s - reach_s, changed.end_s + reach_s)


def recheck(sensor: Sensor) -> None:
    judge_in_steps(sensor, Changed(because="The sensor's limit or settings were changed."))


def find_silent_sensors() -> None:
    """For the schedule: a sensor that has died sends nothing that could raise its alert."""
    told = Episode.objects.filter(sensor=OuterRef("pk"), kind=Kind.SILENT, ended_s=None)
    for each in Sensor.objects.filter(~Exists(told), due_s__lt=now_s()):
        with transaction.atomic():
            if (sensor := locked(each)).last_s is not None:
                judge(sensor, Changed(sensor.last_s, channels=[_watched(sensor)], is_overdue=True))


@transaction.atomic
def switch_off(sensor: Sensor) -> None:
    """Expect nothing more from a sensor until it next reports."""
    sensor = locked(sensor)
    for at_s, *_ in readings_of(sensor, _watched(sensor)).exclude(holds_s=0).reverse()[:1]:
        sensor.readings.filter(at_s=at_s).update(ends_run=True)
        judge(sensor, Changed(at_s, LAST_S, "The sensor was switched off on purpose."))


def _watched(sensor: Sensor) -> Channel:
    """What it falls silent in. Humidity that keeps coming must not hide a dead thermometer."""
    return "humidity" if sensor.last_c is None else "celsius"


def _plan(sensor: Sensor, changed: Changed) -> Iterator[Change]:
    """Each change gives back its episode if that may now reach other lots."""
    was_watched, known_s = _watched(sensor), sensor.last_s
    _find_newest(sensor, changed.channels)
    if _watched(sensor) != was_watched and known_s is not None:
        changed = changed._replace(start_s=FIRST_S, end_s=LAST_S, channels=CHANNELS)
    for channel in changed.channels:
        is_watched = channel == _watched(sensor)
        if not (is_watched or bounds(sensor.limit, channel) or changed.start_s == FIRST_S):
            continue
        near = _window(sensor, channel, changed.start_s, changed.end_s)
        series, summaries = load_between(sensor, channel, *near.read)
        standing = list(sensor.episodes.during(near.start_s, near.end_s))
        ours = [episode for episode in standing if episode.kind in KINDS[channel]]
        is_appended = is_watched and known_s is not None and changed.start_s > known_s
        may_continue = is_appended and len(ours) == 1 and not len(summaries.at)
        if may_continue and (longer := _continued(ours[0], series, changed.start_s)):
            yield partial(_revise, ours[0], longer, changed)
        elif ours or not _are_calm(sensor, channel, series, summaries):
            yield from _reconcile(sensor, *_excursions(sensor, channel, changed), changed)
        if is_watched:
            found = [each for each in episodes.silences(series) if near.holds(each)]
            told = [each for each in standing if each.kind == Kind.SILENT and near.holds(each)]
            yield from _reconcile(sensor, told, found, changed)
            if near.end_s == LAST_S:
                sensor.due_s = next((each.raised_s for each in found if each.ended_s is None), None)
    yield partial(sensor.save, update_fields=["last_s", "last_c", "due_s"])


def _find_newest(sensor: Sensor, channels: Collection[Channel]) -> None:
    if "celsius" in channels:
        newest = fetch(readings_of(sensor, "celsius").order_by("-at_s", "-celsius")[:1])
        sensor.last_s, sensor.last_c = None, None
        if len(newest):
            sensor.last_s, sensor.last_c = int(newest[0, 0]), float(newest[0, 1])
    if "humidity" in channels and sensor.last_c is None:
        newest = fetch(readings_of(sensor, "humidity").reverse()[:1])
        sensor.last_s = int(newest[0, 0]) if len(newest) else None


class Window(NamedTuple):
    """All that a change can affect, and the wider period that must be `read` to judge that."""

    start_s: int
    end_s: int
    read: tuple[int, int]

    def holds(self, silence: Episode | Found) -> bool:
        return self.start_s <= silence.began_s < self.end_s


def _window(
    sensor: Sensor, channel: Channel, start_s: int, end_s: int, whole_spells: bool = False
) -> Window:
    if channel == "alarm":
        return Window(start_s, end_s, (start_s, end_s))
    rows = readings_of(sensor, channel).exclude(holds_s=0)
    calm_within = bounds(sensor.limit, channel) if whole_spells else {}
    first_s, from_s = _edge(rows.filter(at_s__lt=start_s).reverse(), calm_within, FIRST_S)
    final_s, to_s = _edge(rows.filter(at_s__gt=end_s), calm_within, LAST_S)
    return Window(first_s, final_s, (from_s, to_s))


def _edge(
    outwards: QuerySet[Reading, Any], limits: dict[str, float], end_s: int
) -> tuple[int, int]:
    """The nearest instant within the limits past NEIGHBOURS others, and one as far again."""
    count = 4 * NEIGHBOURS
    while True:
        at, values = fetch(outwards[:count]).T[:2]
        is_out = np.zeros(len(at), dtype=bool)
        for kind, bound in limits.items():
            is_out |= episodes.is_outside(values, values, kind, bound)
        instants = at[np.diff(at, prepend=np.nan) != 0]
        calm = NEIGHBOURS + np.flatnonzero(~np.isin(instants[NEIGHBOURS:], at[is_out]))
        if len(calm) and calm[0] + NEIGHBOURS < len(instants):
            return int(instants[calm[0]]), int(instants[calm[0] + NEIGHBOURS])
        if len(at) < count:
            return end_s, end_s
        count *= 8


def _are_calm(sensor: Sensor, channel: Channel, *every: Series) -> bool:
    limits = bounds(sensor.limit, channel).items()
    return not any(outside(series, *limit).any() for series in every for limit in limits)


def _excursions(
    sensor: Sensor, channel: Channel, changed: Changed
) -> tuple[list[Episode], list[Found]]:
    """Those that stand, and those that the readings show, wherever the two could differ."""
    reach_s = episodes.reach_s(sensor)
    spells = _window(sensor, channel, changed.start_s, changed.end_s, whole_spells=True)
    start_s, end_s = spells.start_s - reach_s, spells.end_s + reach_s
    standing = list(sensor.episodes.during(start_s, end_s).filter(kind__in=KINDS[channel]))
    first_s = min([start_s, *(episode.began_s for episode in standing)])
    final_s = max([end_s, *(episode.ended_s or LAST_S for episode in standing)])
    wide = _window(sensor, channel, first_s - reach_s, final_s + reach_s, whole_spells=True)
    found = episodes.excursions(sensor, channel, *load_between(sensor, channel, *wide.read))
    return standing, [
        each for each in found if each.began_s <= end_s and (each.ended_s or LAST_S) >= start_s
    ]


def _continued(going: Episode, series: Series, new_s: int) -> Found | None:
    """An open excursion that readings from `new_s` only extend: it need not be read again."""
    limit = going.sensor.limit
    limits = bounds(limit, _watched(going.sensor))
    if limit is None or limits.get(going.kind) != going.bound or not len(series.at):
        return None
    if going.ended_s is not None or going.spells > 1 or going.outside_s < limit.delay_s:
        return None
    for kind, bound in limits.items():
        if (series.stops | (outside(series, kind, bound) != (kind == going.kind))).any():
            return None
    known_s = series.at[series.at < new_s].max(initial=series.at[0])
    peaks = [going.peak, *episodes.extremes(series, going.kind).tolist()]
    return _as_found(going)._replace(
        peak=episodes.worst(going.kind, peaks),
        outside_s=going.outside_s + int(series.at[-1] - known_s),
    )


def _as_found(episode: Episode) -> Found:
    return Found._make(getattr(episode, name) for name in Found._fields)


def _reconcile(
    sensor: Sensor, standing: Iterable[Episode], found: Iterable[Found], changed: Changed
) -> Iterator[Change]:
    """What overlaps a standing episode is that episode. One that nothing overlaps is withdrawn."""
    waiting: defaultdict[str, deque[Episode]] = defaultdict(deque)
    for episode in standing:
        waiting[episode.kind].append(episode)
    for each in sorted(found, key=lambda each: each.began_s):
        queue, same = waiting[each.kind], []
        while queue and last_s(queue[0]) < each.began_s:
            yield partial(_withdraw, queue.popleft(), changed.because)
        is_to_come = each.kind == Kind.SILENT and each.ended_s is None
        if is_to_come and each.raised_s >= now_s():
            continue
        while queue and queue[0].began_s <= last_s(each):
            same.append(queue.popleft())
        if len(same) > 1:
            yield partial(_merge, same, each, changed)
        elif same and _as_found(same[0]) != each:
            yield partial(_revise, same[0], each, changed)
        elif not same and (changed.is_overdue or not is_to_come):
            yield partial(_raise, sensor, each)
    for queue in waiting.values():
        for episode in queue:
            yield partial(_withdraw, episode, changed.because)


def _raise(sensor: Sensor, found: Found) -> Episode:
    episode = Episode.objects.create(sensor=sensor, **found._asdict())
    _tell(episode, f"cold-chain:{episode.pk}", str(episode))
    return episode


def _tell(episode: Episode, key: str, title: str) -> None:
    firm, link = episode.sensor.organisation, episode.get_absolute_url()
    episode.alert = raise_alert(firm, key, title, _text(episode), link)
    episode.told_peak, episode.told_outside_s = episode.peak, episode.outside_s
    episode.save()


def _text(episode: Episode) -> str:
    with timezone.override(zone_of(episode.sensor.organisation)):
        return account(episode)


def _revise(episode: Episode, found: Found, changed: Changed) -> Episode | None:
    """An acknowledged alert keeps its words: they are the record of what was seen."""
    before = _as_found(episode)
    if episode.told_outside_s is None:
        episode.told_peak, episode.told_outside_s = episode.peak, found.outside_s
    for name, value in found._asdict().items():
        setattr(episode, name, value)
    unseen = Alert.objects.filter(pk=episode.alert_id or 0).open()
    is_seen = not unseen.select_for_update().exists()
    if _is_worse(episode, is_seen):
        unseen.update(withdrawn_at=timezone.now(), withdrawn_because=WORSENED)
        episode.holds_lots = True
        key = f"cold-chain:{episode.pk}:{episode.alert_id}"
        _tell(episode, key, f"{episode}{', and getting worse' * is_seen}")
        holds.renew(episode, changed.start_s)
        return episode
    if not is_seen:
        unseen.update(text=_text(episode))
        episode.told_outside_s = episode.outside_s
    episode.save()
    return None if before._replace(outside_s=found.outside_s) == found else episode


def _is_worse(episode: Episode, is_seen: bool) -> bool:
    """While nobody has acknowledged it, only a doubling is worth another e-mail."""
    if episode.kind not in WORSE_BY or episode.peak is None or episode.bound is None:
        return False
    told_peak = episode.peak if episode.told_peak is None else episode.told_peak
    told = abs(told_peak - episode.bound)
    rise = round(abs(episode.peak - episode.bound) - told, 3)
    if not is_seen:
        return rise >= max(WORSE_BY[episode.kind], told)
    told_s = episode.told_outside_s or 0
    return rise >= WORSE_BY[episode.kind] or episode.outside_s - told_s >= max(told_s, HOUR)


def _merge(same: list[Episode], found: Found, changed: Changed) -> Episode:
    """An alert that nobody has seen yet must not vanish into one that was acknowledged."""
    kept = min(same, key=lambda each: bool(each.alert and each.alert.acknowledged_at))
    for episode in same:
        if episode != kept:
            kept.holds.add(*episode.holds.all())
            _withdraw(episode, ABSORBED)
    _revise(kept, found, changed)
    return kept


def _withdraw(episode: Episode, because: str) -> None:
    for alert in episode.alerts():
        withdraw(alert, because)
    holds.let_go(episode, episode.holds.all(), because)
    episode.delete()
