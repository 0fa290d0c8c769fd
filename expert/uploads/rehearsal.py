"""A preview is the import itself, undone, so that it meets every check that the import will."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from django.db import DEFAULT_DB_ALIAS, connection, connections, transaction

# A file of this size is read and stored in a fraction of a second.
MAX_IN_PLACE_BYTES = 4 * 1024


@contextmanager
def rehearsal(file_bytes: int) -> Iterator[None]:
    """Nothing that the block writes is kept, and no `on_commit` is called.

    SQLite has one writer at a time, so a large file is tried on a private copy of the database.
    """
    needs_copy = connection.vendor == "sqlite" and file_bytes > MAX_IN_PLACE_BYTES
    place = _private_copy() if needs_copy and not connection.in_atomic_block else nullcontext()
    with place, transaction.atomic():
        yield
        transaction.set_rollback(True)


@contextmanager
def _private_copy() -> Iterator[None]:
    """For this thread alone. SQLite removes a database with no name, even after a crash."""
    real = connections[DEFAULT_DB_ALIAS]
    copy = real.copy()
    copy.settings_dict["NAME"] = "file:"
    try:
        real.ensure_connection()
        copy.ensure_connection()
        real.connection.backup(copy.connection)
        connections[DEFAULT_DB_ALIAS] = copy
        yield
    finally:
        connections[DEFAULT_DB_ALIAS] = real
        copy.close()
