from collections.abc import Iterable
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.text import slugify

from diagnostics.poultry.models import Batch, ScanBatch
from expert.errors import InputError
from expert.site.downloads import sheet_to_save


def graded_sheet(
    request: HttpRequest,
    batch: Batch | ScanBatch,
    table: tuple[list[str], Iterable[list[Any]]],
    ending: str,
) -> HttpResponse:
    name = slugify(batch.name.rsplit(".", 1)[0]) or "batch"
    try:
        return sheet_to_save(*table, f"{name}-graded", ending)
    except InputError as refusal:
        messages.error(request, str(refusal))
        return redirect(batch)
