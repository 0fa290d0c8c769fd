"""Half-written files that are removed even if their process is killed.

A note in the data folder names each one, and is locked for as long as its process is at work.
"""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from django.conf import settings
from filelock import FileLock, Timeout

SUFFIX = ".partial"


def _notes() -> Path:
    return settings.FIELDRULE_HOME / "unfinished"


@contextmanager
def unfinished(folder: Path, name: str) -> Iterator[Path]:
    """A path for a new file or folder, where nothing is left afterwards."""
    token = os.urandom(8).hex()
    path, note = folder.resolve() / f".{name}.{token}{SUFFIX}", _notes() / f"{token}.path"
    _notes().mkdir(exist_ok=True)
    try:
        with FileLock(note.with_suffix(".lock")):
            note.write_bytes(os.fsencode(path))
            yield path
    finally:
        remove_unfinished()


def remove_unfinished() -> None:
    for note in _notes().glob("*.path"):
        # One that cannot be removed now, as on a disk that is not mounted, waits for the next try.
        with suppress(Timeout, OSError):
            with FileLock(lock := note.with_suffix(".lock"), timeout=0):
                path = Path(os.fsdecode(note.read_bytes()))
                if path.name.endswith(f".{note.stem}{SUFFIX}"):  # so the note is whole
                    shutil.rmtree(path) if path.is_dir() else path.unlink(missing_ok=True)
                note.unlink()
            lock.unlink(missing_ok=True)
