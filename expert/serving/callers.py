"""Whether a request comes with a login or a key, asked before any view has run."""

import time
from collections.abc import Mapping
from typing import Any

from django.conf import settings
from django.contrib.auth import get_user
from django.contrib.sessions.backends.db import SessionStore
from django.db import Error, close_old_connections
from django.http import HttpRequest, parse_cookie
from django.urls import Resolver404, resolve

from expert.accounts.tokens import TokenAuthentication
from expert.outages import outage_behind
from expert.serving.refusals import OUTAGE_WAIT_S

# While the database is down, asking would hold up every connection. Whoever claims a login is then
# let through to the view, whose 503 tells them more than a 413 would.
_outage = {"until": 0.0}


def brings_credentials(request: HttpRequest) -> bool:
    """Whether it is worth finding out who this is. It proves nothing."""
    has_key = request.META.get("HTTP_AUTHORIZATION")
    return bool(has_key) or settings.SESSION_COOKIE_NAME in request.COOKIES


def is_unknown(request: HttpRequest, view: Any) -> bool:
    """It costs queries, so it is asked only of a caller who is about to be refused."""
    if request.user.is_authenticated:
        return False
    ways = getattr(getattr(view, "cls", None), "authentication_classes", ())
    key = request.META.get("HTTP_AUTHORIZATION", "").rpartition(" ")[2]
    return not any(way.token_with(key) for way in ways if issubclass(way, TokenAuthentication))


def is_stranger(path: str, headers: Mapping[str, str]) -> bool:
    """The same from the headers alone, as the HTTP server has them before it reads a body."""
    request = HttpRequest()
    request.META = {f"HTTP_{name}": value for name, value in headers.items()}
    request.COOKIES = parse_cookie(headers.get("COOKIE", ""))
    request.session = SessionStore(request.COOKIES.get(settings.SESSION_COOKIE_NAME))
    try:
        view = resolve(path).func
    except Resolver404:
        view = None
    if time.monotonic() < _outage["until"]:
        return not brings_credentials(request)
    close_old_connections()
    try:
        request.user = get_user(request)
        return is_unknown(request, view)
    except Error as problem:
        if not outage_behind(problem):
            return True
        _outage["until"] = time.monotonic() + OUTAGE_WAIT_S
        return not brings_credentials(request)
