"""Which modules an import brings with it, read from their sources."""

import ast
from collections.abc import Iterator

from game.cli.site.files import Files


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def imported_with(entry: str, sources: Files) -> set[str]:
    """The modules that importing `entry` loads at once, among the sources and beyond them."""
    texts = {module_name(path): text for path, text in sources.items()}
    found: set[str] = set()
    waiting = [entry]
    while waiting:
        if (name := waiting.pop()) and name not in found:
            found.add(name)
            waiting.append(name.rpartition(".")[0])
            waiting += _imports(ast.parse(texts.get(name, b"")), texts, eager_only=True)
    return found


def imported_anywhere(sources: Files) -> set[str]:
    """The modules that the sources name, inside their functions too."""
    trees = map(ast.parse, sources.values())
    return {name for tree in trees for name in _imports(tree, {}, eager_only=False)}


def _imports(node: ast.AST, known: Files, *, eager_only: bool) -> Iterator[str]:
    match node:
        case ast.Import(names):
            yield from (alias.name for alias in names)
        case ast.ImportFrom(str(module), names):
            yield module
            yield from {f"{module}.{alias.name}" for alias in names} & known.keys()
        case ast.If(ast.Name("TYPE_CHECKING")):
            return
        case ast.FunctionDef() | ast.AsyncFunctionDef() if eager_only:
            return
    for child in ast.iter_child_nodes(node):
        yield from _imports(child, known, eager_only=eager_only)
