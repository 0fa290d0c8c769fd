"""Which party, place, container or lot a spreadsheet means by a name."""

import re
from collections import defaultdict
from collections.abc import Collection
from typing import Any

from expert.accounts.models import Organisation
from expert.errors import InputError
from expert.site.models import CodeKey
from expert.tables.words import fold, quoted
from traceability.records import catalogue, gs1, identifiers, identity
from traceability.records.catalogue import Kept
from traceability.records.identifiers import fold_code
from traceability.records.models import Container, Entry, Party, Place, Product

# The GS1 key that may stand for a name: its application identifier and its length.
KEYS: dict[type[Entry], tuple[str, int]] = {
    Party: ("417", 13),
    Place: ("414", 13),
    Container: ("00", 18),
}


def unrounded(code: str) -> str:
    if re.fullmatch(r"\d[.,]\d+E\+\d+", code, re.I):
        raise InputError(f"The spreadsheet rounded this code to {code}. Format the column as text.")
    return code


class Names:
    """Looks in the firm's books, and lists in `new` what they lack. It stores none of that."""

    def __init__(self, firm: Organisation, lot_codes: Collection[str]) -> None:
        self.firm, self.own = firm, catalogue.own_party(firm)
        self._code_key = CodeKey.load()
        self.new: dict[tuple[type[Entry], str], Entry] = {}
        self._named: dict[tuple[type[Entry], str], list[Any]] = defaultdict(list)
        for model in (Party, Place, Container, Product):
            for row in catalogue.listed_by(firm, model).exclude(name=""):
                self._named[model, fold(row.name)].append(row)
        self._named[Party, fold(firm.name)] = [self.own]
        # By product name and issuer.
        self._working: dict[tuple[str, str], str] = {}
        self._products: dict[tuple[str, str], str] = {}
        # By product name, and by "" for any: each lot that a code may mean, and how to spell it.
        self._lots: dict[tuple[str, str], dict[str, str]] = defaultdict(dict)
        # By product and lot code: the lots in the books, and those that the file adds.
        self._listed: dict[tuple[str, str], str] = {}
        self._new: dict[tuple[str, str], str] = {}
        for name, code, spelling, uri in identity.lots_coded(firm, lot_codes):
            self._note(name, code, spelling, uri)
            self._listed[identifiers.parts(spelling).product, fold_code(code)] = uri
        # The file's own barcodes: by product name and issuer, and by product name and lot code.
        self._barcodes: dict[tuple[str, str], set[str]] = defaultdict(set)
        self._unclaimed: dict[tuple[str, str], str] = {}
        self._brought: set[tuple[str, str]] = set()

    def _note(self, product: str, code: str, spelling: str, uri: str) -> None:
        for name in (fold(product), ""):
            self._lots[name, fold_code(code)].setdefault(uri, spelling)

    def working_code(self, kind: str, name: str) -> str:
        """The same at each import, so that a repeat adds nothing; but nobody else can derive it."""
        seed = self._code_key.digest(f"{self.own.uri} {kind} {name}")
        return identifiers.working_code(kind, seed)

    def entry(self, model: type[Kept], name: str) -> Kept:
        found = self._named[model, fold(unrounded(name))]
        if len(found) > 1:
            raise InputError(f"{quoted(name)} is in your records twice. Rename one of them.")
        if not found:
            ai, length = KEYS[model]
            if re.fullmatch(f"[0-9]{{{length}}}", name):
                entry = model(uri=gs1.digital_link({ai: gs1.checked(ai, name)}))
            elif code := identifiers.scanned(name):
                if identifiers.parts(code).product and model is not Container:
                    raise InputError(f"{quoted(name)} is the code of goods. Put it under lot.")
                entry = model(uri=code)
            else:
                uri = self.working_code(str(model._meta.model_name), fold(name))
                entry = model(uri=uri, name=name[:200])
            found.append(self.new.setdefault((model, entry.uri), entry))
        return found[0]

    def scanned_lot(self, uri: str, name: str, issuer: Party | None) -> str:
        """Note a lot whose product the row identifies. With an `issuer`, it brings the lot in."""
        product, code, _ = identifiers.parts(uri)
        if name and product:
            self.new.setdefault((Product, product), Product(uri=product, name=name[:200]))
        if issuer and product:
            self._barcodes[fold(name), issuer.uri].add(product)
            self._brought.add((product, fold_code(code)))
        if code:
            self._unclaimed[fold(name), fold_code(code)] = product
            self.lot(product, name, code)
        return uri

    def product(self, name: str, issuer: Party, code: str) -> str:
        """Without a GTIN the issuer is part of the key: two mills' lots 240601 are two lots."""
        supplier, code = None if issuer.uri == self.own.uri else issuer, fold_code(code)
        key = (fold(name), issuer.uri)
        if key not in self._working:
            self._working[key] = catalogue.working_product(self.firm, name, supplier)
        if (self._working[key], code) in self._listed:
            return self._working[key]
        if key not in self._products:
            self._products[key] = self._called(name, supplier, "", self._barcodes[key])
        usual = self._products[key]
        if (usual, code) in self._listed:
            return usual
        if supplier and self._lots[key[0], code]:
            usual = self._called(name, supplier, code, self._barcodes[key])  # it may be a return
        # Another row may give the barcode of a lot that nothing else brings in.
        elsewhere = (self._unclaimed.get((key[0], code), ""), code)
        if not usual and elsewhere not in self._brought and elsewhere not in self._listed:
            usual = elsewhere[0]
        uri = usual or self._working[key]
        self.new.setdefault((Product, uri), Product(uri=uri, name=name[:200]))
        return uri

    def _called(self, name: str, supplier: Party | None, code: str, in_file: set[str]) -> str:
        """The product of this name that comes from the supplier, or else from the firm itself."""
        may_be_listed = self._named[Product, fold(name)] and (supplier is None or supplier.pk)
        listed = catalogue.products_called(self.firm, name, supplier, code) if may_be_listed else []
        found = {each.uri for each in listed} | in_file
        found = {uri for uri in found if uri.startswith(gs1.RESOLVER)} or found
        if len(found) > 1:
            raise InputError(f"Several products are called {quoted(name)}. Give the gtin.")
        return "".join(found)

    def lot(self, product: str, name: str, code: str) -> str:
        spelling, key = identifiers.lot_uri(product, code), (product, fold_code(code))
        self._note(
            name, code, spelling, self._listed.get(key) or self._new.setdefault(key, spelling)
        )
        return spelling

    def known_lot(self, name: str, code: str) -> str:
        """One that the books or this file have brought in. A near miss must not start a new lot."""
        found = self._lots[fold(name), fold_code(code)]
        if len(found) == 1:
            return next(iter(found.values()))
        called = f"Lot {quoted(code)}" + (f" of {quoted(name)}" if name else "")
        if found:
            raise InputError(f"{called} could be any of {len(found)}. Give its product and maker.")
        raise InputError(
            f"{called} was never received, made or created. Check the code and its leading zeros, "
            "add that row, or give its maker or gtin."
        )
