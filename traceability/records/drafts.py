"""Adding a large batch's rows while everyone else goes on writing, its own firm too.

The rows go in by short transactions, marked with a `Draft`, which hides them. One small write then
makes them all count. Nobody waits for a draft: a writer who needs one of its codes or eventIDs
takes it, and the draft is discarded and written again.
"""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from functools import partial

from django.db import IntegrityError, transaction
from django.db.models import Max, Min, Q, QuerySet

from expert.accounts.models import Organisation
from expert.site.bulk import Rows
from expert.site.locks import alone_at
from expert.site.steps import in_steps
from traceability.records.catalogue import batches
from traceability.records.models import (
    Container,
    Draft,
    Drafted,
    Event,
    Line,
    Lot,
    Party,
    Place,
    Product,
)
from traceability.records.viewers import Viewer, partners

State = Draft.State
ROWS_AT_ONCE = 1000


class Outdated(Exception):
    """The firm's books have changed in a way that bears on the draft."""


def one_import_at_a_time(firm_name: str, wait: bool = True) -> AbstractContextManager[None]:
    """Whoever holds it knows that the firm's other drafts are of processes that have died."""
    return alone_at(f"importing for {firm_name}", wait)


def lock_books(firm: Organisation) -> None:
    """Until the transaction ends. Otherwise two copies of an event could both seem new."""
    Organisation.objects.select_for_update(no_key=True).get(pk=firm.pk)


def last_id(model: type[Drafted]) -> int:
    return model._base_manager.aggregate(last=Max("pk"))["last"] or 0


def last_event(firm: Organisation) -> int:
    """Every event that the firm stores from now on has a higher id."""
    Draft.objects.filter(organisation=firm, state=State.WRITING).update(state=State.ABANDONED)
    return last_id(Event)


def in_final_order(events: QuerySet[Event], viewer: Viewer) -> QuerySet[Event]:
    """Without those that a draft's events may yet come before, for paging by id."""
    senders = Q(organisation__in=partners(viewer.firm.pk)) if viewer.firm else Q()
    writing = Draft.objects.filter(viewer.books | senders, state=State.WRITING)
    limit = writing.aggregate(first=Min("after_event"))["first"]
    return events if limit is None else events.filter(pk__lte=limit)


def add(rows: Sequence[Drafted]) -> None:
    """New rows of one model and firm, which count at once. Each is given its id."""
    for row in rows:
        row.draft = 0
    for some in batches(rows):
        if not isinstance(first := some[0], Line):
            column = "key" if isinstance(first, Event) else "uri"
            first.make_way(first.organisation_id, column, [getattr(row, column) for row in some])
        Rows(some).write()


def begin(firm: Organisation) -> Draft:
    lock_books(firm)
    return Draft.objects.create(organisation=firm, after_event=last_id(Event))


def _is_writing(draft: Draft) -> bool:
    lock_books(draft.organisation)
    return Draft.objects.filter(pk=draft.pk, state=State.WRITING).exists()


def add_hidden(draft: Draft, rows: Sequence[Drafted]) -> None:
    for row in rows:
        row.draft = draft.pk
    changes = (Rows(some).write for some in batches(rows, ROWS_AT_ONCE))
    try:
        if not in_steps(changes, partial(_is_writing, draft)):
            raise Outdated
    except IntegrityError:  # another writer added one of them first
        raise Outdated from None


def publish(draft: Draft) -> None:
    """Inside the transaction that checks the batch, which may yet refuse it."""
    if not Draft.objects.filter(pk=draft.pk, state=State.WRITING).update(state=State.STORED):
        raise Outdated


def discard(draft: Draft) -> None:
    """Remove it and its rows, unless it is stored."""
    unstored = Draft.objects.filter(pk=draft.pk).exclude(state=State.STORED)
    with transaction.atomic():
        lock_books(draft.organisation)  # so that no step is still adding to it
        if not unstored.update(state=State.ABANDONED):
            return
    for model in (Line, Event, Lot, Container, Product, Place, Party):
        ids, rows = list(model.rows_of(draft).values_list("pk", flat=True)), model._base_manager
        in_steps(rows.filter(pk__in=some).delete for some in batches(ids, ROWS_AT_ONCE))
    unstored.delete()
