"""Keeping the processes of one installation out of each other's way, on any number of machines."""

import hashlib
import os
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from functools import cache

from django.conf import settings
from django.db import Error, connection
from filelock import FileLock, Timeout


@contextmanager
def alone_at(work: str, wait: bool = True) -> Iterator[None]:
    """One process at a time, and a thread may enter again. Without `wait`, raises Timeout."""
    digest = hashlib.sha256(work.encode()).digest()[:8]
    path = settings.FIELDRULE_HOME / "locks" / digest.hex()
    key = int.from_bytes(digest, signed=True)
    with FileLock(path, is_singleton=True).acquire(blocking=wait):
        if connection.vendor != "postgresql":
            yield
            return
        if wait:
            _ask("SELECT pg_advisory_lock(%s)", key)
        elif not _ask("SELECT pg_try_advisory_lock(%s)", key):
            raise Timeout(work)
        try:
            yield
        finally:
            with suppress(Error):  # a broken connection has lost the lock already
                _ask("SELECT pg_advisory_unlock(%s)", key)


def setting_up() -> AbstractContextManager[None]:
    """Held while the database is migrated, first filled or restored."""
    return alone_at("setting up")


@cache
def mark_in_use() -> FileLock:
    """Until this process ends, however it ends. Call it while `setting_up`."""
    _others_on_this_folder()
    mark = FileLock(settings.FIELDRULE_HOME / "in-use" / f"{os.urandom(8).hex()}.lock")
    mark.acquire()
    return mark


def used_by_others() -> bool:
    """Ask while `setting_up`, so that nobody else starts meanwhile."""
    if _others_on_this_folder():
        return True
    return connection.vendor == "postgresql" and bool(
        _ask(
            "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() "
            "AND application_name = %s AND pid <> pg_backend_pid()",
            settings.DATABASE_CLIENT_NAME,
        )
    )


def _others_on_this_folder() -> int:
    """It also clears away the marks of processes that have ended."""
    folder = settings.FIELDRULE_HOME / "in-use"
    folder.mkdir(exist_ok=True)
    held = 0
    for mark in folder.iterdir():
        try:
            FileLock(mark, timeout=0).acquire().lock.release()
        except Timeout:
            held += 1
        else:
            mark.unlink(missing_ok=True)
    return held - mark_in_use.cache_info().currsize


def _ask(query: str, *values: object) -> object:
    with connection.cursor() as cursor:
        cursor.execute(query, values)  # type: ignore[arg-type]
        return cursor.fetchone()[0]
