"""A diagnosis as the `diagnose` command prints it."""

from collections.abc import Iterator, Mapping
from typing import Any

Part = Mapping[str, Any]


def in_words(result: Part, say: Mapping[str, str]) -> str:
    return "\n  ".join([f"{result['headline']}. {result['caution']}", *_lines(result, say)])


def _lines(result: Part, say: Mapping[str, str]) -> Iterator[str]:
    yield from (f"Note: {note}" for note in result["notes"])
    for notice in result["notices"]:
        kind = "REPORT" if notice["kind"] == "report" else "FOOD SAFETY"
        yield f"{kind}: {notice['text']} {notice['contact']}"
    for number, candidate in enumerate(result["candidates"], 1):
        yield from _candidate(number, candidate)
    advice = result["advice"] or {}
    yield from (f"Now: {step}" for step in advice.get("now") or result["group"]["advice"])
    if advice:
        yield f"{say['do_not_spray']}: {advice.get('do_not_spray', '')}"
    if control := result["control"]:
        limit = control["threshold"]
        threshold = limit and f" The threshold is {limit['count']:g} {limit['unit']}."
        yield f"Treatment: {control['note']}{threshold or ''}"
        yield from map(_treatment, control["treatments"])
    if check := result["next_check"]:
        yield f"Check next ({result['next_question']}): {check['text']} {check['how']}"


def _candidate(number: int, candidate: Part) -> Iterator[str]:
    percent = round(candidate["probability"] * 100)
    yield f"{number}. {candidate['name']}: {candidate['confidence'].lower()} ({percent}%)"
    if leading := candidate["rule"]:
        yield f"   {leading['text']}. {leading['holds']}"
    if candidate["why_behind"]:
        yield f"   {candidate['why_behind']}"
    else:
        yield from (f"     {rule['points']:+3d}  {rule['text']}" for rule in candidate["rules"])


def _treatment(each: Part) -> str:
    name = f"{each['name']} {each['formulation']}".strip()
    dose = f"{each['dose']:g} {each['dose_unit']}"
    water = f" in {each['water_l']:.0f} L of water" if each["water_l"] else ""
    wait = f" Wait {each['waiting_days']} days before harvest." if each["waiting_days"] else ""
    unchecked = "" if each["signed_off"] else " No curator has checked it."
    return (
        f"  {name}: {dose}{water} a hectare.{wait}{unchecked}"
        f" Source: {next(iter(each['sources']), '')}"
    )
