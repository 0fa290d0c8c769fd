"""GS1 codes in their three spellings: element strings, Digital Link URIs and EPC URNs.

Each is read into `Elements`: application identifiers (AIs) and their values, in order.
"""

import re
from functools import lru_cache
from typing import TYPE_CHECKING
from urllib.parse import quote, unquote, unquote_plus

from expert.errors import InputError

if TYPE_CHECKING:  # biip is slow to load, and every command loads this module
    from biip.gs1_application_identifiers import GS1ApplicationIdentifier

Elements = dict[str, str]

RESOLVER = "https://id.gs1.org"
SEPARATOR = "\x1d"
GTIN, LOT, SERIAL = "01", "10", "21"
# The AIs that may begin a Digital Link's path, and the qualifiers that may follow each.
KEYS: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(("00", "253", "255", "401", "402", "8003", "8013"), ()),
    "01": ("22", "10", "21", "235"),
    "414": ("254", "7040"),
    "415": ("8020",),
    "417": ("7040",),
    "8004": ("7040",),
    "8006": ("22", "10", "21"),
    "8010": ("8011",),
    "8017": ("8019",),
    "8018": ("8019",),
}
# How many leading digits of a value end in a check digit.
CHECKED = {
    **dict.fromkeys(("253", "255", "410", "411", "412", "413", "414", "415", "416", "417"), 13),
    **dict.fromkeys(("01", "02", "8003", "8006"), 14),
    **dict.fromkeys(("00", "8017", "8018"), 18),
    "402": 17,
}
# EPC scheme: its AI, the digits in company prefix and reference, and the AI of a third part
# ("" where that part is appended to the key).
SCHEMES: dict[str, tuple[str, int, str | None]] = {
    "id:sgtin": ("01", 13, "21"),
    "class:lgtin": ("01", 13, "10"),
    "idpat:sgtin": ("01", 13, "21"),
    "id:sscc": ("00", 17, None),
    "id:sgln": ("414", 12, "254"),
    "id:pgln": ("417", 12, None),
    "id:grai": ("8003", 12, ""),
    "id:gdti": ("253", 12, ""),
    "id:gsrn": ("8018", 17, None),
}
URI_CHARACTERS = re.compile(r"[A-Za-z0-9\-._~:/?#\[\]@!$&'()*+,;=%]+")


@lru_cache(maxsize=1000)
def _definition(text: str) -> "GS1ApplicationIdentifier":
    from biip import ParseError
    from biip.gs1_application_identifiers import GS1ApplicationIdentifier

    try:
        return GS1ApplicationIdentifier.extract(text)
    except ParseError:
        raise InputError(f"“{text}” does not begin with a GS1 application identifier.") from None


@lru_cache(maxsize=1000)
def check_digit(digits: str) -> str:
    from biip.checksums import gs1_standard_check_digit

    return str(gs1_standard_check_digit(digits))


def checked(ai: str, value: str) -> str:
    definition = _definition(ai)
    if definition.ai != ai or not re.fullmatch(definition.pattern, ai + value, re.ASCII):
        raise InputError(f"“{value}” is not a valid value for GS1 field ({ai}). Check the code.")
    if (length := CHECKED.get(ai)) and value[length - 1] != check_digit(value[: length - 1]):
        raise InputError(f"The check digit of {value[:length]} is wrong. Check each digit.")
    return value


def _collect(pairs: list[tuple[str, str]]) -> Elements:
    elements = {ai: checked(ai, value) for ai, value in pairs}
    if len(elements) < len(pairs):
        raise InputError("The code gives one GS1 field twice. Scan one code at a time.")
    return elements


def read_element_string(text: str) -> Elements:
    """As printed, `(01)…(10)…`, or as scanned, with GS or ^ after a field of no fixed length."""
    if text.startswith("("):
        parts = re.split(r"\s*\((\d{2,4})\)\s*", text)
        if parts[0]:
            raise InputError(f"“{text}” is not a GS1 code. Check the numbers in brackets.")
        return _collect(list(zip(parts[1::2], parts[2::2], strict=True)))
    pairs = []
    for rest in re.split(f"[{SEPARATOR}^]", re.sub(r"^\][A-Za-z]\d", "", text)):
        while rest:
            definition = _definition(rest)
            fixed = not definition.separator_required and re.match(definition.pattern[:-1], rest)
            end = fixed.end() if fixed else len(rest)
            pairs.append((definition.ai, rest[len(definition.ai) : end]))
            rest = rest[end:]
    return _collect(pairs)


