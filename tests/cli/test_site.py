"""The parts of building and serving that need no npm. The browser tests use real builds."""

import socket
from http.client import HTTPConnection

import pytest

from game.cli.site.output import write_site
from game.cli.site.server import serving
from game.cli.site.toolchain import _make_once

FILES = {"index.html": b"home", "2-suits/index.html": b"two", "app-0123456789/a.wasm": b"\0"}


@pytest.fixture
def built(monkeypatch):
    monkeypatch.setattr("game.cli.site.build.build_site", lambda: FILES)


@pytest.mark.parametrize(
    ("path", "status", "header"),
    [
        ("/sub/", 200, ("Content-Type", "text/html; charset=utf-8")),
        ("/sub/app-0123456789/a.wasm?x", 200, ("Content-Type", "application/wasm")),
        ("/sub", 301, ("Location", "/sub/")),
        ("/sub/2-suits", 301, ("Location", "/sub/2-suits/")),
        ("/sub/3-suits/", 404, ("Location", None)),
        ("/index.html", 404, ("Location", None)),
    ],
)
def test_the_server_answers_as_a_static_host(path, status, header):
    with serving(FILES, "/sub/") as server:
        connection = HTTPConnection("127.0.0.1", server.server_port)
        connection.request("GET", path)
        with connection.getresponse() as response:
            assert (response.status, response.getheader(header[0])) == (status, header[1])


def test_a_build_replaces_an_earlier_one_and_spares_the_rest(spider, built, tmp_path):
    write_site({"app-aaaaaaaaaa/old.js": b"", "CNAME": b"mine"}, tmp_path)
    assert spider("build", "--out", tmp_path).status == 0
    names = {path.name for path in tmp_path.iterdir()}
    assert names == {"index.html", "2-suits", "app-0123456789", "CNAME"}


def test_a_build_refuses_a_folder_of_other_files(spider, built, tmp_path):
    (tmp_path / "index.html").write_text("precious")
    for out in (tmp_path, tmp_path / "index.html"):
        run = spider("build", "--out", out)
        assert (run.status, run.err.count("\n")) == (2, 1)
    assert (tmp_path / "index.html").read_text() == "precious"


def test_a_busy_port_gets_one_line(spider, built):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        run = spider("serve", "--no-open", "--port", taken.getsockname()[1])
    assert (run.status, run.err.count("\n")) == (1, 1)
    assert "Try another with --port" in run.err


def test_without_node_the_build_says_what_it_needs(spider, monkeypatch, tmp_path):
    monkeypatch.setattr("game.cli.site.toolchain.user_cache_path", lambda _: tmp_path / "cache")
    monkeypatch.setenv("PATH", "")
    run = spider("build", "--out", tmp_path / "site")
    assert (run.status, "needs Node 20" in run.err) == (1, True)


def test_only_a_lost_race_excuses_a_failed_rename(tmp_path):
    raced = tmp_path / "raced"
    _make_once(raced, lambda _: (raced / "theirs").mkdir(parents=True))
    assert (raced / "theirs").exists()
    with pytest.raises(FileNotFoundError):
        _make_once(tmp_path / "other", lambda draft: draft.rmdir())
