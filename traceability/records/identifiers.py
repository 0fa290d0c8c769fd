"""One URI for each thing, however it was spelt: a Digital Link where GS1 has a key for it.

Working codes, for firms with no GS1 prefix, begin `urn:fieldrule:` and so never look like GS1's.
"""

import re
import secrets
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import quote, unquote

from expert.errors import InputError
from expert.farms.models import Farmer, Holding
from expert.tables.words import fold
from traceability.records import gs1

WORKING = "urn:fieldrule:"
# A label holds a working code as this site's address, this path, and the rest of the code.
LABEL_PATH = "/code/"
MAX_LENGTH = 500
CONTAINERS = (*(f"{gs1.RESOLVER}/{ai}/" for ai in ("00", "8003", "8004")), f"{WORKING}container:")
ORIGINS = (f"{WORKING}field:", f"{WORKING}flock:")
PRODUCT = re.compile(rf"{re.escape(gs1.RESOLVER)}/01/\d{{14}}|{WORKING}product:.*")
URI = re.compile(r"[A-Za-z][A-Za-z0-9+.-]*:[^\s\x00-\x1f\ud800-\udfff]+")
# The names that Digital Link allowed in place of numbers until its version 1.3.
SHORT_NAMES = {
    **{"gtin": "01", "cpv": "22", "lot": "10", "ser": "21", "sscc": "00"},
    **{"gln": "414", "glnx": "254", "party": "417", "grai": "8003", "giai": "8004"},
}
GS1_LOOK_ALIKE = re.compile(
    r"https?://(id\.gs1\.org/|.*/(0[01]|41[47]|800[34]|gtin|sscc|gln|grai)/+\d{8})"
    r"|urn:epc:(?!idpat:.*\*\.\*$)\w+:([sl]?gtin|sscc|[sp]gln|grai|giai)",
    re.IGNORECASE,
)
# How scanners, keyboards and spreadsheets write GS1's field separator.
SEPARATORS = re.compile(r"[<{\[](GS|FNC1)[>}\]]|_x001D_|␝", re.IGNORECASE)


class Parts(NamedTuple):
    """What a URI tells by itself. Each is "" where it tells nothing."""

    product: str = ""
    lot: str = ""
    serial: str = ""


def fold_code(code: str) -> str:
    """A lot code apart from its letter case, its spaces and the kind of dash that was typed."""
    return re.sub("[‐‑–—−]", "-", fold(code)).replace(" ", "")[:MAX_LENGTH]


def working_code(kind: str, seed: bytes = b"") -> str:
    """A URI for a party, place or container: a new one, or the one that a secret digest gives."""
    letters = "23456789ABCDEFGHJKMNPQRSTVWXYZ"  # none that reads as another
    code = "".join(letters[byte % len(letters)] for byte in seed[:10] or secrets.token_bytes(10))
    return f"{WORKING}{kind}:{code}"


def origin_uri(holding: Holding) -> str:
    return f"{WORKING}{holding._meta.model_name}:{holding.pk}"


def origin_uris(farmer: Farmer) -> set[str]:
    return set(map(origin_uri, [*farmer.fields.all(), *farmer.flocks.all()]))


