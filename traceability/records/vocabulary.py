"""Our additions to EPCIS, for what its Core Business Vocabulary has no word for."""

import re
from typing import Any

NAMESPACE = "urn:fieldrule:epcis:"
CONTEXT = [
    "https://ref.gs1.org/standards/epcis/2.0.0/epcis-context.jsonld",
    {"fieldrule": NAMESPACE},
]

# The prefixes that CONTEXT defines and our events use. They need no context of their own.
PREFIXES = {
    "fieldrule": NAMESPACE,
    "cbvmda": "urn:epcglobal:cbv:mda:",
    "gs1": "https://gs1.org/voc/",
}
# What stands before a standard word in its long spellings.
CBV = re.compile(
    r"^(urn:epcglobal:cbv:(bizstep|disp|sdt|btt|er):"
    r"|(https://ref\.gs1\.org/cbv/|https?://ns\.gs1\.org/cbv/|cbv:)(BizStep|Disp|SDT|BTT|ER|Comp)-)",
    re.IGNORECASE,
)

# Business steps.
HARVESTING = f"{NAMESPACE}harvesting"
SLAUGHTERING = f"{NAMESPACE}slaughtering"
TREATING = f"{NAMESPACE}treating"
TESTING = f"{NAMESPACE}testing"
POURING = f"{NAMESPACE}storing_in_bulk"
DRAWING = f"{NAMESPACE}drawing_from_bulk"
CLEANING = f"{NAMESPACE}cleaning_out"

# Fields of an event.
LOSS = "fieldrule:loss"
# True on a process in which all that was used was cooked through.
COOKED = "fieldrule:cooked"
# True on opening stock that another firm made, so that it claims no barcode.
BOUGHT_IN = "fieldrule:boughtIn"
# On a shipment of held or recalled goods, why it may be recorded: "disposal" or "already_left".
PURPOSE = "fieldrule:purpose"
TEST = "fieldrule:test"
SENSOR_ELEMENTS = "sensorElementList"
TREATMENT = "fieldrule:treatment"
NOTE = "fieldrule:note"
# On a partner's shipment in an export: the name of the firm whose record it is.
SENDER = "fieldrule:sender"

# Marks the group of an AssociationEvent's lines: emptying a crate leaves its sensor fitted.
FITTED = "fitted "


def prefixes(context: Any) -> dict[str, str]:
    """Those that a JSON-LD context defines in place. A context named by URL is never fetched."""
    found: dict[str, str] = {}
    for part in context if isinstance(context, list) else [context]:
        if isinstance(part, dict):
            found |= {name: uri for name, uri in part.items() if isinstance(uri, str)}
    return found | PREFIXES
