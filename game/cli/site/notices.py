"""The licences of what the site ships, as one text."""

import json
from pathlib import Path
from typing import Final

from game.cli.sources import SOURCE_ROOT

# Those with a licence file, each of which THIRD-PARTY-NOTICES.md describes.
_PACKAGES: Final = (
    "@pyscript/core",
    "@letele/playing-cards",
    "@fontsource/roboto-slab",
    "lucide-static",
)


def notices(packages: Path) -> bytes:
    parts = [(SOURCE_ROOT / name).read_bytes() for name in ("LICENSE", "THIRD-PARTY-NOTICES.md")]
    for package in (*_PACKAGES, *_bundled_in_pyscript(packages)):
        for licence in sorted((packages / package).glob("LICENSE*")):
            parts.append(f"{'=' * 72}\n{package}\n\n".encode() + licence.read_bytes())
    return b"\n\n".join(parts)


def _bundled_in_pyscript(packages: Path) -> list[str]:
    found: set[str] = set()
    waiting = ["@pyscript/core"]
    while waiting:
        manifest = json.loads((packages / waiting.pop() / "package.json").read_bytes())
        new = manifest.get("dependencies", {}).keys() - found
        found |= new
        waiting += new
    return sorted(found)
