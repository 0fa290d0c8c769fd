"""For pages that hold several small forms, told apart by the name of the button pressed."""

from collections.abc import Callable
from typing import Any

from django import forms
from django.http import HttpRequest, QueryDict

from expert.errors import InputError


def sent_by(request: HttpRequest, button: str) -> QueryDict | None:
    return request.POST if button in request.POST else None


def done(form: forms.BaseForm, step: Callable[[dict[str, Any]], object]) -> bool:
    """Take the step if the form is valid. A refusal is shown on the form."""
    if form.is_valid():
        try:
            step(form.cleaned_data)
        except InputError as mistake:
            form.add_error(None, str(mistake))
    return form.is_valid()
