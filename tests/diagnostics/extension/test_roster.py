import json
import re
from datetime import date
from io import StringIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command
from django.test import Client
from hypothesis import given
from hypothesis import strategies as st

from diagnostics.extension import roster
from diagnostics.extension.roster_sheets import read_roster
from diagnostics.visits.rounds import round_of
from expert.accounts.models import Organisation, User
from expert.errors import InputError
from expert.farms.farmers import same_phone
from expert.farms.models import Farmer, Field
from expert.uploads.models import Upload

AS_TYPED = """Farmers of the example district;;;;;;;;;
S. No.;Name of Farmer;Father's name;Mobile No.;Village;Distt.;Area (acres);Variety;Date of sowing;Worker
1;R.K. Singh;A;+91 98765 43210;Upper;Karnal;2,5;HD 2967;05/11/2024;Asha Devi
;;;;;;1 ha;HD 3086;20/11/2024;
2;Sita;B;९८७६५४३२१०;-do-;KARNAL;;;;asha devi
3;r k singh;A;09876543210;upper;Karnal;2,5;hd 2967;05/11/2024;Asha Devi
4;Mohan;C;nil;Lower;Karnal;;;;
"""  # noqa: E501


def store(service, text, **options):
    return roster.store(service, read_roster(text.encode(), "roster.csv", **options))


def run(tmp_path, text, *options):
    path, output = tmp_path / "roster.csv", StringIO()
    path.write_text(text, encoding="utf-8")
    call_command("import_roster", path, "--organisation=New", "--json", *options, stdout=output)
    answer = json.loads(output.getvalue())
    return answer["stored"], answer["duplicates"]


@given(st.integers(6_000_000_000, 9_999_999_999), st.permutations(["", "0", "+91 ", "0091-", "91"]))
def test_a_number_is_the_same_however_it_is_spelt_and_differs_by_any_digit(number, prefixes):
    one, other = f"{prefixes[0]}{number}", f"{prefixes[1]}{str(number)[:5]} {str(number)[5:]}"

    assert same_phone(one, other)
    assert not same_phone(one, f"{prefixes[1]}{number - 1_000_000_000}")


def test_a_sheet_as_an_office_types_it_is_stored_once(db, tmp_path):
    assert run(tmp_path, AS_TYPED, "--preview") == (3, 1)
    assert not Organisation.objects.exists() and not User.objects.exists()

    assert [run(tmp_path, AS_TYPED) for _ in range(2)] == [(3, 1), (0, 5)]

    assert list(Farmer.objects.values_list("name", "phone", "village", "district")) == [
        ("Mohan", "", "Lower", "Karnal"),
        ("R.K. Singh", "+91 98765 43210", "Upper", "Karnal"),
        ("Sita", "9876543210", "Upper", "Karnal"),
    ]
    assert list(Field.objects.values_list("farmer__name", "area_ha", "variety", "sown_on")) == [
        ("R.K. Singh", 1.0117, "HD 2967", date(2024, 11, 5)),
        ("R.K. Singh", 1.0, "HD 3086", date(2024, 11, 20)),
    ]
    worker = User.objects.get()
    assert [str(worker), worker.username] == ["Asha Devi", "asha.devi"]
    assert [each.name for each in round_of(worker)] == ["R.K. Singh", "Sita"]


@pytest.mark.parametrize(
    ("row", "told"),
    [
        ("B,9.87654E+09,,,", "Row 3: A spreadsheet has rounded"),
        ("B,98765,,,", "too few or too many digits"),
        (",9876500002,,,", "Row 3: It names no farmer"),
        ("B,,,3 bigha,", "hectares or acres"),
        ("B,,,-1,", "not an area from 0"),
        ("B,,,,31/02/2024", "not a sowing date"),
        ("B,,,,05/11/2024", "Use --date-order"),
        ("A,9876500001,North,2,", "Row 2 gives the same field another area"),
        (f"{'B' * 201},,,,", "over 200 characters"),
    ],
)
def test_one_bad_row_stores_nothing(db, tmp_path, row, told):
    with pytest.raises(InputError, match=told):
        run(tmp_path, f"name,phone,field,area_ha,sowing_date\nA,9876500001,North,1,\n{row}\n")

    assert not Organisation.objects.exists() and not Farmer.objects.exists()


def test_a_new_seasons_sheet_changes_what_it_gives_and_erases_nothing(service, farmers):
    counts = store(service, "name,phone,area_ha,sowing date\nasha,9876500001,2,2025-11-01\n")

    assert (counts["stored"], counts["fields"], counts["changed"]) == (0, 0, 1)
    assert farmers["Asha"].fields.get().sown_on == date(2025, 11, 1)
    assert str(Farmer.objects.get(name="Asha")) == "Asha, Upper, 98765 00001"


@pytest.mark.parametrize("ending", ["csv", "xlsx"])
def test_an_export_reads_back_as_the_same_roster(client, desk, service, ending):
    store(service, AS_TYPED + "5;=1+1;;;;;;;;\n")
    sheet = read_roster(client.get(f"{desk}roster.{ending}").content, f"roster.{ending}")
    other = Organisation.objects.create(name="Other", kind="extension")

    assert roster.store(service, sheet)["duplicates"] == 5
    roster.store(other, sheet)
    assert list(roster.rows_of(other)) == list(roster.rows_of(service))


def test_the_page_asks_for_the_unit_previews_and_then_keeps_no_name(client, desk):
    file = SimpleUploadedFile("roster.csv", b"name,area,worker\nExample farmer,10,New Worker\n")
    page = client.post(f"{desk}roster/", {"file": file}).url
    assert "hectares or acres" in client.get(page).text

    assert "Example farmer" in client.post(page, {"area_unit": "acre"}, follow=True).text
    assert not Farmer.objects.exists()
    for _ in range(2):
        assert "Invite the new workers" in client.post(page, {"confirm": ""}, follow=True).text

    assert Field.objects.get().area_ha == 4.0469
    assert "Example farmer" not in str(Upload.objects.values())


def test_invited_workers_set_a_password_and_find_their_villages(client, desk, farmers):
    assert "Worker One\nWorker Two" in client.get(f"{desk}workers/").text

    page = client.post(f"{desk}workers/", {"names": "worker two\n\nआशा देवी\nmanager"}).text

    links = re.findall(r'data-copy="([^"]+)"', page)
    assert len(links) == 2 and "आशा.देवी" in page
    (link,) = [
        found
        for found, shown in ((each, Client().get(each).text) for each in links)
        if "Two" in shown
    ]
    phone = Client()
    phone.post(link, dict.fromkeys(["new_password1", "new_password2"], "a long test phrase"))
    assert [f["name"] for f in phone.get("/api/v1/visits/notebook/").json()["farmers"]] == ["Esha"]


def test_a_correction_made_while_the_import_is_planned_is_not_overwritten(service, monkeypatch):
    store(service, "name,village\nSita,Upper\n")
    prepare = roster.Plan.prepare

    def overtaken(plan):
        Farmer.objects.update(phone="9876543210")
        prepare(plan)

    monkeypatch.setattr(roster.Plan, "prepare", overtaken)
    store(service, "name,village,block\nSita,Upper,North\n")

    assert list(Farmer.objects.values_list("phone", "block")) == [("9876543210", "North")]
