import doctest
import re

from game.cli.sources import SOURCE_ROOT


def test_the_python_example_runs_as_printed():
    outcome = doctest.testfile(str(SOURCE_ROOT / "docs/formats.md"), module_relative=False)
    assert (outcome.failed, outcome.attempted > 0) == (0, True)


def test_every_link_between_pages_leads_somewhere():
    for page in (SOURCE_ROOT / "README.md", *SOURCE_ROOT.glob("docs/*.md")):
        for path, anchor in re.findall(r"\]\((?!http)([^)#]+)#?([^)]*)\)", page.read_text()):
            target = page.parent / path
            assert target.exists(), (page, path)
            assert not anchor or f"# {anchor.replace('-', ' ')}\n" in target.read_text().lower()
