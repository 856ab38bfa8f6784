from itertools import pairwise

import pytest
from playwright.sync_api import expect

from e2e.player import PHONE
from game.engine import Transfer

# Column 1 holds 38 cards, five of them face down.
TALL = (
    "2-suits/#deal=1&moves=521451d341311563521511011041821831d271213712711511311611811811"
    "d711411611811613211761891d341341322951391361d611411612211"
)
SIZES = [
    *((320, 568), (568, 320), (360, 640), (390, 844), (844, 390), (640, 400), (667, 667)),
    *((768, 1024), (1024, 768), (800, 600), (1280, 720), (1440, 900), (1080, 1920), (3840, 2160)),
]
BOXES = """(selector) => [...document.querySelectorAll(selector)]
  .filter((element) => element.checkVisibility())
  .map((element) => element.getBoundingClientRect().toJSON())"""
FURNITURE = ".variants, .controls button, .done, .stats, .label, .rows, .deals-left, .columns"


def boxes(player, selector):
    return player.page.evaluate(BOXES, selector)


def strips(player):
    tops = sorted(box["y"] for box in boxes(player, '.card[data-pile="1"][data-face]'))
    return [lower - upper for upper, lower in pairwise(tops)]


def resize(player, width, height):
    player.page.set_viewport_size({"width": width, "height": height})
    player.page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")


def overlap(a, b):
    across = min(a["right"], b["right"]) - max(a["left"], b["left"])
    return across > 1 and min(a["bottom"], b["bottom"]) - max(a["top"], b["top"]) > 1


def assert_fits(player, left, top, right, bottom):
    furniture = boxes(player, FURNITURE)
    for box in boxes(player, ".card") + furniture:
        assert left - 1 <= box["left"] < box["right"] <= right + 1, (right, bottom, box)
        assert top - 1 <= box["top"] < box["bottom"] <= bottom + 1, (right, bottom, box)
    clashes = [(a, b) for n, a in enumerate(furniture) for b in furniture[:n] if overlap(a, b)]
    assert clashes == [], (right, bottom)
    [columns] = boxes(player, ".columns")
    assert (
        max(box["bottom"] for box in boxes(player, '.card[data-pile="1"]')) <= columns["bottom"] + 1
    )


@pytest.mark.parametrize("hand", ["right", "left"])
def test_everything_fits_every_screen_and_nothing_scrolls(player, hand):
    player.open(TALL).choose(hand=hand)
    for width, height in SIZES:
        resize(player, width, height)
        assert_fits(player, 0, 0, width, height)
        scrolled = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
        assert player.page.evaluate(scrolled) == [width, height]
        for name in ("time", "moves", "runs", "score"):
            expect(player.stat(name)).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(
    ("size", "insets"),
    [((390, 844), (0, 47, 0, 34)), ((844, 390), (47, 0, 47, 21))],
    ids=["upright", "sideways"],
)
def test_nothing_hides_behind_a_notch(visitor, size, insets):
    player = visitor(
        reduced_motion="reduce",
        **PHONE | {"viewport": dict(zip(("width", "height"), size, strict=True))},
    )
    sides = dict(zip(("left", "top", "right", "bottom"), insets, strict=True))
    session = player.page.context.new_cdp_session(player.page)
    session.send("Emulation.setSafeAreaInsetsOverride", {"insets": sides})
    player.open(TALL)
    assert_fits(player, *insets[:2], size[0] - sides["right"], size[1] - sides["bottom"])


def test_a_phone_shows_every_card_of_a_tall_column_and_puts_big_buttons_in_reach(visitor):
    player = visitor(reduced_motion="reduce", **PHONE).open(TALL)
    assert len(player.piles()["1"]) == 38
    assert min(strips(player)) >= 14
    assert max(box["bottom"] for box in boxes(player, ".card[data-face]")) > 844 * 0.85
    for button in boxes(player, ".controls button, .stock"):
        assert min(button["width"], button["height"]) >= 44
        assert button["top"] > 844 * 0.85
    face = "getComputedStyle(document.querySelector('.card[data-face]')).backgroundImage"
    assert "0 0 1300 50" in player.page.evaluate(face)


def test_a_cramped_column_spreads_under_the_pointer(player):
    player.open(TALL)
    before = strips(player)[15]
    x, y = player.ends_of(Transfer(0, 1, 12))[0]
    player.page.mouse.move(x, y)
    assert strips(player)[21] > 1.5 * before


def test_cards_that_cannot_move_are_dimmed(player):
    player.open("2-suits/#deal=1&moves=d")
    shade = "card => Number(getComputedStyle(card).backgroundColor.match(/\\d+/)[0])"
    column = player.page.locator('.card[data-pile="1"][data-face]')
    assert column.nth(0).evaluate(shade) < 0.85 * column.nth(1).evaluate(shade)


def test_turning_the_screen_in_mid_drag_loses_nothing(player):
    resize(player.open("#deal=1"), 390, 844)
    move, mouse = Transfer(5, 1, 1), player.page.mouse
    x, y = player.ends_of(move)[0]
    mouse.move(x, y)
    mouse.down()
    mouse.move(x, y + 60)
    resize(player, 844, 390)
    assert len(boxes(player, ".dragged")) == 1
    mouse.move(*player.ends_of(move)[1])
    mouse.up()
    assert player.saved_game().line == (move,)
    assert_fits(player, 0, 0, 844, 390)
