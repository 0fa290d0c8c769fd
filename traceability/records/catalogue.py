"""Adding to and searching a firm's parties, places, products, lots and containers."""

from collections.abc import Collection
from itertools import islice
from typing import Any, TypeVar, cast
from urllib.parse import quote

from django.db.models import Q, QuerySet

from expert.accounts.models import Organisation
from expert.errors import InputError
from expert.tables.words import fold
from traceability.records import gs1, identifiers
from traceability.records.identifiers import WORKING
from traceability.records.models import (
    MADE,
    Alias,
    Brand,
    Container,
    Entry,
    Line,
    Lot,
    Party,
    Place,
    Product,
    Role,
    SelfRegistered,
)
from traceability.records.viewers import Viewer

Kept = TypeVar("Kept", bound=Entry)


def batches(values: Collection[Any], size: int = 5000) -> list[list[Any]]:
    """Few enough at a time for one SQL statement's parameters."""
    rest = iter(values)
    return [list(islice(rest, size)) for _ in range(0, len(values), size)]


def entries(rows: QuerySet[Kept], uris: Collection[str]) -> dict[str, Kept]:
    """By URI. Where several firms list one, a row with a name is preferred."""
    return {
        row.uri: row for some in batches(uris) for row in rows.filter(uri__in=some).order_by("name")
    }


def own_party(firm: Organisation) -> Party:
    """The firm in its own books. Its code is the issuer's part of the firm's working codes."""
    mine = Party.objects.filter(organisation=firm, account=firm, uri__startswith=WORKING)
    return mine.order_by("pk").first() or Party.objects.create(
        organisation=firm, account=firm, name=firm.name, uri=identifiers.working_code("party")
    )


def other_parties(firm: Organisation | int) -> QuerySet[Party]:
    """Its suppliers, customers and carriers."""
    return Party.objects.filter(organisation=firm).exclude(account=firm)


def listed_by(firm: Organisation, model: type[Kept]) -> QuerySet[Kept]:
    return cast("QuerySet[Kept]", model.objects.filter(organisation=firm))


def _add(model: type[Kept], firm: Organisation, uri: str, **details: Any) -> Kept:
    return listed_by(firm, model).update_or_create(
        organisation=firm, uri=identifiers.canonical(uri), defaults=details
    )[0]


def add_party(firm: Organisation, name: str, gln: str = "", **details: Any) -> Party:
    """Giving `account` links the party, and so shows it the shipments addressed to it."""
    own_party(firm)
    uri = f"{gs1.RESOLVER}/417/{gs1.checked('417', gln)}" if gln else ""
    return _add(Party, firm, uri or identifiers.working_code("party"), name=name, **details)


def add_place(firm: Organisation, name: str, kind: str = "site", gln: str = "") -> Place:
    uri = f"{gs1.RESOLVER}/414/{gs1.checked('414', gln)}" if gln else ""
    return _add(Place, firm, uri or identifiers.working_code("place"), name=name, kind=kind)


def add_container(firm: Organisation, name: str = "", uri: str = "") -> Container:
    return _add(Container, firm, uri or identifiers.working_code("container"), name=name)


def add_product(
    firm: Organisation, name: str, gtin: str = "", issuer: Party | None = None, **details: Any
) -> Product:
    """With no GTIN, the key is the name and the issuer: a supplier, or else the firm itself."""
    if gtin:
        return _add(Product, firm, identifiers.gtin_uri(gtin), name=name, **details)
    return _add(Product, firm, working_product(firm, name, issuer), name=name, **details)


def working_product(firm: Organisation, name: str, issuer: Party | None) -> str:
    if not name.strip():
        raise InputError("Give the product's name or its GTIN.")
    if issuer is None or issuer.account:
        issuer = own_party(issuer.account if issuer and issuer.account else firm)
    code, slug = identifiers.short(issuer.uri), "-".join(name.casefold().split())
    return f"{WORKING}product:{quote(code, safe='')}:{quote(slug, safe='')}"


