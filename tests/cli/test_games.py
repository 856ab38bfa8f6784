import pytest

from tests.support import DEALS, winning_line

OPENING = DEALS[0]["position"]


def test_deal_prints_the_game_text(spider):
    assert spider("deal", 1, 1).out == OPENING


def test_replay_reads_standard_input(spider):
    run = spider("replay", "-", "--json", stdin=f"{OPENING}moves: {winning_line(1)}")
    assert run.status == 0
    assert run.json[0].items() >= {"status": "won", "moves": 109, "runs": 8, "score": 1191}.items()


def test_an_illegal_move_exits_with_one(spider):
    run = spider("replay", "-", stdin=f"{OPENING}moves: d111")
    assert (run.status, run.out) == (1, "")
    assert run.err == "spider: -: Move 2 (111) is illegal. The cards are already in that column.\n"


def test_a_bad_input_does_not_stop_the_rest(spider, tmp_path):
    contents = {"binary": b"\xff\xfe", "huge": b" " * 300_000, "good": OPENING.encode()}
    for name, content in contents.items():
        (tmp_path / name).write_bytes(content)
    run = spider("replay", "--json", *(tmp_path / name for name in ["missing", *contents]))
    assert run.status == 2
    assert [answer.get("error") for answer in run.json] == [
        "No such file or directory",
        "The file is not UTF-8 text.",
        "A game file is limited to 200,000 bytes.",
        None,
    ]


@pytest.mark.parametrize("arguments", [(), ("nonsense",), ("deal", 3, 1), ("deal", 1), ("replay",)])
def test_bad_arguments_get_one_line(spider, arguments):
    run = spider(*arguments)
    assert (run.status, run.err.count("\n")) == (2, 1)


def test_flags_may_come_between_files(spider):
    run = spider("replay", "missing", "--json", "-", stdin=OPENING)
    assert [answer.get("moves") for answer in run.json] == [None, 0]
    for arguments in (("replay", "-", "--jsno", "-"), ("deal", 1, 1, 1)):
        assert "unrecognized arguments" in spider(*arguments).err
