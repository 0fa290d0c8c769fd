import json
import sqlite3
from contextlib import closing
from datetime import date

import pytest
from django.utils import timezone

from expert.errors import InputError
from tests.fixtures.programs import Installation, wait_until
from tests.traceability.chain import Firm, codes, day, goods, kg, lot, pallet, place
from traceability.exchange.queries import Query
from traceability.holds import holds
from traceability.holds.models import Hold
from traceability.records import actions as do
from traceability.records import catalogue, drafts, identity, signals, store
from traceability.records.models import Alias, Container, Draft, Event, Line, Lot, Party, Place
from traceability.records.tidying import Untidy
from traceability.tracing.balance import balance

BUYER = "urn:fieldrule:party:BUYER"
ROWS = (Event, Line, Lot, Container, Party, Place)


@pytest.fixture(autouse=True)
def drafts_for_several(monkeypatch):
    """One event alone is stored in place, as a colleague's form would be."""
    monkeypatch.setattr(store, "_weight", lambda event: 1)
    monkeypatch.setattr(store, "_needs_draft", lambda weight: weight > 4)
    monkeypatch.setattr(store, "FOLLOWED_AT_ONCE", 2)


@pytest.fixture
def meanwhile(monkeypatch):
    """Call something when the next draft is written and not yet stored. Gives each draft."""

    def arrange(happen, times=1):
        written = []

        def interrupted(firm, readings):
            written.append(Draft.objects.get())
            if len(written) <= times:
                happen()
            return Untidy(firm, readings)

        monkeypatch.setattr(store, "Untidy", interrupted)
        return written

    return arrange


def a_days_work():
    return [
        do.create(day(1), goods(W=100), printed_date=date(2026, 9, 1)),
        do.pour(day(2), goods(W=40), place("S")),
        do.process(day(3), goods(W=60), goods(F=50)),
        do.pack(day(4), goods(F=50), pallet("P")),
        do.ship(day(5), [pallet("P")], BUYER),
    ]


def counts(manager="objects"):
    return [getattr(model, manager).count() for model in ROWS]


def books(firm):
    ours = {"organisation": firm.organisation}
    return [
        sorted(Line.objects.filter(**ours).values_list("at", "role", "uri", "written", "void")),
        sorted(Lot.objects.filter(**ours).values_list("uri", "product__uri", "printed_date")),
        sorted(Place.objects.filter(**ours).values_list("uri", "kind")),
        sorted(Event.objects.filter(**ours).values_list("at", "party__uri", "void"), key=str),
    ]


def test_a_draft_leaves_the_same_books_as_events_stored_one_by_one(mill):
    other, events = Firm("Other"), a_days_work()
    mill.record(*events)
    for event in events:
        other.record(event)

    assert books(mill) == books(other)
    assert set(Event.objects.visible_to(mill.viewer).values_list("draft", flat=True)) != {0}
    assert not Draft.objects.exists()


def test_nothing_of_a_draft_is_seen_until_all_is(mill, meanwhile):
    seen = []
    meanwhile(lambda: seen.extend([counts(), counts("_base_manager")]))
    mill.record(*a_days_work())

    assert seen == [[0] * 6, counts()]
    assert all(counts())


def test_a_refused_batch_leaves_no_row(mill):
    holds.place_hold(mill.organisation, [lot("W")], "Mould", key="mould")
    with pytest.raises(InputError, match="on hold"):
        mill.record(*a_days_work(), do.sell(timezone.now(), goods(F=1)))

    assert counts("_base_manager") == [0] * 6
    assert not Draft.objects.exists()


def test_a_colleagues_other_work_does_not_disturb_it(mill, meanwhile):
    mill.record(do.create(day(1), goods(U=5)))
    written = meanwhile(lambda: mill.record(do.create(day(1), goods(V=5))))
    mill.record(*a_days_work())

    assert (len(written), Event.objects.count()) == (1, 7)


