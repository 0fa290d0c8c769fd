"""Answering one API call with the live model."""

from collections.abc import Mapping
from contextlib import nullcontext
from threading import Lock
from typing import Any

from django.db import connection

from expert.tables.words import quoted
from expert.training.kinds import Kind
from expert.training.versions import live_version

MOST_NAMED = 20
# SQLite lets go of the GIL at every cell, so threads that answer side by side keep changing
# places. With a database server they have real waits, which should overlap.
_ONE_AT_A_TIME = Lock() if connection.vendor == "sqlite" else nullcontext()


def answer_naming_ignored(kind: Kind, inputs: Mapping[str, Any]) -> dict[str, Any]:
    """A misspelt name would otherwise lose its answer in silence."""
    with _ONE_AT_A_TIME:
        version = live_version(kind.name)
        result = kind.answer(version, inputs)
    if ignored := [quoted(name) for name in inputs if not kind.reads_column(version, name)]:
        result["notes"].append(f"Columns ignored: {', '.join(ignored[:MOST_NAMED])}.")
    return result
