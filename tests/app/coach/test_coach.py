import pytest

from game.app.coach.review import Review, Survey
from game.app.storage.saves import Help
from game.engine import DEAL, Status, parse_line
from tests.app.harness import Tab
from tests.support import DEAD_END, STUCK, opening, winning_line


def settle(tab):
    if tab.searches.pending:
        tab.work()
    return tab


def test_hints_alone_win_without_repeating_a_position():
    tab = Tab("#deal=1")
    while not tab.session.saved.is_won:
        tab.hint()
        assert settle(tab).hints.showing.move
        tab.hint()
    assert len(set(tab.game.positions)) == len(tab.game.positions)
    assert tab.results[0].help == "hint"


def test_a_hint_says_so_when_it_finds_nothing():
    tab = Tab(STUCK)
    tab.hint()
    assert settle(tab).hints.showing.move is None
    assert "undo" in {offer.action for offer in tab.banner().offers}


def test_without_a_worker_a_hint_still_comes_and_a_check_says_why_not():
    tab = Tab("#deal=1").play_line("d")
    tab.hint()
    tab.searches.fail()
    assert tab.hints.showing.move
    tab.check()
    tab.searches.fail()
    assert "could not run" in tab.announcer.notice


@pytest.mark.parametrize("ask", [Tab.hint, Tab.check, Tab.rewind, Tab.show])
@pytest.mark.parametrize("change", [lambda tab: tab.play(DEAL), Tab.undo, Tab.restart, Tab.cancel])
def test_an_answer_that_comes_too_late_is_dropped(ask, change):
    tab = Tab("#deal=1").play_line(opening(1, 3))
    ask(tab)
    assert tab.banner().progress == 0
    change(tab)
    game = tab.game
    assert tab.mail[-1]["job"] is None
    tab.work()
    assert (tab.banner(), tab.game) == (None, game)


@pytest.mark.parametrize(
    ("address", "verdict"),
    [("#deal=1", "winnable"), ("#deal=1&moves=d", "winnable"), (STUCK, "lost"), (DEAD_END, "lost")],
)
def test_a_check_gives_its_verdict_and_is_recorded(address, verdict):
    tab = Tab(address)
    tab.check()
    banner = settle(tab).banner()
    assert (banner.verdict, "hidden cards" in banner.text) == (verdict, True)
    assert Help.CHECK in tab.reopen().session.saved.help


def test_running_out_of_search_is_never_called_a_loss(monkeypatch):
    monkeypatch.setattr("game.app.coach.jobs.CHECK_NODES", 5)
    tab = Tab("4-suits/#deal=1&moves=d")
    tab.check()
    assert settle(tab).banner().verdict == "unknown"


def test_rewind_names_the_losing_move_and_keeps_the_redo_history():
    tab = Tab(DEAD_END)
    line = tab.game.line
    tab.rewind()
    assert f"Move {len(line)} lost the game." in settle(tab).banner().text
    assert (tab.game.cursor, tab.game.line) == (len(line) - 1, line)
    tab.show()
    settle(tab).wait(300)
    assert tab.game.status is Status.WON


def test_rewind_blames_no_move_without_proof(monkeypatch):
    monkeypatch.setattr("game.app.coach.jobs.CHECK_NODES", 5)
    monkeypatch.setattr("game.app.coach.jobs._PROBE_NODES", 5)
    tab = Tab("4-suits/#deal=1&moves=ddd")
    tab.rewind()
    assert "couldn’t tell which" in settle(tab).banner().text
    assert tab.game.cursor == 0


@pytest.mark.parametrize("online", [True, False])
def test_a_watched_win_is_not_the_players_and_leaves_their_game_alone(online):
    tab = Tab("#deal=1").play_line("dd")
    tab.online = online
    tab.show(from_start=True)
    assert bool(tab.searches.pending) is not online
    settle(tab).wait(300)
    assert (tab.game.status, tab.results) == (Status.WON, [])
    tab.cancel()
    assert tab.line == tab.reopen().line == "dd"


def test_a_watched_line_can_be_paused_stepped_sped_up_and_taken_over():
    tab = Tab("#deal=1")
    tab.show()
    playback = tab.coach.playback
    playback.toggle()
    tab.wait(10)
    playback.step()
    assert tab.game.cursor == 1
    playback.change_speed()
    playback.toggle()
    tab.wait(1)
    tab.take_over()
    tab.wait(10)
    assert (tab.reopen().game.cursor, tab.game.can_redo) == (3, False)
    assert tab.session.saved.help == {Help.SHOW}