def element_string(elements: Elements) -> str:
    """As a barcode holds it."""
    fields = (
        ai + value + SEPARATOR * _definition(ai).separator_required
        for ai, value in elements.items()
    )
    return "".join(fields).rstrip(SEPARATOR)


def read_digital_link(uri: str, pad_gtin: bool = False) -> Elements | None:
    """None for an address with no GS1 key in it. Older labels need `pad_gtin`."""
    path, _, query = uri.partition("#")[0].partition("?")
    parts = path.split("/")[3:]
    start = next((i for i in range(len(parts) - 2, -1, -2) if parts[i] in KEYS), None)
    if start is None:
        return None
    if not URI_CHARACTERS.fullmatch(uri):
        raise InputError(f"“{uri}” holds a character that no web address may hold.")
    key, *qualifiers = parts[start::2]
    if qualifiers != [ai for ai in KEYS[key] if ai in qualifiers]:
        raise InputError(f"The GS1 fields in “{uri}” are not allowed there, or not in that order.")
    pairs = list(zip(parts[start::2], map(unquote, parts[start + 1 :: 2]), strict=True))
    if pad_gtin and key == GTIN and len(pairs[0][1]) in (8, 12, 13):
        pairs[0] = (GTIN, pairs[0][1].zfill(14))
    for ai, equals, value in (field.partition("=") for field in query.split("&")):
        if equals and ai.isdigit():
            if ai in KEYS[key] and "235" not in qualifiers:
                raise InputError(f"In “{uri}”, field ({ai}) belongs before the question mark.")
            pairs.append((ai, unquote_plus(value)))
    return _collect(pairs)


def digital_link(elements: Elements, resolver: str = RESOLVER) -> str:
    """The key and its qualifiers. Dates, weights and other attributes are left out."""
    key = GTIN if GTIN in elements else next((ai for ai in elements if ai in KEYS), None)
    if key is None:
        raise InputError("The code names no product, container or place. Scan the whole label.")
    path = (ai for ai in (key, *KEYS[key]) if ai in elements)
    return resolver + "".join(f"/{ai}/{quote(elements[ai], safe='')}" for ai in path)


def read_urn(urn: str) -> Elements | None:
    """None for a scheme with no GS1 key. A reader's tag URI (urn:epc:tag:) is read too."""
    urn = re.sub(r"^urn:epc:tag:([a-z]+)-\d+:\d\.", r"urn:epc:id:\1:", urn)
    found = re.fullmatch(r"urn:epc:(\w+:\w+):(.*)", urn)
    if not found or found[1] not in (*SCHEMES, "id:giai"):
        return None
    scheme, parts = found[1], found[2].split(".", 2)
    if scheme == "id:giai":
        return _collect([("8004", unquote(found[2].replace(".", "", 1)))])
    if scheme == "idpat:sgtin" and parts[1:2] == ["*"]:
        return None
    ai, length, third = SCHEMES[scheme]
    if len(parts) != 2 + (third is not None) or not re.fullmatch(
        f"[0-9]{{{length}}}", parts[0] + parts[1]
    ):
        raise InputError(f"“{urn}” is not a valid EPC. Check its digits and dots.")
    prefix, reference = parts[:2]
    # A GTIN's indicator and an SSCC's extension digit stand first in the key.
    digits = reference[:1] + prefix + reference[1:] if ai in ("00", "01") else prefix + reference
    key = "0" * (ai == "8003") + digits + check_digit(digits)
    last = unquote(parts[-1])
    if not third or (scheme, last) in (("id:sgln", "0"), ("idpat:sgtin", "*")):
        return _collect([(ai, key + last if third == "" else key)])
    return _collect([(ai, key), (third, last)])


def urn(elements: Elements, prefix_length: int) -> str:
    """The EPC. The length of the company prefix cannot be told from the code itself."""

    def escaped(text: str) -> str:
        return quote(text, safe="!'()*+,:;=")

    if asset := elements.get("8004"):
        return f"urn:epc:id:giai:{asset[:prefix_length]}.{escaped(asset[prefix_length:])}"
    for scheme, (ai, length, third) in SCHEMES.items():
        if ai not in elements or (scheme in ("id:sgtin", "class:lgtin") and third not in elements):
            continue
        value = elements[ai][ai == "8003" :]
        lead = int(ai in ("00", "01"))
        cut = lead + prefix_length
        parts = [value[lead:cut], value[:lead] + value[cut:length]]
        if third:
            parts.append(escaped(elements.get(third, "*" if ai == GTIN else "0")))
        elif third == "":
            parts.append(escaped(value[length + 1 :]))
        return f"urn:epc:{scheme}:{'.'.join(parts)}"
    raise InputError("This kind of GS1 code has no EPC.")
