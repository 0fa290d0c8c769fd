"""A picture as a download. The caller has checked that the user may see it."""

from django.http import Http404, HttpResponse

from expert.experiments.models import Drawing
from expert.site.content_policy import INLINE_STYLES
from expert.site.downloads import attachment, sheet_to_save


def download(picture: Drawing, report_name: str, ending: str) -> HttpResponse:
    if ending not in ("csv", "svg"):
        raise Http404
    name = f"{report_name}-{picture.name}{'-simulated' if picture.is_simulated else ''}"
    if ending == "svg":
        response = attachment(picture.svg, f"{name}.svg")
        response["Content-Security-Policy"] = INLINE_STYLES  # Matplotlib styles each shape inline
        return response
    header, rows = picture.header, picture.rows
    if picture.is_simulated:  # on every row, so that the mark survives sorting and copying
        header, rows = [*header, "Data"], [[*row, "simulated"] for row in rows]
    return sheet_to_save(header, rows, name)
