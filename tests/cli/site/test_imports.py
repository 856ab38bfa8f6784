from game.cli.site.bytecode import game_sources, start_up_modules
from game.cli.site.imports import imported_anywhere, imported_with

SOURCES = {
    "pack/__init__.py": b"import json",
    "pack/main.py": b"""
from pack import used, NAME
if TYPE_CHECKING:
    import pack.typed
class Page:
    def open(self):
        import pack.late, pickle
""",
    "pack/used.py": b"try:\n    from pack.deep.leaf import x\nfinally:\n    import pack.main",
    "pack/deep/__init__.py": b"",
    "pack/deep/leaf.py": b"",
    "pack/late.py": b"import gettext",
    "pack/typed.py": b"",
}


def test_only_imports_that_run_at_once_are_followed():
    ours = {"pack", "pack.main", "pack.used", "pack.deep", "pack.deep.leaf"}
    assert imported_with("pack.main", SOURCES) == ours | {"json"}
    assert {"pickle", "gettext"} < imported_anywhere(SOURCES)


def test_the_first_move_waits_for_no_search():
    modules = start_up_modules(game_sources())
    assert "game.app.table" in modules
    assert not modules & {"game.solver", "game.browser.worker", "pickle"}
