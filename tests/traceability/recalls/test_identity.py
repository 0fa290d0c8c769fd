"""A lot stays the same lot: its holds, recalls, shipments and labels follow a correction."""

from datetime import date

import pytest
from django.core.management import call_command
from django.utils import timezone

from tests.traceability.chain import PRODUCT, codes, day, goods, kg, lot, pallet
from tests.traceability.pages.desk import Desk, Inputs, made, new, rows, words
from traceability.holds.stopping import holds_on
from traceability.pages import links
from traceability.pages.addresses import public_path
from traceability.recalls import running, upgrades
from traceability.recalls.progress import Progress
from traceability.records import actions as do
from traceability.records import catalogue, identity, store
from traceability.records.models import Alias, Brand, Event, Line, Lot, PendingUpgrade
from traceability.records.reading import Reading
from traceability.tracing.balance import balance
from traceability.tracing.tracer import trace

GTIN, RECALLED = "9520123456788", "This lot is recalled"
DON = {"analyte": "DON", "value": "3", "unit": "ppm"}


def recall(desk, code):
    found = running.open_recall(desk.organisation, desk.user, [desk.uri(code)], reason="Glass.")
    running.publish(found, desk.user)
    return found


def correct(desk, event, **changes):
    changes = {name.replace("_", "-", 2): value for name, value in changes.items()}
    return desk.do(f"/trace/events/{event.pk}/correct/", changes, why="A slip")


def is_stopped(desk, code):
    return "is on hold" in words(
        desk.send("ship", new(customer="Shop"), rows("goods", (code, "1")))
    )


@pytest.fixture
def mill(db):
    return Desk("Mill")


@pytest.fixture(params=["", GTIN], ids=["working code", "barcode"])
def milling(mill, request):
    """Wheat W became flour FL-10, of which a café has 100 kg."""
    mill.do("harvest", new(field="North"), rows("made", made("Wheat", "W", "1000")))
    flour = made("Flour", "FL-10", "950", gtin=request.param)
    event = mill.do("process", rows("goods", ("W", "1000")), rows("made", flour))
    mill.do("ship", new(customer="Cafe"), rows("goods", ("FL-10", "100")))
    return event


def test_a_hold_and_a_shipment_follow_a_corrected_code(mill, milling):
    mill.do("test", rows("goods", ("FL-10", "")), DON)
    correct(mill, milling, made_0_lot="FL-01")

    assert is_stopped(mill, "FL-01") and is_stopped(mill, "fl-10")
    assert "Over the limit" in mill.lot_page("FL-01")
    assert balance(mill.viewer, mill.uri("FL-01")).left == kg(850)
    [delivery] = recall(mill, "W").notices.get(party__name="Cafe").deliveries
    assert delivery.name == "Flour FL-01 (may be labelled FL-10)"


def test_a_new_name_keeps_the_hold_and_the_barcode(mill, milling):
    before = mill.uri("FL-10")
    mill.do("test", rows("goods", ("FL-10", "")), DON)
    mill.user.memberships.update(role="member")
    correct(mill, milling, made_0_product="White flour")

    assert is_stopped(mill, "FL-10")
    assert "White flour FL-10" in mill.lot_page("FL-10")
    assert (mill.uri("FL-10") == before) == before.startswith(PRODUCT)


def test_old_and_new_labels_show_a_recall_and_no_notice_is_withdrawn(client, mill, milling):
    label, published = public_path(mill.uri("FL-10")), recall(mill, "FL-10")
    correct(mill, milling, made_0_lot="FL-01", made_0_product="White flour")

    for path in (label, public_path(mill.uri("FL-01"))):
        assert RECALLED in client.get(path).text
    assert "FL-01" in words(client.get("/lot/", {"code": "fl-10"}))
    assert (published.notices.get().revision, published.editions.count()) == (2, 2)


def test_a_code_that_was_a_slip_can_later_be_a_real_lots(client, mill, milling):
    correct(mill, milling, made_0_lot="FL-01")
    mill.do("opening-stock", rows("made", made("Flour", "FL-10", "5")), our_own="on")
    recall(mill, "FL-01")

    assert balance(mill.viewer, mill.uri("FL-10")).left == kg(5)
    assert "labelled with this code by mistake" in client.get(public_path(mill.uri("FL-10"))).text


