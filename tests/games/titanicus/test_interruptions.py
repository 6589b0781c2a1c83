"""What must survive a second key, a second attack, a marker moved by hand, or a second ending."""

from attrs import evolve

from companion.play.battle import Call, Owed
from companion.play.modifiers import Effect, Rule
from tests.support.specials import armed, fielded, needs, offer, seniores
from tests.support.stratagems import holding, played
from tests.support.table import Table, titan

GATLING = ("attack", "a1", "l", "1", "14")


def lucky(on):
    return (Rule("luck", "Luck", "", (Effect(on, add=1, offer="if lucky"),)),)


def test_an_offer_and_an_overrule_at_the_hit_roll_outlast_cover_and_aim(table):
    table.at("Combat").set("a1", rules=lucky("hit"))
    luck = offer(table.ask(*GATLING), "Luck")
    # BS 3+, +1 Luck and one easier; then -1 for cover, and -2 to aim.
    assert needs(table.ask(*GATLING, luck, "!-", "!c")) == 2
    assert needs(table.ask(*GATLING, luck, "!c", "!t", "h")) == 5
    assert needs(table.ask(*GATLING, luck, "!c", luck)) == 4


def test_an_offer_at_the_saves_outlasts_voids_to_full(table):
    table.at("Combat").set("b1", rules=lucky("void-save"))
    luck = offer(table.ask(*GATLING, "=2"), "Luck")
    assert needs(table.ask(*GATLING, "=2", luck, "!v", "b")) == 2


def test_an_overrule_at_a_squadrons_order_outlasts_going_alone(table):
    assert needs(table.ask("order", "a2", "f", "!-", "!a")) == 4


def test_rapid_counts_its_sixes_once_an_overrule_makes_a_five_enough(table):
    table.at("Combat")
    shot = ("attack", "a2", "r", "1", "14 50%", "!+", "!-", "=2")
    assert table.ask(*shot).title == "How many showed 6?"
    assert table.set("a2", criticals={"head": 2}).ask(*shot[:5], "!-", "=2").title == "How many showed 6?"


def test_a_machine_spirits_attack_leaves_the_declared_target_alone(table):
    table.at("Combat").do(*GATLING, "=0")
    table.do("attack", "a1", "2", "20", "=0", cause="Predatory", weapon="right_arm", bs=4)
    assert table.ask("attack", "a1", "r", "=1").title == "Shield saves: Theirs"


def test_a_smash_asks_for_its_own_target_if_the_declared_one_is_far_off(table):
    table.at("Combat").do(*GATLING, "=0")
    assert table.ask("attack", "a1", "m").title == "Target for the Smash Attack"
    table.do("attack", "a1", "m", "2", "1", "=0")
    assert table.ask("attack", "a1", "r", "=1").title == "Shield saves: Theirs"


def test_first_fire_is_one_weapon(table):
    table.at("Movement").set("a1", order="first-fire").do(*GATLING, "=0")
    assert "First Fire gives one attack" in table.ask("attack", "a1", "r").title
    assert table.at("Combat").ask("attack", "a1", "r").title.startswith("Target")


def test_a_titan_pushes_for_its_locomotors_once_a_round(table):
    assert table.at("Movement").do("push", "a1", "l", "b").marks == []
    assert table.do("push", "a1", "s", "b").marks == []
    assert table.do("push", "a1", "l", "b").marks == ["overrule"]


def test_a_banner_shares_its_charge_dice_between_two_kinds_of_melee_weapon():
    knights = {"card": "cerastus-knight", "knights": [["lancer"], ["castigator"]]}
    table = Table.of([knights], [titan("reaver")], phase="Movement").set("a1", order="charge")
    first, second = (o.key for o in table.ask("attack", "a1").options if is_melee(table, o.value))
    dice = [weapon.dice for weapon in table["a1"].weapons if weapon.has("melee")]
    # Nine inches earn three dice: one for the first weapon leaves two.
    assert table.ask("attack", "a1", first, "1", "c", "9", "1").count == dice[0] + 1
    table.do("attack", "a1", first, "1", "c", "9", "1", "=0")
    assert table.ask("attack", "a1", second).count == dice[1] + 2


def is_melee(table, slot):
    return slot != "smash" and table["a1"].weapon(slot).has("melee")


