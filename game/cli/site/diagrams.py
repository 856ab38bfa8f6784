"""The guides' examples: real positions, which the engine replays whenever the site is built."""

import tomllib
from typing import NamedTuple

from game.app.addresses import Linked
from game.cli.sources import SOURCE_ROOT
from game.engine import Deal, Game, Move, Position, parse_line


class Example(NamedTuple):
    link: Linked
    before: Position
    # The moves that the guide discusses, and the position that they lead to.
    line: tuple[Move, ...]
    after: Position
    # The columns worth drawing, counted from 1.
    columns: list[int]


def load_examples() -> dict[str, Example]:
    examples = {}
    for name, given in tomllib.loads(
        (SOURCE_ROOT / "static/pages/examples.toml").read_text()
    ).items():
        link = Linked(Deal(given["suits"], given["deal"]), parse_line(given["moves"]))
        game = Game.start(link.deal.position()).play_line(link.moves)
        line = parse_line(given["line"])
        after = game.play_line(line).position
        examples[name] = Example(link, game.position, line, after, given["columns"])
    return examples
