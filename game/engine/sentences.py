"""Text that is English for programs, and that the page can put into the player's language."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Sentence:
    """A whole sentence with named placeholders, and what fills them. `str` gives the English.

    The template must be a literal, which is how it gets into the catalogues. A value is a number,
    outside text, a `Card`, a `Suit`, or another `Sentence`.
    """

    template: str
    values: Mapping[str, object] = field(default_factory=dict, hash=False)

    def __str__(self) -> str:
        return self.template.format_map(self.values)
