"""A key's slug can be almost any word, so its pages come last among the site's addresses."""

from django.urls import path

from diagnostics.keys import api, phone, views

api_patterns = [
    path("api/v1/<slug:key>/diagnose/", api.Diagnose.as_view(), name="diagnose"),
    path("api/v1/<slug:key>/model/", api.PublishedModel.as_view(), name="model"),
]
app_name = "keys"
urlpatterns = [
    path("<slug:key>/", views.interview, name="interview"),
    path("<slug:key>/rules.json", views.for_phone, {"part": phone.first_part}, name="rules"),
    path("<slug:key>/guide.json", views.for_phone, {"part": phone.second_part}, name="guide"),
    path("<slug:key>/disorders/", views.disorders, name="disorders"),
    path("<slug:key>/disorders/<slug:slug>/", views.disorder, name="disorder"),
    path("<slug:key>/disorders/<slug:slug>/pictures/<str:file>", views.picture, name="picture"),
    path("<slug:key>/signs/<slug:name>.svg", views.sign, name="sign"),
    path("<slug:key>/rules/", views.offline_rule, name="offline-rule"),
    path("<slug:key>/rules/<int:number>/<slug:rule_id>/", views.rule, name="rule"),
]
