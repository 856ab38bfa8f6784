import pytest

from game.app.coach.questions import Survey
from game.app.coach.review import Review
from game.app.storage.saves import Help
from game.engine import DEAL, parse_line
from tests.app.harness import Tab
from tests.support import DEAD_END, LOST, opening, winning_line


def own(address):
    """The link's moves, played as the player's own."""
    deal, _, line = address.partition("&moves=")
    return Tab(deal).play_line(line)


def test_reviewing_a_win_spoils_neither_its_time_nor_its_record():
    tab = Tab("#deal=1").play_line(winning_line(1)).press("review").settle()
    review = tab.mode.review
    assert review.bands["winnable"] == range(110)
    assert "Won in 109 moves" in review.summary()
    tab.mode.seek(40)
    tab.wait(60)
    assert (tab.mode.review, tab.session.clock.seconds, tab.session.saved.help) == (
        review,
        0,
        set(),
    )


def test_giving_up_records_a_loss_and_finds_where_the_game_slipped():
    tab = own(DEAD_END).press("review").settle()
    assert f"Move {tab.game.cursor} lost it." in tab.mode.review.summary()
    assert [result.won for result in tab.results] == [False]


def test_a_review_is_of_the_moves_in_force():
    tab = own(LOST).press(*["undo"] * 11, "review")
    assert tab.mode.review.summary().startswith("Played 50 moves.")
    assert len(tab.game.line) == 50


def test_a_move_in_a_review_keeps_the_game_and_playing_on_is_offered():
    tab = own(LOST).press("review", "cancel")
    line = tab.game.line
    tab.mode.seek(18)
    tab.play(line[18])
    assert (tab.game.cursor, tab.reopen().game.moves) == (18, line)
    assert "play-on" in tab.offers
    tab.press("play-on")
    assert (tab.mode.name, tab.reopen().game.cursor, tab.reopen().game.line) == ("play", 18, line)
    assert [result.moves for result in tab.results] == [61]


@pytest.mark.parametrize("stop", [lambda tab: tab.press("cancel"), lambda tab: tab.searches.fail()])
def test_a_review_whose_search_stops_claims_nothing_and_can_try_again(stop):
    tab = own(DEAD_END).press("review")
    stop(tab)
    assert (tab.banner().text, "winnable" in tab.mode.review.summary()) == ("Not analysed.", False)
    assert "lost it" in tab.press("analyse").settle().mode.review.summary()


def test_a_review_claims_no_more_than_was_proved():
    game = Tab("#deal=1").game.play_line(parse_line("ddddd"))
    review = Review(game, 100, Survey(1, 4))
    assert review.bands == {"winnable": range(2), "unknown": range(2, 4), "lost": range(4, 6)}
    assert review.summary() == (
        "Played 5 moves. Par is 100. It was winnable up to move 1. It was lost by move 4."
    )


def test_a_win_after_giving_up_is_neither_counted_nor_called_unaided():
    tab = Tab("#deal=1").play_line(opening(1, 3)).press("review")
    tab.mode.seek(0)
    tab.press("play-on").play_line(winning_line(1))
    assert [result.won for result in tab.results] == [False]
    assert tab.session.saved.help == {Help.REVIEW, Help.UNDO}


def test_the_clock_of_a_game_given_up_stops_until_the_player_plays_on():
    tab = Tab("#deal=1").play_line("d").press("review")
    tab.wait(60)
    tab.press("leave").wait(60)
    tab.play(DEAL)
    tab.wait(7)
    assert tab.session.clock.seconds == 7