def test_finish_is_offered_only_with_every_card_in_view_and_plays_out_the_rest():
    early = Tab("#deal=1").play_line(opening(1, 40))
    early.wait(5)
    assert (early.banner(), early.mail) == (None, [])
    tab = Tab("#deal=1").play_line(opening(1, -6))
    tab.wait(1)
    assert settle(tab).banner().offers[0].action == "finish"
    assert "Finish is offered" in tab.speech
    tab.finish()
    tab.wait(10)
    assert [(result.won, result.help) for result in tab.results] == [(True, "finish")]


def test_any_move_by_the_player_stops_a_finish():
    tab = Tab("#deal=1").play_line(opening(1, -6))
    tab.wait(1)
    settle(tab).finish()
    tab.undo()
    tab.wait(10)
    assert tab.line == opening(1, -6)


def test_reviewing_a_win_spoils_neither_its_time_nor_its_record():
    tab = Tab("#deal=1").play_line(winning_line(1))
    tab.review()
    review = tab.coach.review
    assert review.bands["winnable"] == range(110)
    assert (review.hidden[0], review.runs[-1], len(review.deals)) == (44, 8, 5)
    assert "Won in 109 moves" in review.summary()
    tab.seek(40)
    tab.wait(60)
    assert (tab.coach.review, tab.session.seconds, tab.session.saved.help) == (review, 0, set())


def test_giving_up_records_a_loss_and_finds_where_the_game_slipped():
    address, _, line = DEAD_END.partition("&moves=")
    tab = Tab(address).play_line(line)
    tab.review()
    assert f"Move {tab.game.cursor} lost it." in settle(tab).coach.review.summary()
    assert [result.won for result in tab.results] == [False]


def test_a_review_claims_no_more_than_was_proved():
    game = Tab("#deal=1").game.play_line(parse_line("ddddd"))
    review = Review(game, 100, Survey(1, 4))
    assert review.bands == {"winnable": range(2), "unknown": range(2, 4), "lost": range(4, 6)}
    assert review.summary() == (
        "Played 5 moves; par is 100. It was winnable up to move 1. It was lost by move 4."
    )


def test_watching_a_win_puts_the_review_away():
    tab = Tab("#deal=1").play_line(opening(1, 3))
    tab.review()
    tab.show(from_start=True)
    assert (tab.coach.review, tab.coach.playback is not None) == (None, True)


def test_a_stray_move_while_watching_from_the_start_costs_nothing():
    tab = Tab("#deal=1").play_line(opening(1, 60))
    tab.show(from_start=True)
    tab.play(DEAL)
    assert tab.reopen().line == opening(1, 60)


def test_a_win_watched_to_its_end_cannot_be_taken_over():
    tab = Tab("#deal=1")
    tab.show()
    tab.wait(300)
    tab.undo()
    tab.take_over()
    tab.play(tab.game.line[-1])
    assert (tab.results, tab.reopen().line) == ([], "")


def test_a_win_after_giving_up_is_neither_counted_nor_called_unaided():
    tab = Tab("#deal=1").play_line(opening(1, 3))
    tab.review()
    tab.seek(0)
    tab.play_line(winning_line(1))
    assert [result.won for result in tab.results] == [False]
    assert tab.session.saved.help == {Help.REVIEW, Help.UNDO}


def test_a_game_taken_over_is_in_progress():
    tab = Tab()
    tab.show()
    tab.wait(5)
    tab.take_over()
    assert tab.would_abandon(1)


def test_help_after_a_win_is_no_part_of_it():
    tab = Tab("#deal=1").play_line(winning_line(1))
    tab.show(from_start=True)
    tab.cancel()
    assert tab.session.win() == tab.results[0]
    assert tab.session.win().unaided


def test_the_clock_of_a_game_given_up_stops_until_the_player_plays_on():
    tab = Tab("#deal=1").play_line("d")
    tab.review()
    tab.wait(60)
    tab.play(DEAL)
    tab.wait(7)
    assert tab.session.seconds == 7


def test_other_help_calls_off_a_hint_that_has_not_come():
    tab = Tab("#deal=1")
    tab.hint()
    tab.hint()
    assert len(tab.mail) == 1
    tab.check()
    tab.work()
    assert (tab.banner().verdict, tab.hints.showing) == ("winnable", None)


def test_stop_stops_a_search_while_cards_are_held_but_escape_first_puts_them_back():
    tab = Tab("#deal=1")
    tab.hint()
    for leave, is_thinking in ((tab.escape, True), (tab.cancel, False)):
        tab.hand.choose(0)
        leave()
        assert (tab.hand.held, tab.hints.is_thinking) == (None, is_thinking)
