"""How a manufacturer's bids are ranked: its own rules, its past outcomes and its tree."""

from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from expert.errors import InputError
from expert.rules import model_from_json
from expert.site.downloads import attachment
from expert.site.forms import done, sent_by
from traceability.distributors import own_rules, sheets
from traceability.distributors.models import LearntTree, PastSheet
from traceability.distributors.outcomes import outcomes_of, why_too_few
from traceability.distributors.pages.forms import SheetForm
from traceability.distributors.pages.rule_form import RuleForm
from traceability.distributors.ranking import basis_of, told
from traceability.distributors.training import start_training
from traceability.pages.acting import Acting, for_managers, writing

# Each measure's title, its key in a comparison's result, and the factor and unit to show it with.
MEASURES = (
    ("Accuracy", "accuracy", 100, "%"),
    ("Memory to build", "peak_bytes", 1e-3, "\N{NBSP}kB"),
    ("Build time", "train_s", 1e3, "\N{NBSP}ms"),
    ("Search time for a bid", "search_s_per_row", 1e6, "\N{NBSP}µs"),
    ("Rules", "rules", 1, ""),
)


def _compared(tree: LearntTree) -> dict[str, Any]:
    report = tree.comparison.report or {}
    return {
        "report": report,
        "measures": [
            (title, [f"{result[key] * factor:,.1f}{unit}" for result in report["results"]])
            for title, key, factor, unit in MEASURES
        ],
        "rules": [told(rule) for rule in model_from_json(tree.document).rules],
    }


@writing
def learning(request: HttpRequest, acting: Acting) -> HttpResponse:
    sent = sent_by(request, "upload")
    form = SheetForm(sent, request.FILES if sent else None)

    def upload(data: dict[str, Any]) -> None:
        messages.success(request, " ".join(sheets.add_sheet(acting.firm, data["file"])))

    if request.method == "POST":
        for_managers(acting)
        if done(form, upload):
            return redirect("distributors:learning")
        if "train" in request.POST:
            try:
                return redirect(start_training(acting.firm, acting.user))
            except InputError as mistake:
                messages.error(request, str(mistake))
    basis, outcomes = basis_of(acting.firm), outcomes_of(acting.firm)
    newest = LearntTree.objects.visible_to(acting.viewer).first()
    context = {
        "basis": basis,
        "count": len(outcomes),
        "has_enough": not why_too_few(outcomes),
        "testing": newest.comparison.job if newest and not newest.comparison.report else None,
        "sheets": PastSheet.objects.visible_to(acting.viewer),
        "form": form,
        **(_compared(basis.tree) if basis.tree else {}),
    }
    return render(request, "distributors/learning.html", context)


@writing
def template(request: HttpRequest, acting: Acting) -> HttpResponse:
    return attachment(sheets.template(), "past-distributors.csv")


@require_POST
@writing
def remove_sheet(request: HttpRequest, acting: Acting, pk: int) -> HttpResponse:
    sheet = get_object_or_404(PastSheet.objects.visible_to(acting.viewer), pk=pk)
    for_managers(acting)
    sheet.delete()
    return redirect("distributors:learning")


@writing
def rules(request: HttpRequest, acting: Acting) -> HttpResponse:
    listed = [told(rule) for rule in own_rules.rules_of(acting.firm)]
    context = {"rules": listed, "basis": basis_of(acting.firm), "may_edit": acting.manages}
    return render(request, "distributors/own_rules.html", context)


@writing
def edit_rule(request: HttpRequest, acting: Acting, key: str | None = None) -> HttpResponse:
    for_managers(acting)
    rule = next((rule for rule in own_rules.rules_of(acting.firm) if rule.id == key), None)
    if key and rule is None:
        raise Http404
    if "remove" in request.POST:
        own_rules.revise(acting.firm, key, None)
        return redirect("distributors:rules")
    form = RuleForm(rule, sent_by(request, "save"))
    if done(form, lambda data: own_rules.revise(acting.firm, key, form.rule())):
        return redirect("distributors:rules")
    return render(request, "distributors/edit_rule.html", {"form": form, "rule": rule})
