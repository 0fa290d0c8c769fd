"""Opening a one-time link."""

from django import forms
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache

from expert.accounts import links
from expert.accounts.entering import let_in
from expert.accounts.forms import NewPasswordForm, NewPersonForm
from expert.accounts.models import OneTimeLink, User
from expert.site.forms import posted


@never_cache
def open_link(request: HttpRequest, secret: str) -> HttpResponse:
    """Only submitting the form uses a link up, since chat programs open links to preview them."""
    if link := links.working(secret):
        user, form = _whose_and_what_to_ask(request, link)
        if not form.is_valid():
            return render(
                request, "accounts/link.html", {"link": link, "form": form, "whose": user}
            )
        with transaction.atomic():
            if links.use_up(link):
                user = form.save() if isinstance(form, NewPersonForm | NewPasswordForm) else user
                assert user is not None
                links.grant(link, user)
                let_in(request, user)
                return redirect("admin:index" if user.is_staff else "accounts:work")
    return render(request, "accounts/link_spent.html", status=410)


def _whose_and_what_to_ask(
    request: HttpRequest, link: OneTimeLink
) -> tuple[User | None, forms.BaseForm]:
    sent = posted(request)
    if link.user and link.purpose == OneTimeLink.Purpose.NEW_PASSWORD:
        return link.user, NewPasswordForm(link.user, sent)
    if link.user:
        return link.user, forms.Form(sent)
    if link.purpose == OneTimeLink.Purpose.INVITATION and isinstance(request.user, User):
        return request.user, forms.Form(sent)
    return None, NewPersonForm(sent)
