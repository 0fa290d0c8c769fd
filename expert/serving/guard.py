"""How often, and how much, a caller who is not logged in may send to any route."""

import time
from typing import Any

from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _

from expert.serving.addresses import HEALTH, parsed
from expert.serving.callers import brings_credentials, is_unknown
from expert.serving.refusals import refusal

WINDOW_S = 60
# A form may check a password, which costs far more than a diagnosis.
FORM_COUNTS_AS = 10
MOST_ANONYMOUS_FORM_BYTES = 1_000_000


class AnonymousGuard(MiddlewareMixin):
    """Comes before the CSRF check, which reads the whole of a form."""

    def process_view(self, request: HttpRequest, view: Any, *rest: Any) -> HttpResponse | None:
        if request.path_info == HEALTH:
            return None
        is_api = hasattr(view, "cls")  # its parser has a limit of its own
        is_large_form = not is_api and _length(request) > MOST_ANONYMOUS_FORM_BYTES
        if is_large_form and is_unknown(request, view):
            why = _("Without logging in, you can send 1 MB at most. Log in, then send it again.")
            return refusal(request, 413, _("That is too large"), why)
        cost = FORM_COUNTS_AS if request.method == "POST" and not is_api else 1
        if (wait_s := _wait_s(request, cost)) and is_unknown(request, view):
            why = _("Too many requests have come from your network. Try again in a minute.")
            return refusal(request, 429, _("Please wait a little"), why, wait_s)
        return None


def _length(request: HttpRequest) -> int:
    try:
        return int(request.META.get("CONTENT_LENGTH", ""))
    except ValueError:
        return 0  # Django then reads no body


def _wait_s(request: HttpRequest, cost: int) -> int:
    meta = request.META
    address = parsed(meta.get("REMOTE_ADDR", ""))
    if address and address.is_loopback and not settings.TRUSTED_PROXIES:
        return 0  # a script on the machine itself
    # Counted apart, so that the staff use up nothing of the village's share.
    claims = brings_credentials(request)
    window, spent_s = divmod(int(time.time()), WINDOW_S)
    used = _count(f"calls-{address}-{claims}-{window}", cost)
    return WINDOW_S - spent_s if used > settings.ANONYMOUS_CALLS_A_MINUTE else 0


def _count(key: str, cost: int) -> int:
    while True:
        try:
            return cache.incr(key, cost)
        except ValueError:  # the window's first call
            if cache.add(key, cost, 2 * WINDOW_S):
                return cost