def test_great_crusade_titans_adds_its_two_dice_to_one_attack():
    table = played("great-crusade-titans").at("Movement").set("a1", order="charge").set("a3", order="charge")
    assert table.ask("attack", "a1", "m", "1", "1", "3").count == 1 + 1 + 2
    table.do("attack", "a1", "m", "1", "1", "3", "=0")
    assert table.ask("attack", "a1", "m", "y", "1").count == 1
    assert table.ask("attack", "a3", "m", "1", "1", "0").count == 1 + 2


def test_antipathic_tempest_can_catch_its_caster():
    table = Table.of([titan("warlord-sinister", name="Psi")], [titan("reaver")], phase="Movement")
    assert table.do("antipathic-tempest", "a1", "a").owed == ["Psi: 1 S8 hit from Antipathic Tempest"]


def phantom_hunt():
    hound = titan("warhound", "plasma blastgun", "vulcan mega-bolter", squadron="Pack")
    return Table.of([hound, hound, armed()], [titan("phantom"), titan("reaver")], phase="Combat")


def test_a_special_typed_in_the_damage_line_drops_the_holofield_for_the_whole_squadron():
    table = phantom_hunt().do("damage", "b1", "sp 8 6", "")
    assert table["b1"].lost["body"] == 2
    assert "the Pack Squadron's activation" in table.told
    assert [needs(table.ask("attack", unit, "r", "1", "14")) for unit in ("a1", "a2")] == [3, 3]
    assert needs(table.ask("attack", "a3", "l", "1", "14")) == 5


def test_a_holofield_stays_down_while_its_attacker_splits_fire():
    table = phantom_hunt().set("a3", order="split-fire").do("attack", "a3", "l", "1", "14", "=1", "s", "2")
    table.do("attack", "a3", "c", "2", "14", "=0")
    assert needs(table.ask("attack", "a3", "r", "1", "12")) == 3


def test_knights_removed_by_hand_owe_one_check_until_the_last_is_put_back(table):
    table.do("mark", "b3", track="knights", by=1).do("mark", "b3", track="knights", by=1)
    assert table.owed == ["Knights: Command check or be Shaken"]
    assert len(table.do("mark", "b3", track="knights", by=-1).owed) == 1
    assert table.do("mark", "b3", track="knights", by=-1).owed == []


def test_giving_back_the_point_that_felled_a_knight_brings_it_back(table):
    table.set("b3", lost=3).do("mark", "b3", track="body", by=1).do("mark", "b3", track="body", by=-1)
    assert (table["b3"].lost, table["b3"].fallen, table.owed) == (3, (), [])


def test_a_step_back_takes_back_heat_past_the_last_hole(table):
    table.set("a1", heat=5).do("mark", "a1", track="reactor", by=1).do("mark", "a1", track="reactor", by=-1)
    assert (table["a1"].heat, table.owed) == (5, [])


def test_the_tables_key_takes_up_a_roll_that_is_owed_with_its_own_die(table):
    table.battle = evolve(table.battle, owed=(Owed("overload", Call("overload", "a1", {"zone": "red"})),))
    assert table.ask("tables", "a1", "o").die.sides == 10
    assert table.do("tables", "a1", "o", "3").owed == []


def one_more_round(table):
    return table.do("settings", "", "r", str(table.battle.round + 1))


def test_a_battle_that_is_played_on_scores_its_objectives_afresh():
    table = holding("a-score-to-settle").do("destroy", "b1").do("finish")
    assert table.battle.victory_points(0) == 1
    assert one_more_round(table).do("destroy", "b2").do("finish").battle.victory_points(0) == 2


def test_a_princeps_objective_is_not_scored_twice():
    table = fielded(seniores("black banner"), legio="crucius").do("finish", "", "y")
    assert one_more_round(table).do("finish", "", "y").battle.victory_points(0) == 5


def test_playing_on_gives_back_a_titan_that_was_lost_for_being_shut_down(table):
    table.at("End", 6).set("a1", order="shutdown").do("next-phase")
    assert table["a1"].destroyed
    one_more_round(table).do("next-phase")
    assert (table.battle.round, table["a1"].destroyed, table["a1"].order, table.battle.losses) == (
        7,
        "",
        "shutdown",
        (),
    )
