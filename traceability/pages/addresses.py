"""Where a lot, container, place, field or flock is found on this site."""

from urllib.parse import quote, urlencode

from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse

from traceability.records import gs1, identifiers


def site_address(request: HttpRequest) -> str:
    return settings.PUBLIC_URL or request.build_absolute_uri("/").rstrip("/")


def lot_url(uri: str) -> str:
    """Its page for a firm. It also serves containers, fields and flocks."""
    return f"{reverse('trace:lot')}?{urlencode({'id': uri})}"


def trace_url(uri: str, direction: str = "forward") -> str:
    return f"{reverse('trace:trace', args=[direction])}?{urlencode({'id': uri})}"


def public_path(uri: str) -> str:
    """The customer's page, which is what a label's QR code holds. "" where there is none."""
    if uri.startswith((f"{gs1.RESOLVER}/01/", f"{gs1.RESOLVER}/00/")):
        return uri.removeprefix(gs1.RESOLVER)
    if uri.startswith(identifiers.WORKING):
        return identifiers.LABEL_PATH + quote(uri.removeprefix(identifiers.WORKING), safe=":")
    return ""
