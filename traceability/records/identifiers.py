"""One URI for each thing, however it was spelt: a Digital Link where GS1 has a key for it.

Working codes, for firms with no GS1 prefix, begin `urn:fieldrule:` and so never look like GS1's.
"""

import re
import secrets
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import quote, unquote

from expert.errors import InputError
from expert.farms.models import Farmer, Holding
from traceability.records import gs1

WORKING = "urn:fieldrule:"
# A label holds a working code as this site's address, this path, and the rest of the code.
LABEL_PATH = "/code/"
MAX_LENGTH = 500
CONTAINERS = (*(f"{gs1.RESOLVER}/{ai}/" for ai in ("00", "8003", "8004")), f"{WORKING}container:")
ORIGINS = (f"{WORKING}field:", f"{WORKING}flock:")
PRODUCT = re.compile(rf"{re.escape(gs1.RESOLVER)}/01/\d{{14}}|{WORKING}product:.*")
URI = re.compile(r"[A-Za-z][A-Za-z0-9+.-]*:[^\s\x00-\x1f\ud800-\udfff]+")


class Parts(NamedTuple):
    """What a URI tells by itself. Each is "" where it tells nothing."""

    product: str = ""
    lot: str = ""
    serial: str = ""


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


def _elements(uri: str, pad_gtin: bool = False) -> gs1.Elements | None:
    if uri.lower().startswith(("http://", "https://")):
        return gs1.read_digital_link(uri, pad_gtin)
    return gs1.read_urn(uri)


def _identity(elements: gs1.Elements) -> str:
    # A serial number is unique within its GTIN, so the lot adds nothing to it; nor does a variant.
    spare = ("22", gs1.LOT) if gs1.SERIAL in elements else ("22",)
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
    return _identity(elements) if elements else uri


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


def scanned(text: str) -> str | None:
    """The URI in what a camera, a reader or a person typed. None for plain text: a lot code."""
    # A reader may begin with the kind of symbol. These kinds hold plain text or an address.
    text = re.sub(r"^\](Q[12]|d1|C0|A0)", "", text.strip())
    if label := re.fullmatch(
        f"(?i:https?)://[^/]+{LABEL_PATH}((lot|product|container):[^?#]+).*", text
    ):
        return canonical(WORKING + unquote(label[1]))
    if text.lower().startswith(("http://", "https://", "urn:")):
        elements = _elements(text, pad_gtin=True)
        return _identity(elements) if elements else canonical(text)
    if bare := re.fullmatch(r"\]E[04](\d{8}|\d{13})", text):
        return gtin_uri(bare[1])
    if re.match(r"\(\d{2,4}\)|\](C1|e0|d2|Q3|J1)|[\x1d^]|01\d{14}|00\d{18}", text):
        return _identity(gs1.read_element_string(text))
    return None