def test_a_correction_into_another_lot_can_be_taken_back(mill, milling):
    mill.do("opening-stock", rows("made", made("Flour", "FL-11", "5")), our_own="on")
    mill.do("test", rows("goods", ("FL-10", "")), DON)
    correct(mill, correct(mill, milling, made_0_lot="FL-11"), made_0_lot="FL-12")

    left = {code: balance(mill.viewer, mill.uri(code)).left for code in ("FL-11", "FL-12")}
    assert left == {"FL-11": kg(5), "FL-12": kg(850)}
    assert is_stopped(mill, "FL-12")


def test_a_member_cannot_free_held_goods_by_cancelling_their_history(mill, milling):
    mill.do("test", rows("goods", ("W", "")), DON)
    mill.user.memberships.update(role="member")

    assert "Only a manager" in words(mill.send(f"/trace/events/{milling.pk}/cancel/", why="No"))
    assert is_stopped(mill, "FL-10")


def test_emptying_a_use_by_date_removes_it(mill):
    event = mill.do(
        "opening-stock", rows("made", made("Flour", "f", "5")), printed_date="2030-01-05"
    )
    assert Lot.objects.get().printed_date == date(2030, 1, 5)
    mill.do(f"/trace/events/{event.pk}/correct/", {"made-0-lot": "F"}, printed_date="", why="None")

    assert (Lot.objects.get().code, Lot.objects.get().printed_date) == ("F", None)


@pytest.fixture
def farm(db):
    farm = Desk("Farm")
    farm.do("harvest", new(field="North"), rows("made", made("Wheat", "W-7", "900", gtin=GTIN)))
    farm.do("ship", new(customer="Mill"), rows("goods", ("W-7", "900")))
    return farm


def link(farm, mill):
    code = links.invite(catalogue.other_parties(farm.organisation).get(), farm.user)
    known_as = catalogue.other_parties(mill.organisation).filter(name="Farm").first()
    links.accept(links.working(code, mill.organisation), mill.organisation, known_as)


def mill_into_flour(mill, code, supplier="Farm"):
    mill.do("receive", new(supplier=supplier), rows("goods", made("Wheat", code, "900")))
    mill.do("process", rows("goods", (code, "900")), rows("made", made("Flour", "F", "880")))
    return public_path(mill.uri("F"))


@pytest.mark.parametrize("order", ["link recall mill", "mill link recall", "mill recall link"])
def test_a_receipt_is_matched_whatever_comes_first(client, farm, mill, order):
    steps = {
        "link": lambda: link(farm, mill),
        "recall": lambda: recall(farm, "W-7"),
        "mill": lambda: mill_into_flour(mill, "w-7"),
    }
    done = {step: steps[step]() for step in order.split()}

    assert RECALLED in client.get(done["mill"]).text
    assert not Progress(done["recall"], farm.organisation).gaps


@pytest.mark.parametrize(("code", "supplier"), [("W7", "Farm"), ("W-1", "Farm"), ("W-7", "Jo")])
def test_a_near_match_is_a_gap_until_the_firm_answers(client, farm, mill, code, supplier):
    flour = mill_into_flour(mill, code, supplier)
    link(farm, mill)
    published = recall(farm, "W-7")
    assert "Open gaps in the trail" in words(farm.get(published.get_absolute_url()))
    assert "Is this the same lot?" in words(mill.get(published.notices.get().get_absolute_url()))
    assert RECALLED not in client.get(flour).text

    mill.client.post(
        "/trace/lots/match/", Inputs(mill.get("/trace/").text).values | {"answer": "same"}
    )

    assert RECALLED in client.get(flour).text
    assert "Open gaps in the trail" not in words(farm.get(published.get_absolute_url()))


def test_a_match_can_be_undone_and_is_then_not_made_again(farm, mill):
    mill_into_flour(mill, "w-7")
    link(farm, mill)
    alias = Alias.objects.get()
    mill.client.post(
        "/trace/lots/match/", {"own": alias.spelling, "sent": alias.uri, "answer": "undo"}
    )
    farm.do("ship", new(customer="Mill"), rows("goods", ("W-7", "1")))

    assert list(trace(mill.viewer, mill.uri("F"), "back").lots) == [alias.spelling]
    assert "Is this the same lot?" not in words(mill.get("/trace/"))