@pytest.mark.parametrize(
    ("colleague", "stored", "lots"),
    [
        (lambda mill, events: mill.record(events[0]), 4, {"W", "F"}),
        (lambda mill, events: mill.record(do.count(day(1), goods(w=1))), 5, {"w", "F"}),
        (
            lambda mill, events: catalogue.add_container(mill.organisation, "P", pallet("P")),
            5,
            {"W", "F"},
        ),
    ],
    ids=["the same event", "a lot in another letter case", "the same pallet"],
)
def test_it_starts_again_when_a_colleague_records_the_same(
    mill, meanwhile, colleague, stored, lots
):
    events = a_days_work()
    written = meanwhile(lambda: colleague(mill, events))

    assert len(mill.record(*events).events) == stored
    assert len(written) == 2
    assert codes(Lot.objects.values_list("uri", flat=True)) == lots
    assert counts() == counts("_base_manager")


def test_a_code_that_is_corrected_meanwhile_is_followed(mill, meanwhile):
    mill.record(do.create(day(1), goods(W=7)))
    meanwhile(lambda: identity.merge(mill.organisation, lot("W"), lot("X"), Alias.Kind.MATCHED))
    mill.record(*a_days_work())

    assert codes(Lot.objects.values_list("uri", flat=True)) == {"X", "F"}
    assert balance(mill.viewer, lot("X")).left == kg(7)


def test_an_event_that_is_declared_wrong_meanwhile_arrives_cancelled(mill, meanwhile):
    events = a_days_work()
    declaration = events[1] | {"errorDeclaration": {"declarationTime": day(9).isoformat()}}
    meanwhile(lambda: mill.record(declaration))
    mill.record(*events)

    assert Event.objects.filter(void=True).count() == 2


def test_one_that_is_always_overtaken_is_stored_in_place(mill, meanwhile):
    written = meanwhile(lambda: drafts.last_event(mill.organisation), times=99)
    mill.record(*a_days_work())

    assert (len(written), Event.objects.filter(draft=0).count()) == (store.MAX_DRAFTS, 5)


def test_a_poller_is_not_led_past_events_that_are_still_hidden(mill, meanwhile):
    def poll():
        mill.record(do.create(day(1), goods(V=5)))
        pages.append(len(Query(mill.viewer, {}).page()[0]))

    pages = []
    mill.record(do.create(day(1), goods(U=5)))
    meanwhile(poll)
    mill.record(*a_days_work())

    assert (pages, len(Query(mill.viewer, {}).page()[0])) == ([1], 7)


def test_held_goods_do_not_leave_under_a_code_that_the_same_file_corrects(mill):
    [wrong] = mill.record(do.create(day(1), goods(W=9))).events
    holds.place_hold(mill.organisation, [lot("W")], "Mould", key="mould")
    right = do.create(day(1), goods(X=9), event_id="urn:example:right")

    with pytest.raises(InputError, match="on hold"):
        mill.record(*do.correct(wrong, [right]), do.ship(timezone.now(), goods(X=9), BUYER))
    assert Hold.objects.get().uri == lot("W")


def test_goods_that_the_same_file_corrects_into_a_held_lot_do_not_leave(mill):
    mill.record(do.create(day(1), goods(X=9)))
    [wrong] = mill.record(do.create(day(1), goods(Y=9))).events
    holds.place_hold(mill.organisation, [lot("X")], "Mould", key="mould")
    right = do.create(day(1), goods(X=9), event_id="urn:example:right")

    with pytest.raises(InputError, match="on hold"):
        mill.record(*do.correct(wrong, [right]), do.ship(timezone.now(), goods(Y=9), BUYER))


def test_a_hold_follows_a_corrected_code_before_the_rest_is_followed_up(mill, monkeypatch):
    [wrong] = mill.record(do.create(day(1), goods(X=9))).events
    holds.place_hold(mill.organisation, [lot("X")], "Mould", key="mould")
    monkeypatch.setattr(store, "_follow_up", lambda draft: None)
    mill.record(*do.correct(wrong, [do.create(day(1), goods(Z=9))]), *a_days_work())

    with pytest.raises(InputError, match="on hold"):
        mill.record(do.ship(timezone.now(), goods(Z=9), BUYER))


