import pytest

from tests.traceability.pages.desk import Desk, made, rows


@pytest.fixture
def mill(db):
    return Desk("Mill")


@pytest.fixture
def bakery(db):
    return Desk("Bakery")


@pytest.fixture
def flour(mill):
    """The mill holds 1,000 kg of lot F1, which has a GTIN."""
    mill.do(
        "opening-stock",
        rows("made", made("Flour", "F1", "1000", gtin="9520123456788")),
        our_own="on",
    )
    return mill.uri("F1")
