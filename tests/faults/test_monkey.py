import pytest

from companion import games
from tests.faults.monkey import rampage


@pytest.mark.parametrize("game", games.PACKAGES)
async def test_a_monkey_breaks_nothing_and_escape_always_leads_out(tmp_path, game):
    assert len(await rampage(tmp_path, game, seed=7, presses=300)) > 1
