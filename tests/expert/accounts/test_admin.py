from expert.accounts.models import User

PEOPLE = "/admin/accounts/user/"


def test_the_list_of_people_says_what_each_is_and_finds_them_by_organisation(
    client, administrator, person
):
    person("miller", "Example mill", role="manager", is_curator=True)
    person("baker", "Example bakery")
    client.force_login(administrator)

    page = client.get(PEOPLE, {"q": "bakery"}).text
    assert "Member of Example bakery" in page
    assert "miller" not in page
    assert "Curator; Manager of Example mill" in client.get(PEOPLE).text


def test_an_administrator_unmakes_another_but_never_themselves(client, administrator, person):
    other = person("other", is_superuser=True)
    client.force_login(administrator)
    no_memberships = {"memberships-TOTAL_FORMS": 0, "memberships-INITIAL_FORMS": 0}

    for each in (administrator, other):
        unticked = {"username": each.username, **no_memberships}
        assert client.post(f"{PEOPLE}{each.pk}/change/", unticked).status_code == 302

    assert list(User.objects.filter(is_superuser=True)) == [administrator]
    assert list(User.objects.filter(is_active=True)) == [administrator]