def test_a_suppliers_correction_reaches_its_customers_books(client, farm, mill):
    link(farm, mill)
    flour = mill_into_flour(mill, "W-7")
    correct(farm, Event.objects.filter(organisation=farm.organisation).first(), made_0_lot="W-8")
    recall(farm, "W-8")

    assert RECALLED in client.get(flour).text
    assert "Labels may still say W-7" in mill.lot_page("W-8")


def test_a_customer_finds_a_recall_however_the_code_is_typed(client, mill, capsys):
    mill.record(do.process(day(1), goods("W"), goods("H1")))
    recall(mill, "H1")
    pack = "(01)09520123456788(10)H1(21)0008"

    for typed in ({"code": "h1", "barcode": GTIN}, {"code": pack}):
        assert RECALLED in client.get("/lot/", typed, follow=True).text
    call_command("trace", pack, direction="back")
    assert lot("W") in capsys.readouterr().out


def test_the_recall_of_a_barcode_that_nobody_claimed_is_shown_all_the_same(client, mill):
    made_it = Reading(mill.organisation.pk, do.create(day(1), goods("F", "G")), 0)
    store.keep(mill.organisation, [made_it], claims=())
    recall(mill, "F")

    assert RECALLED in client.get(public_path(lot("F"))).text
    assert "lot F" in words(client.get("/lot/", {"code": "f"}))
    assert client.get(public_path(lot("G"))).status_code == 404
    mill.send(f"/trace/products/{Lot.objects.first().product_id}/", name="Flour", claim="on")
    assert Brand.objects.get().organisation == mill.organisation


def test_a_recall_stops_new_shipments_but_not_returns_or_disposal(farm, mill):
    link(farm, mill)
    mill.do("receive", new(supplier="Farm"), rows("goods", made("Wheat", "W-7", "900")))
    mill.record(do.pack(timezone.now(), goods(**{"W-7": 5}), pallet("P")))
    published, some = recall(farm, "W-7"), rows("goods", ("W-7", "10"))

    for refused in (
        mill.send("ship", new(customer="Shop"), some),
        mill.send("ship", new(customer="Shop"), rows("goods", (pallet("P"), ""))),
        mill.send("sell", some),
    ):
        assert "is recalled" in words(refused)
    mill.do("ship", new(customer="Farm"), some)
    mill.do("ship", new(customer="Incinerator"), some, purpose="disposal")
    mill.do("ship", new(customer="Shop"), some, purpose="already_left")
    assert published.notices.filter(party__name="Shop").exists()
    mill.user.memberships.update(role="member")
    assert "is recalled" in words(mill.send("sell", some, purpose="already_left"))


def test_records_that_the_first_release_stored_are_brought_up_to_date(mill, monkeypatch):
    buyer = "urn:fieldrule:party:BUYER"
    with monkeypatch.context() as as_it_was:
        as_it_was.setattr(identity, "respell", lambda *args: set())
        as_it_was.setattr(identity, "follow_correction", lambda *args: None)
        as_it_was.setattr(Reading, "_sent_away", lambda *args, **ends: False)
        wrong = mill.record(do.process(day(1), goods(W=9), goods(F10=9))).events[0]
        mill.record(
            do.ship(day(2), goods(f10=4), buyer) | {"bizStep": "departing"},
            do.laboratory_test(day(2), goods("F10"), "DON", 3, "ppm"),
            *do.correct(wrong, [do.process(day(1), goods(W=9), goods(F01=9))]),
        )
    published = recall(mill, "W")
    assert not published.notices.exists() and not holds_on(mill.viewer, lot("F01"))

    PendingUpgrade.objects.create(organisation=mill.organisation)
    upgrades.after_migrating()

    assert codes(Line.objects.values_list("uri", flat=True)) == {"W", "F01"}
    assert published.notices.get().goods()[0].sent == kg(4)
    assert holds_on(mill.viewer, lot("F01")) and not PendingUpgrade.objects.exists()
