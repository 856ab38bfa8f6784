from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.app.input.gestures import Gestures
from game.app.input.keys import Keys
from game.app.view import motions
from game.app.view.layout import Held, Point, Spot
from game.app.view.scene import Composer, Marks, compose
from game.engine import DEAL, Card, Column, Suit, parse_line
from tests.app.harness import Tab, desktop
from tests.support import opening, winning_line

LAYOUT = desktop()


def column_of(hidden, face_up):
    return Column((Card(1, Suit.SPADES),) * (hidden + face_up), hidden)


def point_on(tab, column, shift=0):
    tops = LAYOUT.fan(tab.game.position.columns[column])
    return Point(LAYOUT.lanes[column].centre.x + shift, tops[-1] + 3)


def drag(tab, source, target, shift=0):
    gestures = Gestures(tab, LAYOUT)
    gestures.press(point_on(tab, source), 0)
    gestures.release(point_on(tab, target, shift), 1)
    return tab.line


@given(st.integers(0, 5), st.integers(1, 60), st.integers(200, 900), st.integers(0, 64))
def test_every_column_fits_and_spreading_keeps_the_pointed_card_in_place(hidden, up, height, focus):
    layout, column = desktop(height), column_of(hidden, up)
    tops, spread = layout.fan(column), layout.fan(column, focus := min(focus, hidden + up - 1))
    assert tops[-1] + layout.card_height <= 200 + height + 1e-6
    assert all(upper < lower for upper, lower in [*pairwise(tops), *pairwise(spread)])
    assert spread[focus] == pytest.approx(tops[focus])
    assert spread[-1] + layout.readable_step <= 200 + height + 1e-6
    if hidden <= focus < hidden + up - 1:
        assert spread[focus + 1] - spread[focus] >= layout.readable_step - 1e-6


def test_face_down_cards_tighten_first():
    assert LAYOUT.steps(column_of(5, 10)) == (13, 28)
    assert LAYOUT.steps(column_of(5, 20)) == (pytest.approx(5.6), 28)
    assert LAYOUT.steps(column_of(5, 28)) == (4, 20)


def test_a_scene_holds_every_card_and_no_hidden_face():
    position = Tab(f"#deal=1&suits=4&moves={opening(4, 30)}").game.position
    scene = compose(position, LAYOUT, Marks())
    assert sorted(scene) == list(range(104))
    assert sum(not placed.face for placed in scene.values()) == position.hidden + len(
        position.stock
    )
    blocked = sum(len(column.face_up) - column.run_length for column in position.columns)
    assert sum(placed.state == "blocked" for placed in scene.values()) == blocked > 0


WON = Tab(f"#deal=1&moves={winning_line(1)}").game


@st.composite
def views(draw):
    position = draw(st.sampled_from(WON.positions[:-1]))
    index, column = draw(st.sampled_from([p for p in enumerate(position.columns) if p[1].cards]))
    spot = Spot(index, draw(st.integers(0, len(column.cards) - 1)))
    marks = Marks(
        held=draw(st.sampled_from([None, Held(index, column.run_length)])),
        drag=draw(st.sampled_from([None, Point(5, 5), Point(9, 9)])),
        targets=draw(st.lists(st.integers(0, 9), max_size=2)),
        spread=draw(st.sampled_from([None, spot])),
        reading=draw(st.sampled_from([None, spot])),
    )
    return position, draw(st.sampled_from([LAYOUT, LAYOUT, desktop(250)])), marks


@given(st.lists(views(), max_size=8))
def test_the_changes_add_up_to_the_whole_scene(views):
    composer, scene = Composer(), {}
    for view in views:
        scene.update(composer.changes(*view))
        assert scene == compose(*view)


def test_a_transfer_recomposes_only_its_two_columns():
    composer, game = Composer(), Tab("#deal=1&moves=621").game
    before, after = (composer.changes(position, LAYOUT, Marks()) for position in game.positions)
    assert len(before) == 104
    assert {placed.pile for placed in after.values()} == {"6", "2"}


