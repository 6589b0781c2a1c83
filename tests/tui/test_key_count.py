from attrs import evolve

from tests.support.screen import app_for, keys
from tests.support.table import Table

ROUND = {
    "initiative": "space 73 enter enter",
    "the mission's storm and geysers": "space 5 enter  space 3 enter enter",
    "five orders, of which two fail": "o f 7 enter  o c 5 enter  o s 9 enter  o t 2 enter  o c 1 enter  n",
    "movement, with First Fire and four pushes": "tab 1 d 2 enter space  p l o enter space  space  p l t enter space"
    "  space  space  p l o enter space  p s b enter space  space  space  space",
    "damage control, for five Titans": "space 541 enter  space 5412 enter y  space 411 enter  space 446 enter"
    "  space 41 enter  space",
    "combat, with ten attacks": "tab 2 d 4 enter space  tab d 2 enter space  tab 2 d b_8_652 enter space"
    "  tab d 3 enter space  tab 3 d 4 enter space  tab 2 d 1 enter space  tab 3 d h_10_5 enter space"
    "  tab d l_dv enter space  tab 4 d 2 enter space  tab v space  space",
    "end": "space",
}


def five_a_side():
    """The sample's second round, with its maniple and Legio rules and a mission, but without its Banners."""
    table = Table.sample(mission="a-hole-in-the-sky").at("Strategy", round=2)
    table.battle = evolve(table.battle, units=tuple(unit for unit in table.battle.units if unit.id[1] != "6"))
    return table.set("a2", heat=2).set("a3", heat=1)


async def test_a_round_of_five_titans_a_side_takes_at_most_200_keys(tmp_path):
    app = app_for(five_a_side().battle, tmp_path)
    pressed = [key for script in ROUND.values() for key in keys(script)]
    async with app.run_test() as pilot:
        for key in pressed:
            await pilot.press(key)
            assert not app.screen.seat.problem
        battle = app.record.battle
        entries = app.record.journal.entries()
    assert battle.now == (3, 0)
    assert not battle.owed
    assert not any("waiver" in entry.details.get("marks", ()) for entry in entries)
    assert sum(entry.details.get("rule") == "activate" for entry in entries) == 20
    assert sum(entry.details.get("rule") == "damage" for entry in entries) >= 8
    assert len(pressed) <= 200
