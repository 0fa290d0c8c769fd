import re

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.templatetags.static import static
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers

from diagnostics.offline.pack import current_pack
from expert.site.release import own_files


@require_safe
@cache_control(no_cache=True)
def service_worker(request: HttpRequest) -> HttpResponse:
    """Served from the root, since a worker looks after only what lies below its own address."""
    script = own_files()["offline/worker.js"].read_bytes()
    return HttpResponse(script, content_type="text/javascript")


@require_safe
@cache_control(no_cache=True, private=True)
@vary_on_headers("Accept-Encoding")
def pack(request: HttpRequest) -> HttpResponse:
    current = current_pack()
    content, headers = current.content, {"ETag": f'W/"{current.edition}"'}
    if re.search(r"\bbr\b", request.headers.get("Accept-Encoding", "")):
        content, headers["Content-Encoding"] = current.in_brotli, "br"
    return HttpResponse(content, content_type="application/json", headers=headers)


@require_safe
def manifest(request: HttpRequest) -> JsonResponse:
    icons = [
        {"src": static(f"offline/icon-{side}.png"), "sizes": f"{side}x{side}", "purpose": purpose}
        for side in (192, 512)
        for purpose in ("any", "maskable")
    ]
    described = {
        "id": "/",
        "name": "Fieldrule",
        "short_name": "Fieldrule",
        "description": _("Wheat diagnosis and chicken grading"),
        "lang": translation.get_language(),
        "start_url": "/",
        "display": "standalone",
        "background_color": "#f6f4ec",
        "theme_color": "#14532d",
        "icons": icons,
    }
    return JsonResponse(described, content_type="application/manifest+json")