def test_each_kind_of_change_has_its_motion():
    scenes = [compose(position, LAYOUT, Marks()) for position in WON.positions]
    kinds = [m.kind for a, b in pairwise(scenes) for m in motions.between(a, b).values()]
    assert (kinds.count("collect"), kinds.count("deal"), kinds.count("turn")) == (104, 50, 44)


@pytest.mark.parametrize(("shift", "line"), [(0, "621"), (-80, "621"), (-105, "")])
def test_a_drop_is_forgiving(shift, line):
    assert drag(Tab("#deal=1"), 5, 1, shift) == line


def test_a_bad_drop_says_why_and_a_drop_at_home_is_no_fault():
    tab = Tab("#deal=1")
    assert (drag(tab, 5, 9), tab.hand.held) == ("", None)
    assert tab.announcer.notice == "A card goes only on a card one rank higher."
    assert (drag(tab, 5, 5, 20), tab.announcer.notice) == ("", "")


def test_a_double_click_is_one_move():
    tab = Tab("#deal=1")
    gestures, point = Gestures(tab, LAYOUT), point_on(tab, 5)
    for time in (0, 0.2):
        gestures.press(point, time)
        gestures.release(point, time + 0.05)
    assert (tab.line, tab.announcer.notice) == ("621", "")


def test_a_double_click_on_a_dialogs_button_plays_no_card_behind_it():
    tab = Tab("#deal=1")
    gestures, point = Gestures(tab, LAYOUT), point_on(tab, 5)
    gestures.note_tap(point, 0)
    gestures.press(point, 0.1)
    gestures.release(point, 0.2)
    assert tab.line == ""


def test_tap_then_tap_moves_where_the_player_says():
    tab = Tab("#deal=1")
    tab.profile.settings.change({"tap": "select"})
    gestures = Gestures(tab, LAYOUT)
    for time, column in enumerate((1, 6)):
        gestures.press(point_on(tab, column), time)
        gestures.release(point_on(tab, column), time)
    assert tab.line == "271"


def test_an_undo_in_mid_drag_ends_the_drag():
    tab = Tab("#deal=1&moves=621")
    gestures = Gestures(tab, LAYOUT)
    gestures.press(point_on(tab, 7), 0)
    gestures.move(Point(300, 300))
    assert gestures.drag
    tab.undo()
    gestures.release(point_on(tab, 1), 1)
    assert (gestures.drag, tab.line) == (None, "")


def test_a_long_press_on_a_cramped_column_reads_it_without_moving_it():
    tab = Tab("#deal=1&moves=621")
    gestures = Gestures(tab, desktop(170))
    point = Point(LAYOUT.lanes[1].centre.x, 300)
    gestures.press(point, 0)
    assert gestures.spread.column == 1
    gestures.release(point, 1)
    assert (gestures.spread, tab.line) == (None, "621")


def test_a_whole_game_by_keys():
    tab = Tab("#deal=1&suits=4")
    keys = Keys(tab)
    for move in parse_line(winning_line(4)):
        if move is DEAL:
            tab.play(move)
            continue
        keys.press(move.text[0], on_column=False)
        while not tab.game.position.columns[move.target].cards and tab.hand.held.cards > move.count:
            keys.press("ArrowDown", on_column=True)
        keys.press(move.text[1], on_column=False)
    assert tab.line == winning_line(4)


def test_arrows_read_through_a_column():
    tab = Tab("#deal=1&moves=621")
    keys, heard = Keys(tab), []
    for key in ("ArrowRight", "ArrowUp", "ArrowUp", "ArrowUp", "ArrowUp", "ArrowDown"):
        keys.press(key, on_column=True)
        heard.append(tab.speech)
    four, hidden = "Four of spades, 2 of 7.", "5 face-down cards."
    assert heard[1:] == ["Three of spades, 1 of 7.", four, hidden, hidden, four]


def test_single_keys_can_be_switched_off_but_not_ctrl_z():
    tab = Tab()
    tab.profile.settings.change({"shortcuts": "off"})
    keys = Keys(tab)
    assert not keys.press("1", on_column=True)
    assert keys.shortcut("d", command=False, shift=False) is None
    assert keys.shortcut("Z", command=True, shift=True) == "redo"
