"""Stored files: the default store, listing them, and removing those that no row names."""

import os
from collections.abc import Iterator
from contextlib import suppress
from datetime import timedelta
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from django.apps import apps
from django.core.files.storage import FileSystemStorage, default_storage
from django.db.models import FileField
from django.utils import timezone

from expert.site.unfinished import SUFFIX, unfinished

# A file is saved just before its row is committed, so a young one may yet get its row.
ORPHANED_AFTER = timedelta(days=1)
FORMER_FOLDERS = ("exchange", "wheat/imports")  # in which uploads waited in release 0.1.0


class SyncedFolder(FileSystemStorage):
    """A saved file is whole, and is on the disk: a phone drops a photo once it is acknowledged."""

    def _save(self, name: str, content: Any) -> str:
        write = super()._save  # type: ignore[misc]  # the documented hook, which the stubs lack
        with unfinished(Path(self.path(name)).parent, "file") as path:
            write(Path(name).with_name(path.name).as_posix(), content)
            with path.open("ab") as file:
                os.fsync(file.fileno())
            # Django moves such a file into place, and finds another name if this one is taken.
            name = write(name, SimpleNamespace(temporary_file_path=lambda: str(path)))
        if os.name == "posix":
            folder = os.open(path.parent, os.O_RDONLY)
            try:
                os.fsync(folder)
            finally:
                os.close(folder)
        return name


def stored_names(folder: str = "") -> Iterator[str]:
    try:
        folders, files = default_storage.listdir(folder)
    except FileNotFoundError:
        return
    yield from (folder + name for name in files if not name.endswith(SUFFIX))
    for inner in folders:
        yield from stored_names(f"{folder}{inner}/")


def remove_orphans() -> None:
    """Only in the folders of the models' file fields: the store may hold other things too."""
    folders, named = set(FORMER_FOLDERS), set[str]()
    for model in apps.get_models():
        for field in model._meta.concrete_fields:
            if isinstance(field, FileField):
                folders.add(Path(field.generate_filename(model(), "file")).parent.as_posix())
                named.update(model._base_manager.values_list(field.name, flat=True))
    for folder in folders - {"."}:
        for name in set(stored_names(f"{folder}/")) - named:
            with suppress(FileNotFoundError):
                if default_storage.get_modified_time(name) < timezone.now() - ORPHANED_AFTER:
                    default_storage.delete(name)
