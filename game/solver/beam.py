"""The beam search between two deals, which the solver and the hints both run."""

from collections.abc import Iterable, Iterator
from math import fsum, inf
from operator import attrgetter, itemgetter
from typing import Final, TypeAlias

from game.engine import COLUMNS, DEAL, Move
from game.solver.piles import UNSEEN, Pile, PileTable
from game.solver.shifts import Shift, cheapest_filling, transfers, useful_shifts

_NODE_COST: Final = attrgetter("cost")
_CHILD_COST: Final = itemgetter(0)


class Node:
    """A position, and how it was reached: by a `shift` from its `parent`, or else by a deal.

    `cost` counts the piles, the empty columns and the moves made.
    """

    __slots__ = ("cards", "cost", "key", "moves", "parent", "piles", "shift", "skeleton", "spaces")

    def __init__(self, piles: list[Pile], parent: "Node | None", shift: Shift | None) -> None:
        self.piles = piles
        self.parent = parent
        self.shift = shift
        self.cost = 0.0
        self.cards = self.key = self.moves = self.skeleton = self.spaces = 0

    def line(self) -> list[Move]:
        """The moves that lead here."""
        backwards: list[Move] = []
        node = self
        while node.parent is not None:
            if node.shift is None:
                backwards.append(DEAL)
            else:
                backwards += reversed(transfers(node.parent.piles, node.shift))
            node = node.parent
        return backwards[::-1]


def start_node(table: PileTable, piles: list[Pile], dealt_from: Node | None = None) -> Node:
    node = Node(piles, dealt_from, None)
    node.moves = 0 if dealt_from is None else dealt_from.moves + 1
    for pile in piles:
        node.cards += pile.height
        node.key += pile.key
        node.skeleton += pile.skeleton
        node.spaces += pile.empty
    appraiser = table.appraiser
    # Unlike sum, fsum rounds alike in every version of Python.
    node.cost = fsum([pile.cost for pile in piles])
    node.cost += appraiser.space_costs[node.spaces] + appraiser.move_cost * node.moves
    return node


def shifted(table: PileTable, parent: Node, shift: Shift) -> Node:
    source, target, rest, landed, _, moves = shift
    piles = parent.piles.copy()
    pile, onto = piles[source], piles[target]
    piles[source], piles[target] = rest, landed
    node = Node(piles, parent, shift)
    node.moves = parent.moves + moves
    node.cards = parent.cards + rest.height + landed.height - pile.height - onto.height
    node.key = parent.key + rest.key + landed.key - pile.key - onto.key
    node.skeleton = (
        parent.skeleton + rest.skeleton + landed.skeleton - pile.skeleton - onto.skeleton
    )
    node.spaces = parent.spaces + rest.empty + landed.empty - onto.empty
    appraiser = table.appraiser
    node.cost = (
        parent.cost
        + (rest.cost + landed.cost - pile.cost - onto.cost)
        + (appraiser.space_costs[node.spaces] - appraiser.space_costs[parent.spaces])
        + appraiser.move_cost * moves
    )
    return node


def ready_to_deal(table: PileTable, node: Node) -> Node | None:
    """The position with its empty columns filled, if they can be."""
    while node.spaces:
        filling = cheapest_filling(table, node.piles)
        if filling is None:
            return None
        node = shifted(table, node, filling)
    return node


def cheapest(nodes: Iterable[Node], count: int) -> list[Node]:
    return sorted(nodes, key=_NODE_COST)[:count]


# A child that has been scored but not built: its cost, its parent and the shift between them.
_Child: TypeAlias = tuple[float, Node, Shift]


class Beam:
    """Searches layer by layer, keeping the best `width` new positions of each.

    A layer takes one position per skeleton, or else reversible shuffles would crowd out progress.
    With stock to come, a position with too few cards to deal on is dropped. With `stop_at_turns`,
    a shift that turns an unseen card ends its line, and is set aside for `turns`.
    """

    def __init__(
        self, table: PileTable, width: int, *, has_stock: bool, stop_at_turns: bool = False
    ) -> None:
        self.table = table
        # The best position met for each skeleton.
        self.kept: dict[int, Node] = {}
        self.seen: set[int] = set()
        self.won: Node | None = None
        self._width = width
        self._fewest_cards = COLUMNS if has_stock else 0
        self._stop_at_turns = stop_at_turns
        self._turns: dict[int, _Child] = {}

    def explore(self, layer: list[Node], patience: int, drift: float = 0.0) -> Iterator[None]:
        """Yield once per position expanded, until `patience` layers bring no new best, or a win.

        The cost to beat rises by `drift` with each layer, to excuse some of what moves cost.
        """
        best, waited = inf, 0
        while layer:
            self._keep(layer)
            best += drift
            waited += 1
            if layer[0].cost < best:
                best, waited = layer[0].cost, 0
            if self.won is not None or waited >= patience:
                return
            children: dict[int, _Child] = {}
            for node in layer:
                self._expand(node, children)
                yield
            layer = self._build(children, self._width)

    def turns(self, count: int) -> list[Node]:
        """The cheapest positions in which a card has just been turned, one per skeleton."""
        return self._build(self._turns, count)

    def _keep(self, layer: list[Node]) -> None:
        kept = self.kept
        for node in layer:
            self.seen.add(node.key)
            rival = kept.get(node.skeleton)
            if rival is None or node.cost < rival.cost:
                kept[node.skeleton] = node
            if not node.cards and self.won is None:
                self.won = node

    def _expand(self, node: Node, children: dict[int, _Child]) -> None:
        """Score each child from its two changed columns. Most will never need building."""
        piles, seen, spaces = node.piles, self.seen, node.spaces
        appraiser = self.table.appraiser
        space_costs, move_cost = appraiser.space_costs, appraiser.move_cost
        subtotal = node.cost - space_costs[spaces]
        stop_at_turns = self._stop_at_turns
        for shift in useful_shifts(self.table, piles):
            source, target, rest, landed, _, moves = shift
            pile, onto = piles[source], piles[target]
            cost = (
                subtotal
                + (rest.cost + landed.cost - pile.cost - onto.cost)
                + space_costs[spaces + rest.empty + landed.empty - onto.empty]
                + move_cost * moves
            )
            skeleton = (
                node.skeleton + rest.skeleton + landed.skeleton - pile.skeleton - onto.skeleton
            )
            rivals = children
            if stop_at_turns and (rest.head == UNSEEN or landed.head == UNSEEN):
                rivals = self._turns
            rival = rivals.get(skeleton)
            if rival is not None and rival[0] <= cost:
                continue
            if node.key + rest.key + landed.key - pile.key - onto.key not in seen:
                rivals[skeleton] = (cost, node, shift)

    def _build(self, children: dict[int, _Child], count: int) -> list[Node]:
        nodes: list[Node] = []
        for _, parent, shift in sorted(children.values(), key=_CHILD_COST):
            node = shifted(self.table, parent, shift)
            if node.cards >= self._fewest_cards:
                nodes.append(node)
                if len(nodes) == count:
                    break
        return nodes
