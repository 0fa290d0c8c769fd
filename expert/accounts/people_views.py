"""A manager's page: an organisation's people."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import BadRequest
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from expert.accounts import links
from expert.accounts.access import person
from expert.accounts.models import Membership, Organisation, User
from expert.site.paging import page_of


@login_required
@never_cache
def people(request: HttpRequest, pk: int) -> HttpResponse:
    manager = person(request)
    organisation = get_object_or_404(Organisation.objects.managed_by(manager), pk=pk)
    members = organisation.memberships.select_related("user").order_by("user__username")
    if request.method != "POST":
        context = {"organisation": organisation, "page": page_of(request, members)}
        return render(request, "accounts/people.html", context)

    action = request.POST.get("action")
    if action == "invite" and (role := request.POST.get("role", "")) in Membership.Role.values:
        return show_link(request, links.invite(manager, organisation, role))
    member = get_object_or_404(members, user__username=request.POST.get("person"))
    if action == "new_password":
        if manager.may_reset_password_of(member.user):
            return show_link(request, links.new_password_link(manager, member.user), member.user)
        messages.error(request, _("This person has other access too. Ask an administrator."))
    elif action not in ("remove", *Membership.Role.values):
        raise BadRequest
    elif _change(member, action):
        messages.success(request, _("Saved."))
    else:
        messages.error(request, _("Make someone else a manager first."))
    still_manages = Organisation.objects.managed_by(manager).filter(pk=pk).exists()
    return redirect(request.path if still_manages else "accounts:work")


@transaction.atomic
def _change(member: Membership, action: str) -> bool:
    """False where the organisation would be left with no manager."""
    managers = member.organisation.memberships.filter(role=Membership.Role.MANAGER)
    if action != Membership.Role.MANAGER and list(managers.select_for_update()) == [member]:
        return False
    if action == "remove":
        member.delete()
    else:
        member.role = action
        member.save()
    return True


def show_link(request: HttpRequest, path: str, whose: User | None = None) -> HttpResponse:
    context = {
        "link": request.build_absolute_uri(path),
        "whose": whose,
        "days": links.LIFETIME.days,
    }
    return render(request, "accounts/link_made.html", context)
