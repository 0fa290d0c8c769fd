import copy
import os

import pytest
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.db import OperationalError, connection

from diagnostics.cases.models import Case
from diagnostics.cases.reviews import confirm_case
from diagnostics.visits.models import Photo, Visit
from expert.farms.farmers import erase_farmer, merge_farmers
from expert.farms.models import Farmer, Field
from expert.site.files import remove_orphans
from expert.training.registry import Trained
from expert.training.versions import make_live, save_draft
from tests.diagnostics.visits.examples import (
    envelope,
    farm,
    in_base64,
    notebook,
    send,
    visit_by,
)


def test_a_visit_resent_after_losing_signal_is_stored_once_with_its_new_farmer(client, worker):
    visit = visit_by(worker)

    statuses = [send(client, visit).status_code for _ in range(2)]

    assert statuses == [201, 200]
    assert [model.objects.count() for model in (Visit, Case, Farmer, Field, Photo)] == [1] * 5
    stored = Visit.objects.get()
    assert (stored.district, stored.latitude) == ("Example district", 29.68571)
    assert stored.case.field.farmer.name == "Example farmer"
    assert stored.case.truth == ""


@pytest.mark.django_db(transaction=True)
def test_a_visit_keeps_its_photo_when_the_database_dies_just_after_the_commit(
    client, worker, monkeypatch
):
    visit, commit = visit_by(worker), connection.commit

    def commit_unheard():
        commit()
        raise OperationalError("server closed the connection unexpectedly")

    client.raise_request_exception = False
    with monkeypatch.context() as dying:
        dying.setattr(connection, "commit", commit_unheard)
        first = send(client, visit)

    assert (first.status_code, send(client, visit).status_code) == (503, 200)
    photo = Photo.objects.get().file
    assert photo.storage.exists(photo.name)


def test_a_visit_keeps_the_model_and_the_words_that_the_phone_used(client, worker, wheat):
    content = copy.deepcopy(wheat.content)
    content["rules"] = []
    content["questions"] = [q for q in content["questions"] if q["id"] != "mark_layout"]
    content["disorders"] = [d for d in content["disorders"] if d["id"] != "stripe_rust"]
    make_live(save_draft("wheat", Trained(content), "another", by=None))

    assert send(client, visit_by(worker)).status_code == 201

    case = Case.objects.get()
    assert (case.version.number, case.inputs["mark_layout"]) == (1, "in_rows")
    assert case.result["candidates"][0]["disorder"] == case.visit.verdict == "stripe_rust"


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"inputs": {"colour": "tartan"}}, "tartan"),
        ({"model_version": 9}, "does not have the model"),
        ({"verdict": "gremlins"}, "on the list"),
        ({"visited_on": "2999-01-01"}, "phone's clock"),
        ({"follow_up_on": "2025-01-01"}, "before the visit"),
        ({"position": {"latitude": 91, "longitude": 0}}, "position"),
        ({"position": {"latitude": "nan", "longitude": 0}}, "position"),
        ({"photos": [in_base64(b"<svg onload='alert(1)'/>")]}, "Photo 1 cannot be read"),
        ({"photos": [in_base64(b"0" * 1_600_000)]}, "over 1.5 MB"),
        ({"photos": ["AAAA"] * 7}, "no more than 6"),
        ({"farmer": None}, "on a farmer's field"),
        ({"note": "a\0b"}, "note"),
        ({"kind": "rye"}, "no model for"),
        ({"percent_hit": 101}, "percent_hit"),
        ({"treatment": "Example spray"}, "day of the treatment"),
        ({"treatment": "Example spray", "treated_on": "2025-02-02"}, "day of the treatment"),
        ({"waiting_days": 30}, "Name what was applied"),
        ({"farmer": None, "holding": None, "inputs": {}, "photos": []}, "Write your question"),
    ],
)
def test_a_bad_visit_is_refused_with_its_reason_and_leaves_nothing(client, worker, change, reason):
    refused = send(client, visit_by(worker, **change))

    assert refused.status_code == 400
    assert reason in refused.json()["error"]
    assert not any(model.objects.exists() for model in (Visit, Case, Farmer, Field, Photo))


def test_one_persons_visit_is_never_stored_as_a_colleagues(client, worker, person):
    client.force_login(person("colleague", "Example service"))

    assert send(client, visit_by(worker)).status_code == 403
    assert not Visit.objects.exists()


