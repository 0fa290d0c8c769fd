"""Every laboratory page is for one organisation's people."""

from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from expert.accounts.models import Organisation


def own_organisation(request: HttpRequest, pk: int) -> Organisation:
    return get_object_or_404(Organisation.objects.of(request.user), pk=pk)
