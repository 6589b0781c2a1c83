import pytest

from tests.support.scenes import SCENES
from tests.support.screen import app_for, keys


@pytest.mark.parametrize("name", ["battle", "warmaster", "attack", "phone", "wide", "light"])
def test_screen(snap_compare, tmp_path, name):
    scene = SCENES[name]
    assert snap_compare(app_for(scene.battle(), tmp_path), press=keys(scene.keys), terminal_size=scene.size)
