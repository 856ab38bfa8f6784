from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.app.deals.addresses import Daily, Linked, Ordinary, parse_address
from game.app.storage.saves import Help
from game.engine import Deal, parse_line
from tests.app.harness import Tab
from tests.support import deals, opening, random_game, winning_line

TODAY = date(2026, 12, 25)
PIECES = ["deal=", "moves=", "date=", "suits=", "&", "#", "%", "1", "2", "d", "2026-12-25", "٣"]


@pytest.mark.parametrize(
    ("address", "slot"),
    [
        ("", None),
        ("daily/", None),
        ("#utm=1", None),
        ("4-suits/#top", Ordinary(4)),
        ("#deal=7", Linked(Deal(1, 7))),
        ("2-suits/#deal=123&from=a+friend&moves=131%20D", Linked(Deal(2, 123), parse_line("131d"))),
        ("daily/#date=2026-12-26", Daily(date(2026, 12, 26), 1)),
        ("daily/#suits=4&date=2026-01-01", Daily(date(2026, 1, 1), 4)),
    ],
)
def test_an_address_names_its_slot(address, slot):
    assert parse_address(address, TODAY) == slot


@settings(max_examples=20)
@given(deals, st.integers(0, 1000))
def test_links_round_trip(deal, seed):
    link = Linked(deal, random_game(deal, seed, 30).line)
    assert parse_address(link.address, TODAY) == link


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("2-suits/#deal=0", "from 1 to 999,999,999"),
        ("2-suits/#deal=", "from 1 to 999,999,999"),
        ("2-suits/#deal=<b>", "not '<b>'"),
        ("2-suits/#moves=d", "no deal number"),
        ("2-suits/#deal=1&moves=d1x1", "Move 2, '1x1', is not a move"),
        ("2-suits/#deal=1&moves=dddddd", "Move 6 (d) is illegal. The stock is spent."),
        ("2-suits/#deal=1&moves=" + "d" * 5001, "at most 5,000 moves"),
        ("2-suits/#deal=1&moves=" + "121" * 10**6, "at most 5,000 moves"),
        ("daily/#date=2025-12-31", "begin on 2026-01-01"),
        ("daily/#date=2026-12-27", "not out yet"),
        ("daily/#date=2026-02-30", "is not a date"),
        ("daily/#date=2026-12-25&suits=3", "1, 2 or 4"),
    ],
    ids=lambda text: text[:40],
)
def test_a_bad_link_names_its_cause_and_gives_an_ordinary_game(address, cause):
    tab = Tab("2-suits/").play_line("d").reopen(address)
    assert cause in tab.announcer.notice
    assert isinstance(tab.session.slot, Ordinary)
    assert tab.reopen("2-suits/").line == "d"


@settings(max_examples=200)
@given(
    st.sampled_from(["", "2-suits/", "daily/"]),
    st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=8),
)
def test_any_address_at_all_gives_a_game(page, pieces):
    assert Tab(f"{page}#{''.join(pieces)}").game.position.runs == 0


def test_a_link_resumes_where_it_was_left_and_its_moves_are_help():
    address = f"1-suit/#deal=1&moves={opening(1, 3)}"
    tab = Tab("1-suit/").play_line("d").reopen(address)
    assert tab.session.saved.help == {Help.LINK}
    tab.undo()
    assert (tab.reopen(address).line, tab.reopen("1-suit/").line) == (opening(1, 2), "d")


def test_a_link_that_is_already_won_records_nothing():
    tab = Tab(f"#deal=1&moves={winning_line(1)}")
    tab.undo()
    tab.play(parse_line(winning_line(1))[-1])
    assert (tab.session.saved.is_won, tab.results) == (True, [])


def test_the_twenty_most_recent_linked_games_are_kept():
    tab = Tab()
    for number in [*range(1, 21), 1, 21]:
        tab.visit(f"#deal={number}")
        tab.play_line("d")
    kept = {saved.deal.number for key, saved in tab.profile.games.all().items() if "link" in key}
    assert kept == set(range(1, 22)) - {2}
