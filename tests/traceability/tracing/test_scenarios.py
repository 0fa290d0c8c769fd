"""The trap scenarios, by number. 7 and 9 are with the store's tests, and 13 with privacy's."""

import json
from datetime import datetime, timedelta
from decimal import Decimal
from io import StringIO
from itertools import permutations
from zoneinfo import ZoneInfo

import pytest
from django.core.management import call_command

from expert.errors import InputError
from expert.farms.models import Flock
from tests.traceability.chain import PRODUCT, Firm, codes, day, goods, kg, lot, pallet, place
from traceability.records import actions as do
from traceability.records import catalogue
from traceability.records.models import Event
from traceability.records.times import FOREVER, on_the_clock
from traceability.records.units import Quantity, celsius
from traceability.records.viewers import Viewer
from traceability.tracing.balance import balance
from traceability.tracing.stays import stays_in, stays_of
from traceability.tracing.tracer import trace, trace_place

P, S, BUYER = pallet("P"), place("S"), "urn:fieldrule:party:BUYER"


@pytest.fixture
def silo(mill):
    moves = ["A", 20], ["D1", 5], ["B", 15], ["D2", 20], ["C", 30], ["D3", 40], ["E", 10]
    moves += ["D4", 10], [None, 0], ["F", 25], ["D5", 25]
    for number, (code, tonnes) in enumerate(moves, start=1):
        if code is None:
            mill.record(do.clean_out(day(number), S))
        else:
            action = do.draw if code.startswith("D") else do.pour
            mill.record(action(day(number), [(lot(code), Quantity.of(tonnes, "TNE"))], S))
    return mill


def test_1_a_silo_mixes_until_it_is_cleaned_out(silo):
    found = trace(silo.viewer, lot("B"))
    doubts = {uri: each.doubt for uri, each in found.lots.items()}
    assert doubts == {lot("D2"): "", lot("D3"): "", lot("D4"): "residue"}
    assert found.shares_kg == {lot("D2"): 10_000, lot("D3"): 5_000, lot("D4"): 0}
    assert codes(trace(silo.viewer, lot("D3"), "back").lots) == {"A", "B", "C"}
    assert codes(trace(silo.viewer, lot("D5"), "back").lots) == {"F"}


def test_a_silo_and_dates_reach_all_that_was_drawn_until_the_clean_out(silo):
    found = trace_place(silo.viewer, S, day(3), day(4))
    assert codes(found.lots) == {"A", "B", "D2", "D3", "D4"}


def test_exported_events_give_another_firm_the_same_trace(silo):
    other = Firm("Other")
    other.record(*(event.body for event in Event.objects.all()))
    assert trace(other.viewer, lot("B")).lots == trace(silo.viewer, lot("B")).lots


def test_2_a_reused_pallet_does_not_carry_its_last_load(mill):
    mill.record(
        do.pack(day(1), goods("X"), P),
        do.put_in(day(2), [P], place("Shop1")),
        do.unpack(day(2, 1), P),
        do.put_in(day(3), [P], place("Depot")),
        do.pack(day(4), goods("Y"), P),
        do.put_in(day(5), [P], place("Shop2")),
    )
    found = trace(mill.viewer, lot("X"))
    assert (codes(found.containers), codes(found.places)) == ({"P"}, {"Shop1"})
    assert not found.lots
    assert not found.contacts
    assert [stay.uri for stay in stays_in(mill.viewer, P, day(5), day(5))] == [lot("Y")]
    assert [stay.uri for stay in stays_in(mill.viewer, place("Shop2"))] == [lot("Y")]


def test_3_only_lots_in_the_room_during_the_failure_are_affected(mill):
    room = place("R")
    mill.record(
        do.put_in(day(4, 8), goods("L1"), room),
        do.take_out(day(5, 9, 59), goods("L1"), room),
        do.put_in(day(5, 9), goods("L2"), room),
        do.take_out(day(5, 11), goods("L2"), room),
        do.put_in(day(5, 13, 30), goods("L3"), room),
        do.put_in(day(5, 14, 1), goods("L4"), room),
    )
    stays = stays_in(mill.viewer, room, day(5, 10), day(5, 14))
    minutes = {stay.uri: (stay.end - stay.start) / timedelta(minutes=1) for stay in stays}
    assert minutes == {lot("L2"): 60, lot("L3"): 30}
    assert codes(trace_place(mill.viewer, room, day(5, 10), day(5, 14)).lots) == {"L2", "L3"}
    assert codes(trace(mill.viewer, lot("L2")).contacts) == {"L1"}


