"""Addresses and forms are checked before any view sees them. JSON is checked by its parser."""

from typing import Any

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _

from expert.errors import InputError
from expert.serving.refusals import refusal
from expert.site.storable import LARGEST_ID, check_storable


class Screening(MiddlewareMixin):
    """Comes after the limit on anonymous forms, since it reads the whole of one."""

    def process_view(
        self, request: HttpRequest, view: Any, args: Any, kwargs: dict[str, Any]
    ) -> HttpResponse | None:
        if any(isinstance(value, int) and value > LARGEST_ID for value in kwargs.values()):
            raise Http404
        if not _is_text_encoding(request.encoding or "utf-8"):
            return refusal(request, 415, _("This cannot be read"), "Send it as UTF-8.")
        is_api = hasattr(view, "cls")  # which reads its own body
        form = () if is_api else request.POST.lists()
        login = request.COOKIES.get(settings.SESSION_COOKIE_NAME)
        try:
            check_storable([request.path_info, login, *request.GET.lists(), *form])
        except InputError as mistake:
            return refusal(request, 400, _("This cannot be read"), str(mistake))
        return None


def _is_text_encoding(charset: str) -> bool:
    """Django takes any of Python's codecs for a charset, even "zlib"."""
    try:
        "a".encode(charset, "replace")
    except (LookupError, UnicodeError):
        return False
    return True
