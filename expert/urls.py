from django.contrib import admin
from django.urls import include, path
from django.views.generic import TemplateView
from drf_spectacular.views import SpectacularAPIView, SpectacularSwaggerSplitView

from diagnostics.keys.urls import api_patterns
from expert.serving import health

admin.autodiscover()

handler500 = "expert.serving.refusals.crashed"

urlpatterns = [
    path("", TemplateView.as_view(template_name="site/home.html"), name="home"),
    path("", include("diagnostics.poultry.urls")),
    # Early, since trying every other address would take a fifth of a call's time.
    path("", include((api_patterns, "keys-api"))),
    path("", include("diagnostics.cases.urls")),
    path("", include("diagnostics.visits.urls")),
    path("", include("diagnostics.extension.urls")),
    path("", include("diagnostics.offline.urls")),
    path("", include("traceability.coldchain.urls")),
    path("", include("traceability.exchange.urls")),
    path("", include("traceability.pages.urls")),
    path("", include("traceability.recalls.urls")),
    path("trace/outbreaks/", include("traceability.outbreaks.urls")),
    path("trace/distributors/", include("traceability.distributors.urls")),
    path("trace/holds/", include("traceability.holds.urls")),
    path("farmers/", include("expert.farms.urls")),
    path("accounts/", include("expert.accounts.urls")),
    path("surveillance/", include("diagnostics.surveillance.urls")),
    path("alerts/", include("expert.alerts.urls")),
    path("jobs/", include("expert.jobs.urls")),
    path("admin/", admin.site.urls),
    path("healthz", health.report, name="health"),
    path("api/v1/schema/", SpectacularAPIView.as_view(), name="schema"),
    path("api/v1/docs/", SpectacularSwaggerSplitView.as_view(url_name="schema"), name="api-docs"),
    path("", include("diagnostics.keys.urls")),
]
