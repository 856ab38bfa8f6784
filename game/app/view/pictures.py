"""What the pictures that are shown before Python starts have in common."""

from zlib import crc32

from game.engine import Position, format_view


def table_name(position: Position) -> str:
    """A short name for all that can be seen of the position."""
    return f"{crc32(format_view(position).encode()):08x}"
