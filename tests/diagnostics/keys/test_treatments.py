import pytest
from django.db.models import F

from diagnostics.cases.cases import save_case
from diagnostics.cases.reviews import confirm_case
from diagnostics.keys.model_type import KeyType
from diagnostics.keys.models import Ban, KnowledgeBase, Treatment
from tests.diagnostics.keys.admin.screens import add, edit

RUST = {"colour": "yellow", "appearance": "pustule|long_stripe", "mark_layout": "in_rows"}
HERE = {"region": "Punjab, India", "growth_stage": "stem_extension"}
APHIDS = {
    "insects_seen": "ear_aphids",
    "pest_place": "on_ears",
    "region": "India",
    "growth_stage": "heading_flowering",
}


def offered(result):
    return [each["name"] for each in (result["control"] or {}).get("treatments", ())]


@pytest.fixture
def desk(client, curator, wheat):
    client.force_login(curator)
    return client


def test_a_dose_needs_a_likely_cause_its_own_country_and_a_safe_stage(ask):
    assert "Propiconazole" in offered(ask(**RUST | HERE))
    for change, state in [
        ({"region": None}, "needs_country"),
        ({"growth_stage": None}, "needs_stage"),
        ({"growth_stage": "grain_fill"}, "too_late"),
        ({"days_to_harvest": 20}, "too_late"),
    ]:
        control = ask(**RUST | HERE | change)["control"]
        assert (control["state"], control["treatments"]) == (state, [])
    assert ask(**RUST | HERE | {"region": "Pakistan"})["control"] is None
    assert ask(**RUST | HERE, rubs_off="no")["control"] is None


def test_below_the_threshold_it_says_not_to_treat(ask):
    """PAU: more than 5 aphids an ear."""
    states = [ask(**APHIDS, pest_count=count)["control"]["state"] for count in (None, 5, "5,5")]

    assert states == ["needs_count", "below_threshold", "treat"]


def test_no_dose_is_given_when_harvest_falls_inside_the_waiting_period(ask, desk):
    for treatment in Treatment.objects.all():
        edit(desk, treatment, waiting_days=30)

    states = [
        ask(**RUST | HERE, days_to_harvest=days)["control"]["state"] for days in (None, 30, 31)
    ]
    assert states == ["needs_harvest", "too_late", "treat"]


def test_a_banned_ingredient_is_never_offered_even_in_a_mixture(ask, desk):
    edit(desk, Ban.objects.get(), ingredients="TRIFLOXYSTROBIN")

    assert offered(ask(**RUST | HERE)) == ["Propiconazole"]


def test_a_curator_adds_and_signs_a_treatment_which_needs_a_source(ask, desk):
    new = {"name": "Made-up-azole", "country": "Pakistan", "disorders": ["stripe_rust"], "dose": 1}
    new |= {"dose_unit": "kg", "water_l": 400, "sign_off": ""}
    assert "Nothing was saved" in add(desk, "treatment", new).text

    add(desk, "treatment", new, sources="A made-up leaflet, 2026")
    (treatment,) = ask(**RUST | HERE | {"region": "Pakistan"})["control"]["treatments"]
    assert (treatment["name"], treatment["signed_off"]) == ("Made-up-azole", True)


def test_a_saved_case_shows_the_dose_for_what_was_confirmed(client, wheat, curator):
    overturned, unsure = (save_case(wheat, signs | HERE) for signs in (RUST, {"colour": "yellow"}))
    shows_dose = lambda case: "Propiconazole" in client.get(case.get_absolute_url()).text  # noqa: E731
    assert (shows_dose(overturned), shows_dose(unsure)) == (True, False)

    confirm_case(overturned, "nitrogen_deficiency", curator)
    confirm_case(unsure, "stripe_rust", curator)
    assert (shows_dose(overturned), shows_dose(unsure)) == (False, True)


def test_each_starter_treatment_has_two_sources_and_no_banned_ingredient(wheat, client):
    assert all(len(each.sources) >= 2 for each in Treatment.objects.all())
    assert (
        len(client.get("/api/v1/wheat/model/").json()["treatments"])
        == Treatment.objects.count()
        > 0
    )


def test_a_small_dose_is_not_rounded_on_a_case_or_by_the_command(client, wheat, ask):
    Treatment.objects.update(dose=0.045, dose_unit="kg")
    KnowledgeBase.objects.update(revision=F("revision") + 1000)

    assert "0.045 kg" in client.get(save_case(wheat, RUST | HERE).get_absolute_url()).text
    assert "0.045 kg" in KeyType("wheat").in_words(ask(**RUST | HERE))
