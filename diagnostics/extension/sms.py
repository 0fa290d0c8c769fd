"""Sending a warning by SMS, through whichever gateway of Apprise's the operator has set.

A gateway cannot be asked whether a message went. So each is claimed before it is sent, and is
never tried again unasked: a crash or a silence may lose one message, and doubles none.
"""

import logging
import time
from contextlib import suppress
from urllib.parse import quote

from django.conf import settings
from django.utils import timezone

from diagnostics.extension.models import FarmerWarning, Recipient, Service
from expert.alerts.alerts import raise_alert
from expert.farms.farmers import MIN_PHONE_DIGITS, first_number, phone_digits
from expert.jobs import queue
from expert.jobs.models import Job

State = Recipient.State
# A job then makes way for other alerts and notices, and queues the rest.
TURN_S = 10
MAX_FAILURES_IN_A_ROW = 3
# The tail by which two numbers are compared while the service's country is not known.
COMPARED_DIGITS = 9

# Its warnings quote the number and the gateway's address.
logging.getLogger("apprise").setLevel(logging.CRITICAL)


def number_of(service: Service, phone: str) -> str:
    """Equal for two spellings of a number, and blank for none. With a + it can be sent to."""
    if len(digits := phone_digits(phone)) < MIN_PHONE_DIGITS:
        return ""
    if not service.country_code:
        return digits[-COMPARED_DIGITS:]
    import phonenumbers  # slow to load, and every command loads this module

    region = phonenumbers.region_code_for_country_code(service.country_code)
    with suppress(phonenumbers.NumberParseException):
        number = phonenumbers.parse(first_number(phone), region)
        possible = phonenumbers.ValidationResult.IS_POSSIBLE
        if phonenumbers.is_possible_number_with_reason(number) == possible:
            return phonenumbers.format_number(number, phonenumbers.PhoneNumberFormat.E164)
    return ""


def refusing_numbers(service: Service) -> set[str]:
    """One relative's opt-out silences the phone that they share."""
    phones = service.organisation.farmers.filter(opted_out=True).values_list("phone", flat=True)
    return {number_of(service, phone) for phone in phones} - {""}


def start_sending(warning: FarmerWarning) -> None:
    if warning.recipients.filter(state=State.WAITING).exists():
        queue.start(
            "Send a warning by SMS",
            "extension.send_warning",
            organisation=warning.service.organisation,
            queue=Job.Queue.NOTICES,
            once=True,
            warning=str(warning.pk),
        )


def send_again(warning: FarmerWarning, failed_too: bool) -> None:
    """At a manager's word. One that failed by the gateway's silence may in fact have gone."""
    if failed_too and not warning.withdrawn_at:
        warning.recipients.filter(state=State.FAILED).update(state=State.WAITING)
    start_sending(warning)


def send_some(warning: FarmerWarning) -> None:
    waiting = warning.recipients.filter(state=State.WAITING)
    if warning.alert.withdrawn_at:
        waiting.update(state=State.STOPPED)
    until, failures = time.monotonic() + TURN_S, 0
    for pk in list(waiting.values_list("pk", flat=True)):
        if waiting.filter(pk=pk).update(state=State.SENDING, tried_at=timezone.now()):
            recipient = Recipient.objects.select_related("farmer").get(pk=pk)
            recipient.state = _send(warning, recipient)
            recipient.save(update_fields=["state"])
            failures = failures + 1 if recipient.state == State.FAILED else 0
        if failures >= MAX_FAILURES_IN_A_ROW:
            raise_alert(
                warning.service.organisation,
                f"sms:{warning.pk}:{timezone.now().isoformat()}",
                "The SMS gateway is not taking a warning",
                "Sending has stopped. Ask the operator to check FIELDRULE_SMS_URL, then carry on.",
                warning.get_absolute_url(),
                managers_only=True,
            )
            return
        if not failures and time.monotonic() > until:
            break
    start_sending(warning)


def _send(warning: FarmerWarning, recipient: Recipient) -> State:
    """The farmer is read now, since they may have opted out, or been merged or erased."""
    farmer = recipient.farmer
    while farmer.merged_into:
        farmer = farmer.merged_into
    number = number_of(warning.service, farmer.phone)
    if farmer.opted_out or number in refusing_numbers(warning.service):
        return State.OPTED_OUT
    if not number.startswith("+"):
        return State.NO_NUMBER
    if farmer != recipient.farmer and warning.recipients.filter(farmer=farmer).exists():
        return State.SHARED
    return State.SENT if _hand_to_gateway(number, warning.text) else State.FAILED


def _hand_to_gateway(number: str, text: str) -> bool:
    from apprise import Apprise  # it loads every gateway's module

    # An address with no place for the number would send every message to one phone.
    if "{phone}" not in settings.SMS_URL:
        return False
    return bool(Apprise(settings.SMS_URL.replace("{phone}", quote(number))).notify(text))
