import pytest

from tests.support.table import Table


@pytest.fixture
def table():
    """The sample battle, in the first side's Shooting phase.

    a1 has BS 4 and WS 4, a Titan Cannon (1), Siege Melter (2) and Rocket Rack (3), and armour 13 on its head and legs,
    12 on its arms and 14 on its body. b1 has a Brow Gun on its head, and b2 has armour 11 on its arms.
    """
    return Table.sample("40k").at("1st Shooting")
