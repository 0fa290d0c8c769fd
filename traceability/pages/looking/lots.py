"""Finding a lot, and its page."""

from typing import Any

from django import forms
from django.db.models import Min, Q
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone

from expert.errors import InputError
from expert.site.paging import page_of
from traceability.pages import finding
from traceability.pages.acting import Acting, reading
from traceability.pages.addresses import lot_url
from traceability.pages.fields import ScanInput
from traceability.pages.looking.origins import origins_of
from traceability.pages.looking.telling import told
from traceability.records import identifiers
from traceability.records.models import MADE, Event, Lot
from traceability.tracing import balance
from traceability.tracing.books import Books
from traceability.tracing.nesting import Nesting

PER_PAGE = 25
MOST_CONTENTS = 50


class SearchForm(forms.Form):
    q = forms.CharField(
        label="Lot code, label or product",
        max_length=identifiers.MAX_LENGTH,
        required=False,
        widget=ScanInput,
    )


def asked_for(request: HttpRequest) -> str:
    """The URI in ?id=."""
    try:
        return identifiers.canonical(request.GET.get("id", ""))
    except InputError:
        raise Http404 from None


@reading
def search(request: HttpRequest, acting: Acting) -> HttpResponse:
    form, viewer = SearchForm(request.GET), acting.viewer
    text = form.cleaned_data["q"] if form.is_valid() else ""
    lots = Lot.objects.visible_to(viewer).order_by("-pk")
    try:
        exact = finding.matches(viewer, text) if text else []
        scanned = None if any(finding.code_of(uri) == text for uri in exact) else finding.read(text)
    except InputError as mistake:
        form.add_error("q", str(mistake))
        exact, scanned = [], None
    if scanned and identifiers.is_product(scanned):
        exact, lots = [], lots.filter(product__uri=scanned)
    elif scanned and exact:
        return redirect(lot_url(exact[0]))
    else:
        for word in text.split()[:10]:
            lots = lots.filter(
                Q(code__icontains=word) | Q(product__name__icontains=word) | Q(serial=word)
            )
    if not viewer.firm:  # Each firm that has held a lot lists it.
        lots = lots.filter(
            pk__in=lots.order_by().values("uri").annotate(first=Min("pk")).values("first")
        )
    page = page_of(request, exact or lots.values_list("uri", flat=True), PER_PAGE)
    uris = list(page)
    names, whose = finding.called(viewer, uris), finding.sources(viewer, uris)
    found = [(uri, names[uri], whose.get(uri, "")) for uri in uris]
    context = {"form": form, "text": text, "page": page, "found": found}
    return render(request, "traceability/looking/search.html", context)


def contents_of(nesting: Nesting, container: str) -> dict[str, Any]:
    """What it holds now."""
    now = timezone.now()
    stays = nesting.contents(container, now, now)
    names = finding.called(nesting.books.viewer, [stay.uri for stay in stays[:MOST_CONTENTS]])
    return {
        "contents": [(stay, names[stay.uri]) for stay in stays[:MOST_CONTENTS]],
        "more_contents": len(stays[MOST_CONTENTS:]),
    }


@reading
def lot_page(request: HttpRequest, acting: Acting) -> HttpResponse:
    uri, viewer = asked_for(request), acting.viewer
    # The same answer for another firm's lot as for one that never was.
    if not finding.is_known(viewer, uri):
        return render(request, "traceability/looking/unknown.html", status=404)
    nesting = Nesting(Books(viewer))
    facts = nesting.history(uri)
    events = Event.objects.visible_to(viewer).filter(is_declaration=False)
    carried = [fact.event_id for fact in facts if fact.via]
    page = page_of(
        request,
        (events.naming(uri) | events.filter(pk__in=carried)).order_by("-at", "-pk"),
        PER_PAGE,
    )
    context: dict[str, Any] = {
        "uri": uri,
        "name": finding.called(viewer, [uri])[uri],
        "lot": Lot.objects.visible_to(viewer).filter(uri=uri).select_related("product").first(),
        "gtin": identifiers.barcode(uri),
        "page": page,
        "events": told(viewer, page, first=[uri]),
        "is_container": finding.is_container(viewer, uri),
        "is_origin": uri.startswith(identifiers.ORIGINS),
    }
    if context["is_container"]:
        context |= contents_of(nesting, uri)
    else:
        context |= origins_of(acting, uri)
    if context["lot"]:
        context |= {
            "balance": balance.balances(nesting, [uri])[uri],
            "made_twice": len({f.group or f.event_id for f in facts if f.role in MADE}) > 1,
        }
    return render(request, "traceability/looking/lot.html", context)
