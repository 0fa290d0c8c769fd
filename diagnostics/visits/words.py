"""The labels that the scripts in static/visits/ write."""

from django.utils.translation import gettext as _


def _slip_words() -> dict[str, str]:
    return {
        "slip_title": _("Advice from Fieldrule, {date}"),
        "slip_verdict": _("The adviser's verdict: {name}"),
        "slip_confirmed": _("Confirmed: {name}"),
        "slip_reply": _("The expert's reply: {text}"),
        "slip_follow_up": _("Next visit: {date}"),
        "print": _("Print the slip"),
        "share": _("Share the slip"),
        "copied": _("Copied. Paste it into a message."),
        "read_aloud": _("Read aloud"),
        "stop_reading": _("Stop reading"),
        "not_kept": _("This phone could not store it. Free some space, then try again."),
    }


def record_words() -> dict[str, str]:
    return _slip_words() | {
        "visit_to": _("Visit to {farmer}: {holding}"),
        "no_verdict": _("Not stated"),
        "other": _("Another cause, not on the list"),
        "photo": _("Photo {number}"),
        "remove_photo": _("Remove photo {number}"),
        "not_a_photo": _("This file cannot be read as a photo. Take the photo again."),
        "too_many_photos": _("No more than {most} photos fit. Remove one first."),
        "locating": _("Finding the position…"),
        "located": _("Position: {latitude}, {longitude}"),
        "not_located": _("The phone gave no position. You can save without one."),
        "closed": _("This visit is already saved, discarded, or another person's."),
        "not_stored": _("The server did not take this: {reason}"),
        "no_organisation": _(
            "This phone knows of no organisation of yours. Open Visits once with a signal."
        ),
    }


def notebook_words() -> dict[str, str]:
    return _slip_words() | {
        "field": _("Field"),
        "flock": _("Flock"),
        "sown": _("Sown on {date}"),
        "start_visit": _("Start a visit"),
        "correct": _("Change the details"),
        "name_taken": _("This farmer already has one with this name. Choose another name."),
        "history": _("History ({count})"),
        "no_farmers": _("No farmer found."),
        "more_farmers": _("{count} more: search to find them."),
        "draft": _("Not finished"),
        "waiting": _("Waiting to be sent"),
        "rejected": _("Not accepted"),
        "carry_on": _("Carry on"),
        "mend": _("Mend it"),
        "send_again": _("Send again"),
        "discard": _("Discard"),
        "discard_sure": _("Discard this for good? It has not been stored anywhere else."),
        "question": _("Question to an expert"),
        "no_reply": _("No reply yet."),
        "reply": _("The expert's reply, {date}"),
        "more": _("Advice, notes and slip"),
        "due": _("Due"),
        "rules_said": _("The rules: {headline}"),
        "advice": _("Advice given"),
        "note": _("Notes"),
        "by": _("Recorded by {worker}"),
        "open_case": _("Open the case (photos: {count})"),
        "erased": _("An erased farmer"),
        "up_to_date": _("Last updated from the server: {time}"),
    }
