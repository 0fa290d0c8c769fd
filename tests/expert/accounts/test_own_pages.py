import re

import pytest


@pytest.mark.parametrize(
    ("kind", "cards"),
    [
        ("extension", ["Visits", "Saved cases", "Alerts"]),
        ("laboratory", ["Chicken batches", "Saved cases", "Alerts"]),
        ("firm", ["Traceability", "Alerts"]),
        ("authority", ["Traceability", "Alerts"]),
        ("farm", ["Visits", "Traceability", "Saved cases", "Alerts"]),
    ],
)
def test_my_work_leads_with_what_the_organisation_does_and_links_to_the_rest(
    client, person, kind, cards
):
    client.force_login(person("someone", "Example", kind))

    page = client.get("/accounts/work/").text.partition("<main")[2]

    assert re.findall("<h2>(.*)</h2>", page) == [*cards, "Also open to you", "someone"]
    assert all(f'"{url}"' in page for url in ("/visits/", "/chicken/lab/", "/trace/", "/cases/"))


def test_a_changed_password_is_announced_and_needs_the_old_one(client, person):
    user = person("someone")
    client.force_login(user)
    new = dict.fromkeys(["new_password1", "new_password2"], "another long phrase")

    assert "incorrectly" in client.post("/accounts/password/", new | {"old_password": "x"}).text
    sent = new | {"old_password": "a long test phrase"}
    changed = client.post("/accounts/password/", sent, follow=True)

    assert "Your password is changed." in changed.text
    user.refresh_from_db()
    assert user.check_password("another long phrase")
