import json
from datetime import date
from itertools import permutations

import pytest
from jsonschema import Draft7Validator

from expert.errors import InputError
from expert.farms.models import Field
from tests.traceability.chain import Firm, day, goods, kg, lot, pallet, place
from traceability.records import actions as do
from traceability.records import signals, vocabulary
from traceability.records.models import Event, Lot
from traceability.tracing.balance import balance
from traceability.tracing.tracer import trace

BUYER = "urn:epc:id:pgln:0614141.00777"


def test_every_gs1_example_is_stored_whole_and_only_once(db, shared):
    stored = 0
    for number, path in enumerate((shared / "trace/epcis/json").rglob("*.jsonld")):
        body = json.loads(path.read_text())["epcisBody"]
        events = body.get("eventList") or body["queryResults"]["resultsBody"]["eventList"]
        firm = Firm(f"Firm {number}")
        stored += len(firm.record(*events).events)
        assert firm.record(*events).duplicates == len(events)
        assert [e.body for e in Event.objects.visible_to(firm.viewer).order_by("pk")] == events
    assert stored == 56


def test_every_action_passes_gs1s_schema(mill, shared):
    field = Field.objects.create(organisation=mill.organisation, name="North")
    at, some, silo = day(1), goods("A", B=5), place("S")
    events = [
        do.harvest(at, field, some, printed_date=date(2026, 9, 1), note="Dry"),
        do.process(at, some, goods("C"), loss=kg(1), order="urn:example:order:1"),
        do.treat(at, [field], "Fungicide"),
        do.laboratory_test(at, some, "DON", 900, "µg/kg"),
        *(action(at, some, silo) for action in (do.put_in, do.take_out, do.pour, do.draw)),
        *(action(at, some) for action in (do.create, do.sell, do.count, do.lose)),
        *(action(at, [pallet("P")], BUYER, BUYER, silo) for action in (do.ship, do.receive)),
        do.clean_out(at, silo),
        do.pack(at, some, pallet("P")),
        do.unpack(at, pallet("P")),
    ]
    events += do.correct(mill.record(*events).events[1], note="Wrong lot")
    document = {
        "@context": vocabulary.CONTEXT,
        "type": "EPCISDocument",
        "schemaVersion": "2.0",
        "creationDate": at.isoformat(),
        "epcisBody": {"eventList": events},
    }
    schema = json.loads((shared / "trace/epcis/schema/EPCIS-JSON-Schema.json").read_text())
    assert [error.message for error in Draft7Validator(schema).iter_errors(document)] == []
    harvested = Lot.objects.get(code="A")
    assert harvested.printed_date == date(2026, 9, 1)


@pytest.mark.parametrize("named", [True, False])
def test_9_the_same_shipment_sent_twice_counts_once(mill, named):
    e7 = do.ship(day(2), goods(X=400), BUYER)
    if not named:
        del e7["eventID"]
    mill.record(do.create(day(1), goods(X=1000)), e7)
    again = dict(reversed(e7.items())) | {
        "recordTime": "2026-04-01T00:00:00Z",
        "eventTime": "2026-03-02T01:00:00.000+01:00",
        "quantityList": [
            {"uom": "KGM", "quantity": 400, "epcClass": "urn:epc:class:lgtin:9520123.045678.X"}
        ],
    }
    assert mill.record(again).duplicates == 1
    assert balance(mill.viewer, lot("X")).left == kg(600)
    mill.record(do.ship(day(2, 1), goods(X=400), BUYER))
    assert balance(mill.viewer, lot("X")).left == kg(200)


def test_9_other_content_under_the_same_id_refuses_the_whole_batch(mill):
    e7 = do.ship(day(2), goods(X=400), BUYER)
    mill.record(do.create(day(1), goods(X=1000)), e7)
    changed = do.ship(day(2), goods(X=450), BUYER, event_id=e7["eventID"])
    with pytest.raises(InputError, match="Event 2, eventID"):
        mill.record(do.sell(day(3), goods(X=1)), changed)
    assert balance(mill.viewer, lot("X")).left == kg(600)


@pytest.mark.parametrize("order", list(permutations(range(3))))
def test_7_a_declaration_cancels_its_event_in_any_order(mill, order):
    e1, e2 = (do.process(day(1), goods(flock), goods("C1")) for flock in ("K1", "K2"))
    events = [e1, *do.correct(Event(key=e1["eventID"], document=json.dumps(e1)), [e2])]
    for index in (*order, 0):
        mill.record(events[index])
    assert list(trace(mill.viewer, lot("C1"), "back").lots) == [lot("K2")]
    assert not trace(mill.viewer, lot("K1")).lots
    assert Event.objects.visible_to(mill.viewer).naming(lot("C1")).count() == 3


@pytest.mark.parametrize(
    ("change", "where"),
    [
        ({"quantityList": [{"epcClass": lot("X"), "quantity": -1}]}, "quantityList[0].quantity"),
        ({"quantityList": [{"epcClass": lot("X"), "uom": "XYZ"}]}, "quantityList[0].uom"),
        ({"epcList": ["https://id.gs1.org/01/09520123456789/21/1"]}, "epcList[0]"),
        ({"eventTime": "2026-03-01T10:00:00"}, "eventTime"),
        ({"readPoint": "here"}, "readPoint"),
        ({"action": []}, "action"),
    ],
)
def test_a_fault_is_refused_with_its_place(mill, change, where):
    with pytest.raises(InputError) as refusal:
        mill.record(do.create(day(1), goods("X")), do.create(day(1), goods("X")) | change)
    assert (refusal.value.index, refusal.value.path) == (1, where)
    assert not Event.objects.exists()


def test_a_receiver_sees_the_whole_batch_and_can_refuse_it(mill):
    def hold(**batch):
        if trace(mill.viewer, lot("A")).shipments:
            raise InputError("On hold.")

    signals.before_storing.connect(hold)
    try:
        with pytest.raises(InputError, match="On hold"):
            mill.record(
                do.process(day(1), goods("A"), goods("B")), do.ship(day(2), goods("B"), BUYER)
            )
    finally:
        signals.before_storing.disconnect(hold)
    assert not Event.objects.exists()
    assert not Lot.objects.exists()