def test_a_draft_parts_lots_that_a_cancelled_correction_joined(mill):
    mill.record(do.create(day(1), goods(X=5)))
    [slip] = mill.record(do.create(day(2), goods(Y=9))).events
    mended = mill.record(*do.correct(slip, [do.create(day(2), goods(X=9))])).events[-1]
    again = do.correct(mended, [do.create(day(2), goods(Z=9))])
    mill.record(*again, do.sell(day(3), goods(Y=2)), *a_days_work())

    assert [balance(mill.viewer, lot(code)).left for code in "XZ"] == [kg(5), kg(7)]
    assert Event.objects.order_by("pk").last().draft


def test_a_batch_stays_stored_when_its_follow_up_fails(mill, monkeypatch, caplog):
    monkeypatch.setattr(store, "_announce", lambda *batch: 1 / 0)

    assert len(mill.record(*a_days_work()).events) == Event.objects.count() == 5
    assert Draft.objects.get().state == "stored"
    assert "could not be followed up" in caplog.text


def test_the_schedule_removes_what_a_killed_import_left(mill, meanwhile, monkeypatch):
    def die():
        raise SystemExit

    meanwhile(die)
    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(store, "_finish_drafts", lambda firm: None)
        mill.record(*a_days_work())
    left = counts("_base_manager")
    store.finish_interrupted()

    assert all(left)
    assert (counts("_base_manager"), Draft.objects.count()) == ([0] * 6, 0)


def test_the_schedule_follows_up_each_event_that_a_killed_import_stored_once(mill, monkeypatch):
    told, lives = [], [True, False, True, True]

    def listen(events, **_):
        if not lives.pop(0):
            raise SystemExit
        told.extend(event.at for event in events)

    monkeypatch.setattr("expert.site.steps.STEP_S", 0)
    signals.after_storing.connect(listen)
    try:
        with pytest.raises(SystemExit):
            mill.record(*a_days_work())
        store.finish_interrupted()
    finally:
        signals.after_storing.disconnect(listen)

    assert told == [day(number) for number in range(1, 6)]
    assert not Draft.objects.exists()


def test_a_killed_command_stores_nothing_and_a_second_run_stores_all(installation, tmp_path):
    events = [do.create(day(1), goods(f"L{number}")) for number in range(20_000)]
    file = tmp_path / "events.json"
    file.write_text(json.dumps({"type": "EPCISDocument", "epcisBody": {"eventList": events}}))
    visible = "print(Event.objects.count(), Lot.objects.count(), Draft.objects.count())"

    with closing(sqlite3.connect(installation.home / "fieldrule.sqlite3", timeout=60)) as other:
        with installation.running("import_events", file) as importing:
            wait_until(lambda: other.execute("SELECT 1 FROM records_event").fetchone())
            other.execute("BEGIN IMMEDIATE")  # which it gets between two of the import's steps
            importing.kill()
            importing.wait()
        other.rollback()

    assert installation.python(visible) == "0 0 1"
    assert "Stored 20,000" in installation.run("import_events", file).stdout
    assert installation.python(visible) == "20000 20000 0"


def test_another_machine_leaves_a_running_import_alone(tmp_path, postgres_url):
    events = [do.create(day(1), goods(f"L{number}")) for number in range(10_000)]
    file = tmp_path / "events.json"
    file.write_text(json.dumps({"type": "EPCISDocument", "epcisBody": {"eventList": events}}))
    one, other = (Installation(tmp_path / name, DATABASE_URL=postgres_url) for name in "ab")
    assert other.run("export_events").returncode == 0
    watch = """
import time
from traceability.records.store import finish_interrupted
drafts, counts = set(), set()
deadline = time.monotonic() + 200
while 10_000 not in counts and time.monotonic() < deadline:
    finish_interrupted()
    drafts |= set(Draft.objects.values_list("pk"))
    counts.add(Event.objects.count())
    time.sleep(0.05)
print(len(drafts) <= 1, sorted(counts - {0}))
"""

    with one.running("import_events", file) as importing:
        assert other.python(watch) == "True [10000]"
        assert importing.wait() == 0
