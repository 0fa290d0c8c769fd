"""Reading an EPCIS document, a query's answer or one event, in JSON-LD or XML."""

import json
import re
from typing import Any

from expert.errors import InputError
from expert.tables.words import quoted
from traceability.exchange.batch import Batch, check_count
from traceability.exchange.epcis.events import MODELS, valid_event
from traceability.exchange.epcis.master_data import read_master_data
from traceability.exchange.epcis.xml import read_xml
from traceability.records import vocabulary
from traceability.records.digests import MAX_DEPTH

# The first sign of markup, after any byte-order mark and in UTF-8 or UTF-16.
OPENING = re.compile(rb"[\xef\xbb\xbf\xff\xfe\0\s]*+([<{]|\[(?=[\0\s]*[\[{\]]))")


def is_markup(data: bytes) -> bool:
    return bool(OPENING.match(data))


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for name, value in pairs:
        # The last eventID stands: it says nothing of what happened, so nothing is lost.
        if name in fields and fields[name] != value and name != "eventID":
            raise InputError(f"The JSON gives {quoted(name)} twice in one object. Keep one.")
        if value is not None:
            fields[name] = value
    return fields


def _read_json(data: bytes) -> Any:
    try:
        return json.loads(data, object_pairs_hook=_object)
    except RecursionError:
        raise InputError(f"The JSON is nested more than {MAX_DEPTH} deep.") from None
    except InputError:
        raise
    except ValueError as problem:
        raise InputError(f"The JSON is damaged ({problem}). Export it again as UTF-8.") from None


def _at(value: Any, *path: str) -> Any:
    for name in path:
        value = value.get(name) if isinstance(value, dict) else None
    return value


def _prefixes_in(value: Any) -> set[str]:
    found, waiting = set(), [value]
    while waiting:
        value = waiting.pop()
        if isinstance(value, str):
            found.add(value.partition(":")[0])
        elif isinstance(value, dict):
            waiting += [*value, *value.values()]
        elif isinstance(value, list):
            waiting += value
    return found


def _with_context(event: dict[str, Any], inherited: dict[str, str]) -> dict[str, Any]:
    """An event outlives its document, so it keeps the prefixes that it uses."""
    own = vocabulary.prefixes(event.pop("@context")) if "@context" in event else {}
    names = _prefixes_in(event) - vocabulary.PREFIXES.keys() if own or inherited else ()
    used = {name: uri for name in sorted(names) if (uri := own.get(name) or inherited.get(name))}
    return {"@context": [*vocabulary.CONTEXT, used] if used else vocabulary.CONTEXT} | event


def read_document(data: bytes) -> Batch:
    opening = OPENING.match(data)
    document, lines = read_xml(data) if opening and opening[1] == b"<" else (_read_json(data), [])
    results = _at(document, "epcisBody", "queryResults", "resultsBody")
    events = _at(results or _at(document, "epcisBody"), "eventList")
    if isinstance(document, list):
        events = document
    elif str(_at(document, "type")) in MODELS:
        events = [document]
    if not isinstance(events, list):
        raise InputError("This JSON is not EPCIS: it has no epcisBody with an eventList.")
    check_count(len(events))

    batch, others = Batch(), 0
    with batch.reading("Master data"):
        header = _at(document, "epcisHeader", "epcisMasterData")
        read_master_data(_at(header or results, "vocabularyList") or [], batch)
    defined = vocabulary.prefixes(_at(document, "@context"))
    inherited = {name: uri for name, uri in defined.items() if name not in vocabulary.PREFIXES}
    for index, event in enumerate(events):
        place = f"Event {index + 1}" + (f" (line {lines[index]})" if lines else "")
        with batch.reading(place):
            if _at(event, vocabulary.SENDER):
                others += 1
            else:
                batch.add(place, _with_context(valid_event(event), inherited))
    if others:
        batch.notes.append(
            f"Left out {others:,} of the events: other firms' shipments, which stay theirs."
        )
    return batch.checked()
