"""A person's own pages: My work, their password, and the address at which alerts reach them."""

from typing import Any

from django.contrib.auth.decorators import login_required
from django.contrib.auth.mixins import LoginRequiredMixin
from django.contrib.auth.views import PasswordChangeView
from django.contrib.messages.views import SuccessMessageMixin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse_lazy
from django.utils.translation import gettext_lazy as _
from django.views.generic import UpdateView

from expert.accounts.access import person
from expert.accounts.forms import ChangedPasswordForm
from expert.accounts.models import Organisation, User

USUAL_WORK: dict[str, set[str]] = {
    Organisation.Kind.FARM: {"visits", "cases", "trace"},
    Organisation.Kind.EXTENSION: {"visits", "cases"},
    Organisation.Kind.LABORATORY: {"batches", "cases"},
    Organisation.Kind.FIRM: {"trace"},
    Organisation.Kind.AUTHORITY: {"trace"},
}


@login_required
def work(request: HttpRequest) -> HttpResponse:
    kinds = person(request).organisation_kinds
    usual = {each for kind in kinds for each in USUAL_WORK[kind]} or {"cases"}
    return render(request, "site/work.html", {"usual": usual})


class PasswordView(SuccessMessageMixin[Any], PasswordChangeView):
    form_class = ChangedPasswordForm
    template_name = "accounts/password.html"
    success_url = reverse_lazy("accounts:work")
    success_message = _("Your password is changed.")


class AddressView(LoginRequiredMixin, SuccessMessageMixin[Any], UpdateView[User, Any]):
    model = User
    fields = ["email"]
    template_name = "accounts/address.html"
    context_object_name = "person"
    success_url = reverse_lazy("accounts:work")
    success_message = _("Saved.")

    def get_object(self, queryset: Any = None) -> User:
        return User.objects.get(pk=str(self.request.user.pk))
