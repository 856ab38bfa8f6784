import json
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.app.storage.backup import export_profile
from game.app.storage.results import Result
from game.app.storage.statistics import Bests, Summary, records_broken, summarize
from game.engine import SpiderError
from tests.app.harness import FORMATS, MemoryStorage, Tab, json_values

BACKUP = (FORMATS / "backup-1.json").read_text()


def result(number, won=True, moves=120, seconds=300, used=""):
    game_id = f"{Random(number).getrandbits(48):012x}"
    return Result(game_id, number, 1, number + 1, won, moves, seconds, 1300 - moves, used, "")


def test_wins_without_undo_or_help_are_summed_apart():
    results = [result(0), result(1, moves=100, used="undo"), result(2, seconds=200)]
    results += [result(3, won=False, moves=5, seconds=1), result(4, moves=130)]
    assert summarize(results) == Summary(
        5, 4, 3, 1, 3, Bests(200, 100, 1200), Bests(200, 120, 1180)
    )
    assert summarize([]) == Summary(0, 0, 0, 0, 0, None, None)
    assert records_broken(results[2].id, results[:3]) == ["Best time", "3 wins in a row"]


def test_ten_thousand_results_fit_and_one_more_rewrites_few():
    tab = Tab()
    tab.profile.results.add(result(number, used="hint undo") for number in range(1, 10_001))
    before = dict(tab.storage.texts)
    tab.profile.results.add([result(10_001)])
    rewritten = [text for key, text in tab.storage.texts.items() if before[key] != text]
    assert len(tab.results) == 10_001
    # The smallest quota among browsers is 5 MB, at two bytes a character.
    assert 2 * sum(len(key + text) for key, text in before.items()) < 2_000_000
    assert sum(map(len, rewritten)) < 6_000


def test_a_backup_of_format_1_imports_whole_and_only_once():
    tab = Tab("#deal=99")
    assert tab.import_backup("\ufeff" + BACKUP) == "Imported 2 new results, 4 games and settings."
    assert tab.import_backup(BACKUP) == "Imported 0 new results, 0 games and settings."
    assert (tab.profile.settings["felt"], len(tab.profile.results.lines())) == ("wine", 2)
    assert tab.reopen("4-suits/").line == "dd"


def test_an_export_carries_everything():
    stored = json.loads((FORMATS / "storage-1.json").read_text())
    here, there = Tab("", MemoryStorage(stored)), Tab("4-suits/")
    there.import_backup(export_profile(here.profile))
    assert there.game == here.game
    assert there.results == here.results
    assert there.profile.games.all().keys() == here.profile.games.all().keys()
    assert there.profile.dealer.had(2) == here.profile.dealer.had(2)


def test_an_import_never_replaces_another_game_in_progress():
    tab = Tab("4-suits/").play_line("d")
    assert "Kept 1 game of this device’s own" in tab.import_backup(BACKUP)
    assert tab.line == "d"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not valid JSON"),
        (BACKUP[:-30], "cut short"),
        ("[" * 100_000, "not valid JSON"),
        ('{"v":1}', "not a Spider Solitaire backup"),
        (BACKUP.replace('{"v":1', '{"v":2', 1), "newer version"),
        (BACKUP.replace('"wine"', '"plaid"'), "“felt” setting"),
        (BACKUP.replace("game:ordinary:4", "game:ordinary:1"), "unknown place"),
        (BACKUP.replace("game:ordinary:4", "settings"), "unknown place"),
        (BACKUP.replace('"moves":"ddd"', '"moves":"dddddd"'), "Move 6 (d) is illegal"),
        (BACKUP.replace(",true,", ",1,"), "One of its results"),
        (" " * 4_000_001, "larger than 4 MB"),
    ],
    ids=lambda text: text[-20:],
)
def test_a_bad_file_says_why_and_changes_nothing(text, cause):
    tab = Tab()
    before = dict(tab.storage.texts)
    with pytest.raises(SpiderError) as caught:
        tab.import_backup(text)
    assert cause in str(caught.value)
    assert tab.storage.texts == before


@settings(max_examples=300)
@given(st.data())
def test_a_garbled_backup_is_imported_or_changes_nothing(data):
    backup = holder = json.loads(BACKUP)
    while True:
        places = list(holder if isinstance(holder, dict) else range(len(holder)))
        inner = holder[place := data.draw(st.sampled_from(places))]
        if not (isinstance(inner, dict | list) and inner and data.draw(st.booleans())):
            break
        holder = inner
    holder[place] = data.draw(json_values)
    tab = Tab()
    before = dict(tab.storage.texts)
    try:
        tab.import_backup(json.dumps(backup))
    except SpiderError:
        assert tab.storage.texts == before
    assert tab.reopen().announcer.warnings == []


def test_a_reset_clears_results_and_nothing_else():
    tab = Tab("4-suits/")
    tab.import_backup(BACKUP)
    tab.profile.results.reset()
    assert (tab.results, tab.profile.results.lines(), tab.reopen().line) == ([], {}, "dd")


def test_a_win_partly_played_by_others_sets_no_record():
    results = [result(0), result(1, moves=90, seconds=0, used="hint show")]
    assert summarize(results).bests == Bests(300, 120, 1180)
    assert records_broken(results[1].id, results) == ["2 wins in a row"]


def test_an_older_backup_takes_back_no_move_and_a_later_one_carries_the_game_on():
    tab = Tab("#deal=1").play_line("d")
    tab.wait(300)
    older = export_profile(tab.profile)
    tab.restart()
    tab.play_line("ddd").import_backup(older)
    assert tab.line == "ddd"
    other = Tab("#deal=1")
    other.import_backup(older)
    other.import_backup(export_profile(tab.profile))
    assert (other.line, other.session.saved.help) == ("ddd", tab.session.saved.help)


def test_an_import_revives_no_game_that_has_ended_since():
    tab = Tab().play_line("d")
    older = export_profile(tab.profile)
    tab.new_game(1)
    tab.import_backup(older)
    assert tab.line == ""


def test_an_import_crowds_out_no_game_in_progress():
    here = Tab("#deal=1").play_line("d")
    here.visit("1-suit/")
    there = Tab()
    for number in range(2, 22):
        there.visit(f"#deal={number}")
    assert "19 games" in here.import_backup(export_profile(there.profile))
    assert here.reopen("#deal=1").line == "d"