def products_called(
    firm: Organisation, name: str, supplier: Party | None, code: str = ""
) -> list[Product]:
    """The listed products of this name that come from the supplier or, with None, the firm itself.

    Two suppliers' “Flour” are two products, and our own is a third. Those with a barcode are
    preferred. `code` finds a lot that was shipped to the supplier and is coming back.
    """
    listed = Product.objects.filter(organisation=firm).values_list("pk", "name")
    named = Product.objects.filter(pk__in=[pk for pk, each in listed if fold(each) == fold(name)])

    def lines(lots: QuerySet[Lot]) -> QuerySet[Line]:
        return Line.objects.filter(organisation=firm, void=False, uri__in=lots.values("uri"))

    def comes_from(product: Product) -> bool:
        ours = lines(product.lots.all())
        if supplier is None:
            is_ours = identifiers.barcode(product.uri) and owner_of(product.uri) == firm
            return bool(is_ours) or ours.filter(role__in=MADE).exists()
        # A customer who returned some of what we sent is no supplier of it.
        theirs = ours.filter(event__party=supplier, role__in=[Role.RECEIVED, Role.SHIPPED])
        return theirs.order_by("at").values_list("role", flat=True).first() == Role.RECEIVED

    def comes_back(product: Product) -> bool:
        sent = lines(product.lots.filter(folded=identifiers.fold_code(code)))
        return sent.filter(role=Role.SHIPPED, event__party=supplier).exists()

    found = [each for each in named if supplier and code and comes_back(each)]
    found = found or [each for each in named if comes_from(each)]
    return [each for each in found if identifiers.barcode(each.uri)] or found


def add_lot(product: Product, code: str) -> Lot:
    uri = identifiers.lot_uri(product.uri, code)
    listed = product.lots.filter(folded=identifiers.fold_code(code)).first()
    return listed or _add(Lot, product.organisation, uri, product=product, code=code)


def coded(viewer: Viewer, code: str) -> QuerySet[Lot]:
    """The lots that have this code in any letter case, or had it until it was corrected."""
    lots, folded = Lot.objects.visible_to(viewer), identifiers.fold_code(code)
    if not folded:
        return lots.none()
    former = Alias.objects.visible_to(viewer).filter(folded=folded, in_use=True)
    return lots.filter(Q(folded=folded) | Q(uri__in=list(former.values_list("uri", flat=True))))


def current(viewer: Viewer, uri: str) -> str:
    """The URI under which the viewer's books list a lot that is spelt so; else that spelling."""
    if Lot.objects.visible_to(viewer).filter(uri=uri).exists():
        return uri
    product, code, _ = identifiers.parts(uri)
    folded = identifiers.fold_code(code)
    for alias in Alias.objects.visible_to(viewer).filter(folded=folded, in_use=True):
        if alias.spelling == uri or (code and identifiers.parts(alias.spelling).product == product):
            return alias.uri
    lots = Lot.objects.visible_to(viewer).filter(folded=folded, product__uri=product, serial="")
    return (code and lots.values_list("uri", flat=True).first()) or uri


def listed_as(viewer: Viewer, code: str) -> str:
    """For what `read_code` gave. A pack that the books do not list stands for its lot."""
    uri = identifiers.canonical(code)
    lot = identifiers.lot_of_pack(code)
    if lot and not Line.objects.visible_to(viewer).filter(uri=uri).exists():
        uri = lot
    return current(viewer, uri)


def find_lots(viewer: Viewer, text: str) -> QuerySet[Lot]:
    """Every lot that a scan or a typed code may mean. The caller offers them and picks none."""
    if code := identifiers.read_code(text):
        field = "product__uri" if identifiers.is_product(code) else "uri"
        lots = Lot.objects.visible_to(viewer).filter(**{field: listed_as(viewer, code)})
        return lots.select_related("product")
    return coded(viewer, text).select_related("product")


def is_vouched_for(firm: Organisation) -> bool:
    """Anyone can register a farm, or a firm through a call's link, under any pretence."""
    registered_farmer = firm.farmers.filter(account__isnull=False)
    return not (SelfRegistered.objects.filter(organisation=firm).exists() or registered_farmer)


def claim_barcode(product: Product) -> None:
    """For a firm that says it makes the product. A barcode that has an owner keeps it."""
    firm = product.organisation
    if not is_vouched_for(firm):
        raise InputError("Your firm registered itself, so ask the administrator for the barcode.")
    Brand.objects.get_or_create(product_uri=product.uri, defaults={"organisation": firm})


def owner_of(uri: str) -> Organisation | None:
    """The only firm that may publish, or show a recall, under this lot's or product's code."""
    product = identifiers.parts(uri).product
    if not product.startswith(WORKING):
        brand = Brand.objects.filter(product_uri=product).first()
        return brand.organisation if brand else None
    # Whoever made the code listed it first: nobody else could have known it sooner.
    issuer = f"{WORKING}party:{product.split(':')[3]}"
    first = Party.objects.filter(uri=issuer).order_by("pk").first()
    return first.organisation if first else None
