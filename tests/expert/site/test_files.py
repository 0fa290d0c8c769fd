import errno
import os
import time

import pytest
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage

from diagnostics.visits.models import PHOTO_FOLDER
from expert.experiments.models import DataSet
from expert.jobs.registry import get_task
from expert.site.files import stored_names
from expert.site.unfinished import remove_unfinished
from expert.uploads.models import Upload


class CutShort(ContentFile):
    def chunks(self, chunk_size=None):
        yield b"half a ph"
        raise OSError(errno.ENOSPC, "No space left on device")


@pytest.fixture(autouse=True)
def empty_store(settings, tmp_path):
    settings.MEDIA_ROOT = tmp_path


def test_a_file_that_meets_a_full_disk_leaves_no_part_of_itself(tmp_path):
    with pytest.raises(OSError, match="No space"):
        default_storage.save("photos/leaf.jpg", CutShort(b""))

    assert list((tmp_path / "photos").iterdir()) == []


def test_two_files_of_one_name_are_both_kept(tmp_path):
    names = [default_storage.save("leaf.jpg", ContentFile(each)) for each in (b"one", b"two")]

    assert names[0] == "leaf.jpg"
    assert {file.name: file.read_bytes() for file in tmp_path.iterdir()} == {
        names[0]: b"one",
        names[1]: b"two",
    }


def test_the_nightly_sweep_removes_old_files_that_no_row_names(db, tmp_path, settings):
    def stored(name, days_old=2):
        default_storage.save(name, ContentFile(b"content"))
        os.utime(tmp_path / name, (time.time() - days_old * 86_400,) * 2)
        return name

    for folder in ("data_sets", "spectra", "uploads", "exchange", "wheat/imports", PHOTO_FOLDER):
        stored(f"{folder}/orphan")
    kept = {
        DataSet.objects.create(file=stored("data_sets/named")).file.name,
        Upload.objects.create(file=stored("exchange/named")).file.name,
        stored("uploads/being saved", days_old=0),
        stored("wheat/pictures/kept for an undo.jpg"),
        stored("someone else's/notes.txt"),
    }

    get_task("serving.remove_orphaned_files")()

    assert set(stored_names()) == kept
    assert "serving.remove_orphaned_files" in settings.SCHEDULE


@pytest.mark.skipif(not hasattr(os, "fork"), reason="it kills a copy of this process")
@pytest.mark.filterwarnings("ignore:.*multi-threaded:DeprecationWarning")
def test_a_half_written_file_is_no_stored_file_and_goes_at_the_next_command(tmp_path):
    class Killed(ContentFile):
        def chunks(self, chunk_size=None):
            yield b"half a ph"
            os._exit(1)

    if not (child := os.fork()):
        default_storage.save("photos/leaf.jpg", Killed(b""))
    os.waitpid(child, 0)
    left = list((tmp_path / "photos").iterdir())
    assert (len(left), list(stored_names())) == (1, [])

    remove_unfinished()
    assert not left[0].exists()
