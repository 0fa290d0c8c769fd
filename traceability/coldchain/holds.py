"""An excursion holds the lots that were there, until a probe check or a manager clears them."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from uuid import uuid4

from django.db import transaction
from django.db.models import prefetch_related_objects
from django.utils import timezone

from expert.accounts.models import Organisation, User
from expert.errors import InputError
from expert.site.charts import number_label
from expert.site.steps import Change
from traceability.coldchain import clock
from traceability.coldchain.episodes import Kind, account, bounds, is_outside
from traceability.coldchain.history.lots import visits_during
from traceability.coldchain.history.shipments import product_limits
from traceability.coldchain.locks import follow
from traceability.coldchain.models import Episode, Limit, ProbeCheck, Sensor
from traceability.holds.holds import lift, place_hold
from traceability.holds.models import Hold
from traceability.pages.access import zone_of
from traceability.records.viewers import Viewer

NOT_THERE = "The records now show that it was not exposed to that excursion."


def update(sensor: Sensor, start_s: int = clock.FIRST_S, end_s: int = clock.LAST_S) -> None:
    """After a change to where the sensor or the goods were in this period."""
    follow(sensor, lambda fresh: plan(fresh, list(fresh.episodes.during(start_s, end_s))))


def update_firm(firm: Organisation, since_s: int) -> None:
    reaching = Episode.objects.during(since_s, clock.LAST_S).exclude(kind=Kind.SILENT)
    reaching = reaching.filter(sensor__organisation=firm, holds_lots=True)
    for sensor in Sensor.objects.filter(pk__in=reaching.values("sensor")).order_by("pk"):
        update(sensor, since_s)


def plan(sensor: Sensor, episodes: Sequence[Episode]) -> Iterator[Change]:
    """A hold that was released stays with its episode, and so does not come back."""
    episodes = [each for each in episodes if each.kind != Kind.SILENT and each.holds_lots]
    if not episodes:
        return
    viewer = Viewer.of(sensor.organisation)
    visits = visits_during(viewer, sensor, episodes)
    limits = product_limits(viewer, visits.lots)
    prefetch_related_objects(episodes, "holds")
    for episode in episodes:
        exposed = {
            uri: periods[0][0]
            for uri, periods in visits.of(episode).items()
            if _is_too_much(episode, limits.get(uri))
        }
        held = list(episode.holds.all())
        if spared := [hold for hold in held if hold.uri not in exposed]:
            yield partial(let_go, episode, spared, NOT_THERE)
        for uri in sorted(exposed.keys() - {hold.uri for hold in held}):
            yield partial(_hold, episode, uri, exposed[uri])


def _is_too_much(episode: Episode, limit: Limit | None) -> bool:
    """Goods with a limit of their own may bear what the sensor's limit does not."""
    if limit is None or episode.kind == Kind.ALARM:
        return True
    bound = (bounds(limit, "celsius") | bounds(limit, "humidity")).get(episode.kind)
    return bound is not None and is_outside(episode.peak, episode.peak, episode.kind, bound)


def _hold(episode: Episode, uri: str, since_s: int) -> None:
    """One standing hold serves a sensor's later excursions of the same kind too."""
    earlier = episode.sensor.episodes.filter(kind=episode.kind, began_s__lte=episode.began_s)
    if standing := Hold.objects.filter(excursions__in=earlier, uri=uri, released_at=None).first():
        episode.holds.add(standing)
        return
    firm, since = episode.sensor.organisation, clock.moment(since_s)
    with timezone.override(zone_of(firm)):
        reason = f"{episode}. {account(episode)} Enter the check on the sensor's alert."
    episode.holds.add(*place_hold(firm, [uri], reason, key=f"excursion:{uuid4()}", since=since))


def let_go(episode: Episode, holds: Iterable[Hold], because: str) -> None:
    """One that another excursion or a failed probe check bears out still stands."""
    for hold in list(holds):
        episode.holds.remove(hold)
        if not (hold.excursions.exists() or hold.probe_checks.filter(has_passed=False).exists()):
            lift(hold.organisation, hold.key, because)


def renew(episode: Episode, since_s: int) -> None:
    """It has worsened, so a clearance no longer counts for the lots that were still there."""
    if released := list(episode.holds.exclude(released_at=None)):
        sensor = episode.sensor
        there = visits_during(Viewer.of(sensor.organisation), sensor, [episode]).of(episode)
        stayed = {uri for uri, periods in there.items() if periods[-1][1] >= since_s}
        episode.holds.remove(*(hold for hold in released if hold.uri in stayed))


def probe_limit(episode: Episode, hold: Hold) -> Limit | None:
    """What a probe check is judged by. None where it cannot clear the goods."""
    if hold.released_at or hold.rejected_at or episode.kind == Kind.DAMP:
        return None
    if hold.probe_checks.filter(has_passed=False).exists():
        return None
    own = product_limits(Viewer.of(hold.organisation), [hold.uri]).get(hold.uri)
    limit = own or episode.sensor.limit
    return limit if bounds(limit, "celsius") else None


@transaction.atomic
def record_probe_check(episode: Episode, hold: Hold, celsius: float, by: User) -> ProbeCheck:
    """Goods once found outside their limit are not cleared by cooling them and trying again."""
    hold = Hold.objects.select_for_update().get(pk=hold.pk)
    if (limit := probe_limit(episode, hold)) is None:
        raise InputError("A probe check cannot clear this hold now. See how it stands under Holds.")
    limits = bounds(limit, "celsius").items()
    has_passed = not any(is_outside(celsius, celsius, kind, bound) for kind, bound in limits)
    if has_passed:
        reason = f"A probe check found {number_label(celsius)} °C. The limit is {limit.range}."
        lift(hold.organisation, hold.key, reason, by)
    return hold.probe_checks.create(celsius=celsius, has_passed=has_passed, checked_by=by)
