"""Answering with a file to save."""

from collections.abc import Iterable, Sequence
from mimetypes import guess_type

from django.http import Http404, HttpResponse
from django.utils.http import content_disposition_header

from expert.tables import to_csv, to_xlsx

# Python knows these only where the system lists them.
_TYPES = {
    "csv": "text/csv; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "jsonld": "application/ld+json",
    "po": "text/x-gettext-translation; charset=utf-8",
}


def saved_as(name: str) -> dict[str, str]:
    """The headers that make a browser save a response under this name."""
    kind = _TYPES.get(name.rpartition(".")[2]) or guess_type(name)[0]
    return {
        "Content-Disposition": str(content_disposition_header(True, name)),
        "Content-Type": kind or "application/octet-stream",
    }


def attachment(content: bytes | str, name: str) -> HttpResponse:
    return HttpResponse(content, headers=saved_as(name))


def sheet_to_save(
    header: Sequence[object], rows: Iterable[Iterable[object]], name: str, ending: str = "csv"
) -> HttpResponse:
    if ending not in ("csv", "xlsx"):
        raise Http404
    return attachment((to_csv if ending == "csv" else to_xlsx)(header, rows), f"{name}.{ending}")