def origin_ids(uris: Iterable[str]) -> list[str]:
    """The primary keys of the fields and flocks among these."""
    ends = (uri.rpartition(":")[2] for uri in uris if uri.startswith(ORIGINS))
    return [end for end in ends if re.fullmatch(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}", end)]


def short(uri: str) -> str:
    """For people, where a thing has no name."""
    if uri.startswith(f"{gs1.RESOLVER}/"):
        return unquote(re.sub(r"/(\d+)/([^/]*)", r"(\1)\2", uri.removeprefix(gs1.RESOLVER)))
    return unquote(uri.rpartition(":")[2]) if uri.startswith(WORKING) else uri


def gtin_uri(gtin: str) -> str:
    padded = gtin.zfill(14) if len(gtin) in (8, 12, 13) else gtin
    return gs1.digital_link({gs1.GTIN: gs1.checked(gs1.GTIN, padded)})


def lot_uri(product: str, code: str) -> str:
    if not code:
        raise InputError("Give the lot's code.")
    if product.startswith(gs1.RESOLVER):
        return f"{product}/10/{quote(gs1.checked(gs1.LOT, code), safe='')}"
    return f"{product.replace(':product:', ':lot:', 1)}:{quote(code, safe='')}"


def _mended_link(uri: str) -> gs1.Elements | None:
    """Of a Digital Link with a closing slash or with short names, as older labels have them."""
    path, mark, query = uri.partition("?")
    steps = path.rstrip("/").split("/")
    steps[-2:2:-2] = [SHORT_NAMES.get(step.lower(), step) for step in steps[-2:2:-2]]
    with suppress(InputError):
        return gs1.read_digital_link("/".join(steps) + mark + query, pad_gtin=True)
    return None


def _elements(uri: str, pad_gtin: bool = False) -> gs1.Elements | None:
    if uri.lower().startswith(("http://", "https://")):
        found = gs1.read_digital_link(uri, pad_gtin)
        return found or (_mended_link(uri) if GS1_LOOK_ALIKE.match(uri) else None)
    return gs1.read_urn(uri)


def _link(elements: gs1.Elements, with_lot: bool) -> str:
    # A serial number is unique within its GTIN, so the lot adds nothing to it; nor does a variant.
    spare = ("22", gs1.LOT) if gs1.SERIAL in elements and not with_lot else ("22",)
    kept = {ai: value for ai, value in elements.items() if ai not in spare}
    if kept.get("254") == "0":
        del kept["254"]
    return gs1.digital_link(kept)


def _well_formed(uri: str) -> str:
    if len(uri) > MAX_LENGTH or not URI.fullmatch(uri):
        raise InputError(
            f"“{uri[:80]}” is not an identifier. Give a URI of at most {MAX_LENGTH} characters."
        )
    return uri


@lru_cache(maxsize=50_000)
def canonical(uri: str) -> str:
    """For an identifier in an event. A URI that is not GS1's stays as it is."""
    elements = _elements(_well_formed(uri))
    return _link(elements, with_lot=False) if elements else uri


def in_full(uri: str) -> str:
    """As `canonical`, but a pack's code keeps the lot that it names."""
    return _link(_elements(uri) or {}, with_lot=True) if parts(uri).serial else canonical(uri)


@lru_cache(maxsize=50_000)
def unmistakable(uri: str) -> str:
    """As `canonical`, for what is about to be stored: a damaged GS1 code must start no new lot."""
    if GS1_LOOK_ALIKE.match(_well_formed(uri)) and not _elements(uri):
        raise InputError(f"“{uri[:80]}” looks like a GS1 code, but is not a valid one. Check it.")
    return canonical(uri)


def reference(uri: str) -> str:
    """For an order, a run or an event, whose address may well end in /2026/01/15."""
    has_key = uri.startswith("urn:epc:") or re.search(r"/\d{2,4}/\d{13}", uri)
    return canonical(uri) if has_key else _well_formed(uri)


@lru_cache(maxsize=50_000)
def parts(uri: str) -> Parts:
    if uri.startswith(f"{WORKING}lot:") and uri.count(":") > 3:
        product, _, code = uri.rpartition(":")
        return Parts(product.replace(":lot:", ":product:", 1), unquote(code))
    elements = _elements(uri) or {}
    if gs1.GTIN not in elements:
        return Parts(uri if uri.startswith(f"{WORKING}product:") else "")
    product = gs1.digital_link({gs1.GTIN: elements[gs1.GTIN]})
    return Parts(product, elements.get(gs1.LOT, ""), elements.get(gs1.SERIAL, ""))


def barcode(uri: str) -> str:
    """The digits printed under the product's barcode; "" if it has none."""
    return parts(uri).product.partition("/01/")[2].removeprefix("0")


def is_product(uri: str) -> bool:
    """Whether a canonical URI names a product, and no lot or item of it."""
    return bool(PRODUCT.fullmatch(uri))


def _bare_elements(text: str) -> gs1.Elements | None:
    """Of digits and letters with no bracket or prefix, whose GTIN may follow other fields."""
    with suppress(InputError):
        elements = gs1.read_element_string(text)
        if gs1.GTIN in elements or "00" in elements:
            return elements
    for digits in re.findall(r"(?=01(\d{14}))", text) if text.startswith(("10", "21")) else ():
        if digits[-1] == gs1.check_digit(digits[:-1]):
            raise InputError(
                f"“{text[:80]}” is a GS1 code that has lost its separator. "
                "Set the scanner to send it, or put each field's number in brackets."
            )
    return None


def read_code(text: str) -> str | None:
    """The URI in what a camera, a reader or a person typed. None for plain text: a lot code.

    A pack's code keeps the lot that it names, so record this URI as it is.
    """
    # A reader may begin with the kind of symbol, which adds nothing to an address or to brackets.
    text = re.sub(r"^\](Q[12]|d1|C0|A0|[A-Za-z]\d(?=[(\[]\d))", "", text.strip())
    if label := re.fullmatch(
        f"(?i:https?)://[^/]+{LABEL_PATH}((lot|product|container):[^?#]+).*", text
    ):
        return canonical(WORKING + unquote(label[1]))
    if text.lower().startswith(("http://", "https://", "urn:")):
        elements = _elements(text, pad_gtin=True)
        return _link(elements, with_lot=True) if elements else unmistakable(text)
    if bare := re.fullmatch(r"\](?:E[04]|I[01])(\d{8}|\d{13,14})", text):
        return gtin_uri(bare[1])
    text = SEPARATORS.sub(gs1.SEPARATOR, text)
    if re.match(r"\[\d{2,4}\].*", text) and re.search(r"\[0[01]\]\d{14}", text):
        text = re.sub(r"\[(\d{2,4})\]", r"(\1)", text)
    if re.match(
        r"\(\d{2,4}\)|\](C1|e0|d2|Q3|J1)|\^|.*\x1d|01\d{14}|00\d{18}|.*\^0[01]\d{14}", text
    ):
        return _link(gs1.read_element_string(text), with_lot=True)
    elements = _bare_elements(text) if re.match(r"\d\d.{16}", text) else None
    return _link(elements, with_lot=True) if elements else None


def scanned(text: str) -> str | None:
    """As `read_code`, but the URI under which the thing itself is listed."""
    return canonical(uri) if (uri := read_code(text)) else None


def lot_of_pack(uri: str) -> str:
    """The lot that a pack's code names; "" for any other code."""
    product, code, serial = parts(uri)
    return lot_uri(product, code) if serial and code else ""