def test_a_lot_stays_in_a_room_until_all_of_it_has_left(mill):
    mill.record(
        do.put_in(day(1), goods(X=100), S),
        do.ship(day(2), goods(X=40), BUYER, place=S),
    )
    assert [stay.end for stay in stays_of(mill.viewer, lot("X"))] == [FOREVER]
    mill.record(do.ship(day(3), goods(X=60), BUYER, place=S))
    assert [stay.end for stay in stays_of(mill.viewer, lot("X"))] == [day(3)]


def test_4_rework_is_followed_by_time(mill):
    mill.record(
        do.process(day(1), goods("F1"), goods("D1")),
        do.process(day(2), goods("D1", "F2"), goods("D2")),
        do.process(day(3), goods("D2", "F3"), goods("D3")),
        do.process(day(4), goods("F4"), goods("D4")),
        do.process(day(5), goods("D3"), goods("D1")),
        do.ship(day(4), goods("D1"), BUYER),
        do.ship(day(6), goods("D1"), BUYER),
    )
    assert codes(trace(mill.viewer, lot("F1")).lots) == {"D1", "D2", "D3"}
    found = trace(mill.viewer, lot("F3"))
    assert codes(found.lots) == {"D3", "D1"}
    assert found.lots[lot("D1")].remarks == ("made_twice",)
    assert [shipment.event.at for shipment in found.shipments] == [day(6)]
    assert [(edge.used.uri, edge.made.uri, edge.made.at) for edge in found.edges] == [
        (lot("F3"), lot("D3"), day(3)),
        (lot("D3"), lot("D1"), day(5)),
    ]


def test_5_split_and_merge_balance(mill):
    mill.record(
        do.process(day(1), goods(W=10_000), goods(W1=6000, W2=4000)),
        do.process(day(2), goods(W1=6000, V=2000), goods(FA=6000, BR=1800), loss=kg(200)),
        do.process(day(2), goods(W2=4000), goods(FB=3000, BS=900), loss=kg(100)),
        do.process(day(3), goods(FA=2000, FB=1000), goods(M=3000)),
        do.ship(day(4), goods(FA=3500), BUYER),
        do.count(day(5), goods(FA=300)),
    )
    found = trace(mill.viewer, lot("W"))
    assert codes(found.lots) == {"W1", "W2", "FA", "BR", "FB", "BS", "M"}
    assert (found.balances[lot("M")].made, found.shares_kg[lot("M")]) == (kg(3000), 2500)
    assert found.finished_goods == kg(11_700)
    flour = found.balances[lot("FA")]
    assert (flour.unaccounted, round(flour.reconciled, 3)) == (kg(200), Decimal("0.967"))
    assert {found.lineage.mix(edge.made.group).unaccounted for edge in found.edges} == {kg(0)}


def test_6_units_convert_exactly_and_unknown_is_not_zero(mill):
    wheat = lot("W")
    for number, unit in [(2, "TNE"), (15, "DTN"), (1000, "LBR")]:
        mill.record(do.receive(day(1), [(wheat, Quantity.of(number, unit))], BUYER))
    mill.record(do.ship(day(2), [(wheat, kg(2000))], BUYER))
    books = balance(mill.viewer, wheat)
    assert (books.received, books.left) == (kg("3953.59237"), kg("1953.59237"))
    mill.record(do.process(day(3), [(wheat, Quantity.of(12))], goods("Z")))
    assert codes(trace(mill.viewer, wheat).lots) == {"Z"}
    assert balance(mill.viewer, wheat).left is None
    assert celsius(39.2, "FAH") == celsius(277.15, "KEL") == 4 < celsius(40, "FAH")


