import pytest

from tests.support.table import Table, titan


@pytest.fixture
def table():
    """a1 Reaver, a2 and a3 a Warhound Squadron, a4 Warlord Seniores; b1 Reaver, b2 Warlord, b3 three Questoris."""
    hound = titan("warhound", "plasma blastgun", "vulcan mega-bolter", squadron="pack")
    warlord = titan("warlord", "belicosa volcano cannon", "arioch titan power claw", "paired gatling blasters")
    reaver = titan("reaver", "gatling blaster", "laser blaster", "apocalypse missile launcher")
    knights = {"card": "questoris-knight", "name": "Knights", "knights": [["avenger", "melee weapon"]] * 3}
    ours = [reaver | {"name": "Ours"}, hound, hound, warlord | {"seniores": True, "name": "Chief"}]
    return Table.of(ours, [reaver | {"name": "Theirs"}, warlord, knights])