def test_another_organisation_can_neither_read_nor_add_to_a_farmer(client, worker, outsider):
    visit = visit_by(worker)
    send(client, visit)
    client.force_login(outsider)
    theirs = {name: visit[name] for name in ("farmer", "holding")}

    attempts = [
        send(client, visit_by(outsider, **theirs)),
        send(client, visit_by(outsider, holding=visit["holding"])),
        send(client, visit_by(outsider, id=visit["id"])),
        send(client, visit_by(outsider, organisation=visit["organisation"])),
        send(client, envelope(outsider) | theirs | {"corrects": True}, "/api/v1/farmers/"),
    ]

    assert [each.status_code for each in attempts] == [400] * 5
    assert [notebook(client)[part] for part in ("farmers", "holdings", "visits")] == [[], [], []]
    assert client.get(f"/farmers/{visit['farmer']['id']}/erase/").status_code == 404


def test_a_visit_to_a_farmer_merged_meanwhile_goes_to_the_one_who_was_kept(client, worker):
    kept, duplicate = farm("Kept"), farm("Duplicate")
    for each in (kept, duplicate):
        send(client, visit_by(worker, **each))
    merge_farmers(Farmer.objects.get(name="Kept"), Farmer.objects.get(name="Duplicate"))

    late = visit_by(worker, farmer=duplicate["farmer"])
    assert send(client, late).status_code == 201

    held = notebook(client)
    assert [farmer["name"] for farmer in held["farmers"]] == ["Kept"]
    assert [holding["farmer"] for holding in held["holdings"]] == [kept["farmer"]["id"]] * 3
    assert held["gone"] == {duplicate["farmer"]["id"]: kept["farmer"]["id"]}


def test_a_visit_to_a_farmer_erased_meanwhile_brings_nothing_personal_back(client, worker):
    first = visit_by(worker)
    send(client, first)
    erase_farmer(Farmer.objects.get())

    late = visit_by(worker, farmer=first["farmer"], asks_expert=True, question="Why?")
    assert send(client, late).status_code == 201
    correction = envelope(worker) | {"farmer": first["farmer"], "corrects": True}
    assert send(client, correction, "/api/v1/farmers/").status_code == 200

    visit = Visit.objects.get(pk=late["id"])
    assert (visit.note, visit.question, visit.latitude) == ("", "", None)
    assert (visit.verdict, visit.case.awaits_reply) == ("stripe_rust", False)
    assert not Photo.objects.exists()
    assert "Example farmer" not in str([*Farmer.objects.values(), *Field.objects.values()])


def test_only_a_correction_changes_a_sowing_date(client, worker):
    place = farm()
    sown = lambda day: place | {"holding": place["holding"] | {"sown_on": day}}  # noqa: E731
    send(client, envelope(worker) | sown("2023-11-10"), "/api/v1/farmers/")
    send(client, envelope(worker) | sown("2024-11-15") | {"corrects": True}, "/api/v1/farmers/")
    send(client, visit_by(worker, **sown("2023-11-10")))

    assert [holding["sown_on"] for holding in notebook(client)["holdings"]] == ["2024-11-15"]


def test_the_notebook_takes_no_more_queries_for_more_visits(
    client, worker, django_assert_max_num_queries
):
    for _ in range(12):
        send(client, visit_by(worker))

    with django_assert_max_num_queries(22):
        assert len(notebook(client)["visits"]) == 12


def test_a_notebook_that_the_phone_holds_is_not_sent_again_until_it_changes(client, worker):
    send(client, visit_by(worker))
    asking = f"/api/v1/visits/notebook/?held={notebook(client)['edition']}"
    assert "visits" not in client.get(asking).json()

    send(client, visit_by(worker))

    assert len(client.get(asking).json()["visits"]) == 2


def test_a_photo_left_by_a_crash_is_removed_once_no_visit_can_claim_it(client, worker):
    send(client, visit_by(worker))
    kept = Photo.objects.get().file.name
    old, young = (default_storage.save("visits/photos/x.jpg", ContentFile(b"x")) for _ in range(2))
    for name in (kept, old):
        os.utime(default_storage.path(name), (0, 0))

    remove_orphans()

    assert [default_storage.exists(name) for name in (kept, old, young)] == [True, False, True]


def test_the_list_of_cases_names_the_farmer_to_the_service_and_not_to_a_laboratory(
    client, worker, person
):
    send(client, visit_by(worker))
    assert "Example farmer: " in client.get("/cases/").text
    analyst = person("analyst", "Example laboratory", "laboratory")
    case = Visit.objects.get().case
    confirm_case(case, "stripe_rust", analyst, laboratory=analyst.memberships.get().organisation)

    client.force_login(analyst)
    listed = client.get("/cases/").text

    assert case.key in listed and "Example farmer" not in listed
