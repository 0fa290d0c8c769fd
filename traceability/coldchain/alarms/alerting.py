"""One alert for each episode, kept through every change to its times."""

from collections import defaultdict, deque
from collections.abc import Iterable
from math import inf

from django.urls import reverse
from django.utils import timezone

from expert.alerts.models import Alert
from expert.alerts.raising import raise_alert, withdraw
from traceability.coldchain.alarms.finding import Found, Kind, in_words
from traceability.coldchain.clock import now_s, period, written
from traceability.coldchain.models import Episode, Sensor
from traceability.pages.acting import zone_of

DISPROVED = "Readings that came later, or a correction, show that it did not happen as reported."
MERGED = "Later readings show it to be part of an earlier alert, which still stands."


def reconcile(
    sensor: Sensor,
    standing: Iterable[Episode],
    found: Iterable[Found],
    because: str = DISPROVED,
    *,
    is_overdue: bool = False,
) -> None:
    """What overlaps a standing episode is that episode. One that nothing overlaps is withdrawn."""
    waiting: defaultdict[str, deque[Episode]] = defaultdict(deque)
    for episode in standing:
        waiting[episode.kind].append(episode)
    for each in sorted(found, key=lambda each: each.began_s):
        queue, same = waiting[each.kind], []
        while queue and _last_s(queue[0]) < each.began_s:
            _withdraw(queue.popleft(), because)
        # Only the schedule begins an open silence: old readings may still be on their way.
        is_to_come = each.kind == Kind.SILENT and each.ended_s is None and not is_overdue
        if is_to_come and each.raised_s >= now_s():
            continue
        while queue and queue[0].began_s <= _last_s(each):
            same.append(queue.popleft())
        if same:
            _revise(sensor, same[0], each)
        elif not is_to_come:
            _raise(sensor, each)
        for episode in same[1:]:
            _withdraw(episode, MERGED)
    for queue in waiting.values():
        for episode in queue:
            _withdraw(episode, because)


def _last_s(episode: Episode | Found) -> float:
    """The reading that ends an episode is no part of it."""
    return inf if episode.ended_s is None else episode.ended_s - episode.recovered


def _raise(sensor: Sensor, found: Found) -> None:
    episode = Episode.objects.create(sensor=sensor, **found._asdict())
    title = f"{Kind(found.kind).label}: {sensor}"
    link = reverse("coldchain:episode", args=[sensor.pk, episode.pk])
    episode.alert = raise_alert(
        sensor.organisation, f"cold-chain:{episode.pk}", title, _text(sensor, found), link
    )
    episode.save(update_fields=["alert"])


def _revise(sensor: Sensor, episode: Episode, found: Found) -> None:
    if tuple(getattr(episode, name) for name in Found._fields) != found:
        Episode.objects.filter(pk=episode.pk).update(**found._asdict())
        Alert.objects.filter(pk=episode.alert_id or 0).update(text=_text(sensor, found))


def _withdraw(episode: Episode, because: str) -> None:
    if episode.alert:
        withdraw(episode.alert, because)
    episode.delete()


def _text(sensor: Sensor, found: Found) -> str:
    with timezone.override(zone_of(sensor.organisation)):
        return account(found)


def account(episode: Episode | Found) -> str:
    began = written(episode.began_s)
    if episode.ended_s is None:
        when = f"since {began}"
    elif episode.ended_s == episode.began_s:
        when = f"at {began}"
    else:
        when = f"from {period(episode.began_s, episode.ended_s)}"
    if episode.kind == Kind.SILENT:
        return f"No temperature was reported {when}. That time is unknown, not within limits."
    is_cut = episode.ended_s is not None and not episode.recovered
    return (
        in_words(episode.kind, episode.bound, when, episode.peak)
        + " No reading shows when it ended." * is_cut
        + " A sensor usually measures the air: set the goods aside and check them with a probe."
    )
