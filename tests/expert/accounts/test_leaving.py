"""What the next person on a shared phone can see."""

import pytest
from django.test import Client

from diagnostics.cases.models import Case
from tests.fixtures.browser import PATIENCE_MS, PHONE, expect


def test_no_browser_may_keep_a_page_that_was_made_for_a_person(client, outsider):
    assert "no-store" not in client.get("/accounts/nothing/").get("Cache-Control", "")
    client.force_login(outsider)

    for url in ("/", "/accounts/work/", "/cases/", "/alerts/"):
        assert "no-store" in client.get(url)["Cache-Control"], url


@pytest.mark.parametrize("has_cache", [True, False], ids=["back-forward cache", "loading again"])
def test_after_logging_out_back_shows_none_of_the_persons_pages(
    playwright, chromium, live_server, transactional_db, wheat, outsider, has_cache
):
    client = Client()
    client.force_login(outsider)
    sent = {"inputs": {"colour": "yellow"}, "note": "A private note"}
    client.post("/api/v1/wheat/cases/", sent, "application/json")
    options = {"ignore_default_args": ["--disable-back-forward-cache"] * has_cache}
    with playwright.chromium.launch(executable_path=chromium, **options) as browser:
        page = browser.new_page(viewport=PHONE, base_url=live_server.url, service_workers="block")
        page.set_default_timeout(PATIENCE_MS)
        session = client.cookies["sessionid"].value
        page.context.add_cookies([{"name": "sessionid", "value": session, "url": live_server.url}])
        page.goto(Case.objects.get().get_absolute_url())
        page.goto("/wheat/disorders/")
        page.evaluate("setTimeout(() => history.back())")
        expect(page.get_by_text("A private note")).to_be_visible()  # it is still theirs
        page.evaluate("setTimeout(() => location.assign('/accounts/work/'))")
        expect(page).to_have_url("/accounts/work/")
        page.get_by_role("button", name="Log out").click()
        expect(page).to_have_url("/")
        page.evaluate("document.title = 'Before Back'; setTimeout(() => history.go(-2))")

        expect(page).not_to_have_title("Before Back")
        expect(page).to_have_url("/")
        expect(page.get_by_text("A private note")).to_have_count(0)

        page.goto("/wheat/disorders/")
        page.goto("/accounts/login/")
        page.evaluate("setTimeout(() => history.back())")
        expect(page.get_by_role("heading", name="Wheat disorders")).to_be_visible()
