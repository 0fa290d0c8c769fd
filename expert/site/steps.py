"""Long work on the database, done in transactions so short that nobody waits for them."""

import time
from collections import deque
from collections.abc import Callable, Iterable

from django.conf import settings
from django.db import connection, transaction

from expert.site.checkpoints import checkpoint

Change = Callable[[], object]
STEP_S = 0.3
# SQLite has no queue of writers. One that waits tries again every tenth of a second.
PAUSE_S = 0.11


def in_steps(changes: Iterable[Change], may_go_on: Callable[[], bool] = lambda: True) -> bool:
    """Make the changes in short transactions, each of which first asks `may_go_on`."""
    waiting = deque(changes)
    while waiting:
        started = time.monotonic()
        with transaction.atomic():
            if not may_go_on():
                return False
            until = time.monotonic() + STEP_S
            waiting.popleft()()
            while waiting and time.monotonic() < until:
                waiting.popleft()()
        if time.monotonic() - started > PAUSE_S:
            _let_others_write()
    return True


def _let_others_write() -> None:
    if connection.vendor == "sqlite" and not connection.in_atomic_block:
        if not settings.SQLITE_HAS_WAL_FIX:
            checkpoint()  # or the scheduled one would find a long log, and hold the lock for it
        time.sleep(PAUSE_S)