def test_8_the_order_of_arrival_does_not_matter(db):
    events = [
        do.pack(day(1, 8), goods("X"), P),
        do.put_in(day(1, 12), [P], place("Depot")),
        do.put_in(day(1, 18), [P], place("Shop1")),
        do.unpack(day(1, 13), P, goods("X")),
    ]
    for number, order in enumerate(permutations(events)):
        firm = Firm(f"Firm {number}")
        for event in order:
            firm.record(event)
        assert codes(trace(firm.viewer, lot("X")).places) == {"Depot"}
    firm = Firm("Late")
    firm.record(*events[:3])
    assert codes(trace(firm.viewer, lot("X")).places) == {"Depot", "Shop1"}


def test_10_one_lot_code_at_two_firms_is_three_lots(mill):
    other, lots = Firm("Mill B"), []
    for firm, product, made in [
        (mill, "Flour", "B1"),
        (other, "Flour", "B2"),
        (mill, "Semolina", "P1"),
    ]:
        lots.append(catalogue.add_lot(catalogue.add_product(firm.organisation, product), "240601"))
        firm.record(do.process(day(1), lots[-1:], goods(made)))
    assert codes(trace(Viewer.operator(), lots[0]).lots) == {"B1"}
    assert len({each.uri for each in catalogue.find_lots(Viewer.operator(), "240601")}) == 3
    assert catalogue.owner_of(lots[1].uri) == other.organisation
    with pytest.raises(InputError, match="3 lots match"):
        call_command("trace", "240601")


def test_11_times_are_compared_in_utc(mill):
    at = datetime.fromisoformat
    stored = mill.record(
        do.pack(at("2026-03-02T01:00+05:30"), goods("X"), P),
        do.put_in(at("2026-03-01T20:00Z"), [P], place("Port")),
        do.unpack(at("2026-03-01T16:00-05:00"), P),
        do.put_in(at("2026-03-01T22:30+01:00"), [P], place("Yard")),
    )
    found = trace(mill.viewer, lot("X"))
    assert codes(found.places) == {"Port"}
    assert [stay.end - stay.start for stay in found.container_stays] == [timedelta(minutes=90)]
    assert stored.events[0].local_time.day == 2
    berlin = ZoneInfo("Europe/Berlin")
    start, end = (on_the_clock(datetime(2026, 10, 25, hour, 30), berlin) for hour in (1, 3))
    assert end - start == timedelta(hours=3)
    with pytest.raises(InputError, match="twice"):
        on_the_clock(datetime(2026, 10, 25, 2, 30), berlin)


def test_an_item_is_traced_with_its_lot(mill):
    item = f"{PRODUCT}/21/1"
    mill.record(
        do.process(day(1), goods("A"), goods("B")),
        do.create(day(2), [item]) | {"ilmd": {"cbvmda:lotNumber": "B"}},
    )
    assert set(trace(mill.viewer, lot("A")).lots) == {lot("B"), item}
    assert codes(trace(mill.viewer, item, "back").lots) == {"A", "B"}


def test_the_command_lists_lots_containers_places_and_contacts_apart(mill):
    flock = Flock.objects.create(organisation=mill.organisation, name="House 1")
    mill.record(
        do.slaughter(day(1), flock, goods(C1=10)),
        do.process(day(2), goods(C1=10), goods(N1=8)),
        do.pack(day(3), goods(N1=8, Z=1), P),
        do.ship(day(4), [P], BUYER, other_place=place("Shop")),
    )

    def run(*arguments):
        out = StringIO()
        call_command("trace", *arguments, stdout=out)
        return out.getvalue()

    answer = json.loads(run("urn:epc:class:lgtin:9520123.045678.C1", "--json", "--firm=Mill"))
    assert {name: [each["id"] for each in listed] for name, listed in answer.items()} == {
        "lots": [lot("N1")],
        "containers": [P],
        "places": [place("Shop")],
        "contacts": [lot("Z")],
        "shipments": [lot("N1")],
    }
    assert answer["shipments"][0]["quantity"] == "8 kg"
    assert "House 1" in run("N1", "--direction=back")
