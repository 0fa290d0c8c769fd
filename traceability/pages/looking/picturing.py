"""A trace as a diagram: its lots, and the customers or suppliers at its ends."""

from collections.abc import Collection, Mapping

from expert.accounts.models import Organisation
from traceability.pages import finding
from traceability.pages.addresses import lot_url
from traceability.pages.looking.diagram import Box, Diagram, Link, draw
from traceability.pages.templatetags.tracing import percent
from traceability.records import identifiers
from traceability.records.models import MADE, Role
from traceability.records.units import Quantity, total
from traceability.tracing import balance
from traceability.tracing.supply import Handover
from traceability.tracing.tracer import Trace

MOST_PASSINGS = 3


def handovers(found: Trace) -> list[Handover]:
    return found.shipments if found.direction == "forward" else found.receipts


def _amount(quantity: Quantity | None) -> str:
    return str(quantity) if quantity else "quantity unknown"


def diagram_of(
    found: Trace,
    more_url: str = "",
    probabilities: Mapping[str, float] | None = None,
    caption: str = "Probability",
) -> Diagram:
    """`probabilities`, by URI, are written and drawn on the lots; the likeliest stay unfolded."""
    forward, chances = found.direction == "forward", probabilities or {}
    links = [
        Link(*((e.used.uri, e.made.uri) if forward else (e.made.uri, e.used.uri)), bool(e.doubt))
        for e in found.edges
    ]
    silos = {e.made.uri: e.made.place for e in found.edges if e.made.role == Role.DRAWN}
    ends: dict[str, list[Handover]] = {}
    # A lot that changed hands was not fed by that, so its own box tells of it.
    passings: dict[str, dict[str, list[Handover]]] = {}
    for each in handovers(found):
        key = f"party {each.event.organisation_id} {each.event.party_id} {each.fact.uri}"
        if not forward and not found.routes[each.fact.uri].is_entry(each):
            passings.setdefault(each.fact.uri, {}).setdefault(key, []).append(each)
            continue
        ends.setdefault(key, []).append(each)
        links.append(Link(each.fact.uri, key, bool(each.fact.doubt)))
    # From a container, the trace begins with what it held.
    holder = [uri for uri in found.starts if uri not in found.affected]
    held = [uri for uri in found.seeds if uri not in found.starts] if len(holder) == 1 else []
    links += [Link(holder[0], uri) for uri in held]

    def party(moves: list[Handover]) -> Box:
        event = moves[0].event
        amount = _amount(total(move.fact.quantity for move in moves))
        by = "" if found.viewer.firm else f" by {event.organisation}"
        words = f"{'Shipped' if forward else 'Received'}{by}: {amount}"
        return Box(
            f"{'To' if forward else 'From'} {event.party or 'a firm not recorded'}",
            (words,),
            tone="party",
        )

    def passing(moves: list[Handover]) -> str:
        event = moves[0].event
        by = "" if found.viewer.firm else f" by {event.organisation}"
        amount = _amount(total(move.fact.quantity for move in moves))
        return f"Then received{by} from {event.party or 'a firm not recorded'}: {amount}"

    def describe(keys: Collection[str]) -> dict[str, Box]:
        uris = [key for key in keys if key not in ends]
        names = finding.called(found.viewer, {*uris, *(silos[uri] for uri in uris if uri in silos)})
        balances = balance.balances(found.nesting, uris)
        makers = {
            uri: {fact.organisation_id for fact in found.books.of[uri] if fact.role in MADE}
            for uri in uris
        }
        firms = Organisation.objects.in_bulk(set().union(*makers.values()))

        def lot(uri: str) -> Box:
            reached, book, details = found.affected.get(uri), balances[uri], []
            tone = "start" if uri in found.starts else "doubt" if reached and reached.doubt else ""
            if uri.startswith(identifiers.ORIGINS):
                details, tone = [uri.split(":")[2].capitalize()], tone or "origin"
            elif reached:
                made = sorted(firms[pk].name for pk in makers[uri])
                source = f"Drawn from {names[silos[uri]]}" if uri in silos else "Made"
                source += "" if found.viewer.firm else f" by {' and '.join(made)}"
                amount = book.made if made else book.received
                # Several firms' receipts may be of the same goods, and so have no sum.
                if made or (found.viewer.firm and (amount is None or amount.value)):
                    details.append(f"{source if made else 'Received'}: {_amount(amount)}")
            passed = list(passings.get(uri, {}).values())
            details += map(passing, passed[:MOST_PASSINGS])
            if more := len(passed[MOST_PASSINGS:]):
                details.append(f"And {more:,} more: see Suppliers")
            if reached and reached.doubt:
                details.append("Possible, not certain")
            if uri in chances:
                details.append(f"{caption}: {percent(chances[uri])}")
            return Box(names[uri], tuple(details), lot_url(uri), tone, chances.get(uri))

        return {key: party(ends[key]) if key in ends else lot(key) for key in keys}

    starts = sorted(found.seeds.keys() - held)
    return draw(starts, links, describe, more_url, upward=not forward, rank=chances)
