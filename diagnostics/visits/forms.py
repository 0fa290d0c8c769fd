from django import forms
from django.utils.translation import gettext_lazy as _

from diagnostics.visits.models import MAX_TEXT_LENGTH


class ReplyForm(forms.Form):
    text = forms.CharField(
        label=_("Your reply"),
        help_text=_("It goes to the sender's phone. Say what to check or do next."),
        max_length=MAX_TEXT_LENGTH,
        widget=forms.Textarea({"rows": 4}),
    )
