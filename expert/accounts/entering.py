"""Letting in someone who has just registered, or opened a one-time link."""

from typing import Any

from django.contrib.auth import login
from django.http import HttpRequest
from rest_framework.throttling import SimpleRateThrottle

from expert.accounts.models import User


class Registrations(SimpleRateThrottle):
    scope = "registering"

    def get_cache_key(self, request: Any, view: Any) -> str:
        return f"{self.scope}-{self.get_ident(request)}"


def may_register(request: HttpRequest) -> bool:
    """Counts this attempt against its address."""
    return Registrations().allow_request(request, None)  # type: ignore[arg-type]


def let_in(request: HttpRequest, user: User) -> None:
    """No password was checked, so Django has to be told which backend vouches for them."""
    login(request, user, backend="django.contrib.auth.backends.ModelBackend")
