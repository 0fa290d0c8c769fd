"""The spreadsheet's columns and actions: one row for each thing done to one lot."""

from expert.tables.words import normalise

COLUMNS = {
    "date": "The day. It may hold the time too.",
    "time": "The time of day, as 14:30. Needed for silos, rooms and containers.",
    "zone": "As Europe/Berlin or +01:00. You are asked if it is missing.",
    "action": "One of the actions listed here.",
    "product": "Its name.",
    "gtin": "Its barcode number, if it has one.",
    "lot": "The lot code. Format the column as text, or leading zeros are lost.",
    "quantity": "Blank if unknown.",
    "unit": "As kg, t, lb, L or piece.",
    "batch": "Ties use rows to make rows. Give each batch a code that is never used again.",
    "place": "The site, room, vehicle or silo: a name or a GLN.",
    "party": "The supplier or the customer: a name or a GLN.",
    "container": "The pallet or crate: a name or an SSCC.",
    "maker": "Whose lot code it is, where that is not the supplier or two firms use one code.",
    "use_by": "The date printed on what is made.",
    "order": "The order's or delivery note's number.",
    "id": "Your own number for the row. With it, a changed row is refused, not added.",
    "note": "Free text.",
}
ACTIONS = {
    "create": "A harvest, or opening stock that you made.",
    "receive": "From the party.",
    "use": "Went into the batch.",
    "make": "Came out of the batch.",
    "ship": "To the party.",
    "sell": "To the public.",
    "store": "Into a room or vehicle, where lots stay apart.",
    "take out": "Out of a room or vehicle.",
    "pour": "Into a silo, where lots mix.",
    "draw": "Out of a silo, as a new lot.",
    "clean out": "The silo was emptied and cleaned.",
    "pack": "Into the container.",
    "unpack": "Out of the container. With no lot, it is emptied.",
    "count": "A stock count.",
    "lose": "Lost or destroyed.",
}


def _spellings(standard: dict[str, str], **others: str) -> dict[str, str]:
    also = {other: name for name, listed in others.items() for other in listed.split()}
    return {normalise(name): normalise(name) for name in standard} | also


HEADERS = _spellings(
    COLUMNS,
    date="day datetime date_time timestamp when",
    zone="time_zone timezone",
    action="event step activity",
    product="product_name item",
    gtin="ean barcode",
    lot="lot_code lot_number lot_no",
    quantity="qty amount",
    unit="units uom",
    batch="run",
    place="location",
    container="pallet sscc",
    use_by="best_before expiry",
    note="notes remarks",
)
VERBS = _spellings(
    ACTIONS,
    create="created harvest harvested opening_stock",
    receive="received receiving receipt",
    use="used input",
    make="made output produce produced",
    ship="shipped shipping shipment dispatch dispatched despatch despatched",
    sell="sold",
    store="stored",
    take_out="taken_out",
    pour="poured",
    draw="drawn",
    clean_out="cleaned_out cleanout cleaned",
    pack="packed",
    unpack="unpacked",
    count="counted",
    lose="lost destroy destroyed",
)


def example_rows() -> list[list[object]]:
    wheat = {"product": "Example wheat", "lot": "0041", "quantity": 20, "unit": "t"}
    flour = {"product": "Example flour", "lot": "0107", "unit": "kg"}
    rows = [
        {"time": "08:00", "action": "receive", "party": "Example farm", **wheat},
        {"time": "10:00", "action": "use", "batch": "EXAMPLE-1", **wheat},
        {"time": "12:00", "action": "make", "batch": "EXAMPLE-1", "quantity": 15000, **flour},
        {"time": "15:30", "action": "ship", "party": "Example bakery", "quantity": 400, **flour},
    ]
    return [[(row | {"date": "2026-03-02"}).get(name) for name in COLUMNS] for row in rows]
