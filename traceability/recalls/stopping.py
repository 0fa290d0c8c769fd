"""Keeping recalled goods from going to new customers, while the past stays recordable."""

from datetime import datetime
from typing import Any

from django.utils import timezone

from expert.accounts.models import Organisation, User
from expert.errors import InputError
from traceability.holds.cover import LEAVING, departures
from traceability.holds.stopping import STILL_AT_THE_GATE, goes_back, goods_named
from traceability.pages.access import is_manager
from traceability.recalls.models import Recall, RecalledLot
from traceability.records import identity, vocabulary
from traceability.records.models import Event, Line
from traceability.records.signals import Tidy
from traceability.records.times import ALWAYS
from traceability.records.viewers import Viewer
from traceability.tracing.books import VisibleLines
from traceability.tracing.nesting import Nesting
from traceability.tracing.tracer import Trace


def _is_new(at: datetime, published_at: datetime) -> bool:
    if not at.second and not at.microsecond:  # forms and sheets give whole minutes
        published_at = published_at.replace(second=0, microsecond=0)
    return at >= published_at


def check_batch(
    firm: Organisation,
    events: list[Event],
    lines: list[Line],
    user: User | None,
    tidy: Tidy | None,
    **signal: Any,
) -> None:
    """An older shipment is stored, since the recall must then reach its customer too."""
    at_the_gate = timezone.now() - STILL_AT_THE_GATE
    ids = {
        ln.event_id for ln in lines if ln.role in LEAVING and ln.at >= at_the_gate and not ln.void
    }
    marked = RecalledLot.objects.filter(organisation=firm)
    recalled_lots = set(marked.values_list("uri", flat=True)) if tidy else set()
    while tidy and tidy(recalled_lots):
        recalled_lots = set(identity.resolve(firm, recalled_lots).values())
    if not ids or not marked.exists():
        return
    may_overrule = user is None or is_manager(user, firm)
    leaving = {
        event.pk
        for event in events
        if event.pk in ids
        and not (may_overrule and event.body.get(vocabulary.PURPOSE) == "already_left")
    }
    nesting = Nesting(VisibleLines(Viewer.of(firm)))
    for recall in Recall.objects.filter(pk__in=marked.values("recall")):
        lots = marked.filter(recall=recall).values_list("uri", "since")
        recalled = Trace(nesting, "forward", {uri: since or ALWAYS for uri, since in lots})
        for fact in departures(recalled):
            is_new = fact.event_id in leaving and _is_new(fact.at, recall.published_at or ALWAYS)
            if is_new and not goes_back(nesting, fact):
                raise InputError(
                    f"{goods_named(nesting.books.viewer, fact)} is recalled "
                    f"(recall {recall.reference}), and may not be shipped or sold. It may go back "
                    "to its supplier, or for disposal. If it has already left, a manager can "
                    "say so on the form, under “Recalled goods”."
                )
