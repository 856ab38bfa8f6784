"""The game on the table: its slot, its clock, its save and its result."""

from collections.abc import Callable
from functools import lru_cache

from game.app.deals.addresses import Daily, Linked, Ordinary, Slot
from game.app.deals.pools import Pools
from game.app.host import Host
from game.app.messages.words import game_name
from game.app.storage.profile import Profile
from game.app.storage.results import Result
from game.app.storage.saves import Help, SavedGame, format_help
from game.engine import Deal, Game, Move, format_line


class Session:
    """Every change is saved at once. Call `adopt_changes` before making one."""

    slot: Slot
    saved: SavedGame

    def __init__(
        self, host: Host, profile: Profile, pools: Pools, on_change: Callable[[], None]
    ) -> None:
        self._host = host
        self._profile = profile
        self._games = profile.games
        self._pools = pools
        # Every redraw asks for it.
        self._entry = lru_cache(maxsize=1)(pools.entry)
        self._on_change = on_change
        self._visible = True
        self._ticking_since: float | None = None
        self._is_playing_on = False
        # Whether the cards were just laid out, as opposed to restored.
        self.is_fresh = False

    @property
    def game(self) -> Game:
        return self.saved.game

    @property
    def seconds(self) -> float:
        since = self._ticking_since
        return self.saved.seconds + (0.0 if since is None else self._host.now() - since)

    @property
    def is_ticking(self) -> bool:
        return self._ticking_since is not None

    @property
    def par(self) -> int | None:
        entry = self._entry(self.saved.deal)
        return entry.par if entry else None

    @property
    def name(self) -> str:
        return game_name(self.saved.deal.number, _day_of(self.slot))

    def win(self) -> Result:
        """The win on the table. Help taken after it was recorded is no part of it."""
        recorded = self._profile.results.find(self.saved.id)
        if recorded and recorded.won and recorded.moves == self.game.cursor:
            return recorded
        return self._result(self.slot, self.saved, won=True)

    def open(self, slot: Slot) -> None:
        """Resume the slot's game, or begin it. A link's illegal move raises, changing nothing."""
        stored = self._games.load(slot.key)
        self._enter(slot, stored or self._begin(slot), is_fresh=stored is None)
        self._games.prune()

    def new_game(self, suits: int) -> None:
        slot = Ordinary(suits)
        replaced = self._games.load(slot.key)
        if replaced and replaced.in_progress:
            self._record(slot, replaced, won=False)
        self._enter(slot, self._begin(slot), is_fresh=True)

    def restart(self) -> None:
        """Lay the deal out again. Its cards have been seen, which counts as undo."""
        old = self.saved
        seen = old.help | {Help.UNDO} if old.game.line else old.help
        again = SavedGame(self._games.new_id(), old.deal, Game.start(old.game.positions[0]))
        if not old.settled:
            again = again._replace(id=old.id, started=old.started)
        self._enter(self.slot, again._replace(help=seen), is_fresh=True)

    def play(self, move: Move, after: Game | None = None) -> None:
        """Make the player's move, in their own game or in one that they take over."""
        saved = self._timed()._replace(game=(after or self.game).play(move), started=True)
        self._is_playing_on = True
        if self.game.can_redo:
            # Going back over a finished game is free, until a new move is made there.
            saved = saved._replace(help=saved.help | {Help.UNDO})
        if saved.is_won and not saved.settled:
            self._record(self.slot, saved, won=True)
            saved = saved._replace(settled=True)
        self._commit(saved)

    def seek(self, cursor: int) -> None:
        saved = self._timed()
        undoes = cursor < saved.game.cursor and not saved.settled
        used = saved.help | {Help.UNDO} if undoes else saved.help
        self._commit(saved._replace(game=saved.game.seek(cursor), help=used))

    def take_over(self, game: Game) -> None:
        self._commit(self._timed()._replace(game=game, started=self.saved.started or game.can_undo))

    def use(self, kind: Help) -> None:
        if kind not in self.saved.help:
            self._commit(self._timed()._replace(help=self.saved.help | {kind}))

    def give_up(self) -> None:
        saved, self._is_playing_on = self._timed(), False
        if saved.in_progress:
            self._record(self.slot, saved, won=False)
        if not saved.settled:
            saved = saved._replace(settled=True, help=saved.help | {Help.REVIEW})
        self._commit(saved)

    def save_clock(self) -> None:
        if self.is_ticking:
            self._commit(self._timed())

    def set_visible(self, visible: bool) -> None:
        self._visible = visible
        self.save_clock()
        self._hold(self.saved)

    def adopt_changes(self) -> bool:
        """Take up what another tab saved here, and say whether that changed the cards."""
        if not self._games.has_changed():
            return False
        ours = self._timed()
        theirs = self._games.load(self.slot.key)
        self._games.watch(self.slot.key)
        if theirs is None:
            return False
        if (theirs.id, theirs.game) == (ours.id, ours.game):
            self._hold(theirs._replace(game=ours.game, seconds=max(ours.seconds, theirs.seconds)))
            return False
        self.is_fresh = False
        self._hold(theirs)
        self._on_change()
        return True

    def _begin(self, slot: Slot) -> SavedGame:
        deal = self._deal_for(slot)
        moves = slot.moves if isinstance(slot, Linked) else ()
        saved = SavedGame(self._games.new_id(), deal, Game.start(deal.position()).play_line(moves))
        self._profile.dealer.note(deal.suits, [deal.number])
        return saved._replace(help=frozenset({Help.LINK}), settled=saved.is_won) if moves else saved

    def _deal_for(self, slot: Slot) -> Deal:
        if isinstance(slot, Linked):
            return slot.deal
        if isinstance(slot, Daily):
            return self._pools.daily(slot.day, slot.suits)
        return self._profile.dealer.draw(slot.suits, self._profile.settings["difficulty"])

    def _enter(self, slot: Slot, saved: SavedGame, *, is_fresh: bool) -> None:
        self.slot, self.is_fresh, self._is_playing_on = slot, is_fresh, False
        self._commit(saved)

    def _timed(self) -> SavedGame:
        return self.saved._replace(seconds=self.seconds)

    def _commit(self, saved: SavedGame) -> None:
        self._hold(saved._replace(saved_at=self._host.timestamp()))
        self._games.save(self.slot.key, self.saved, watch=True)
        self._games.remember(self.slot.address)
        self._on_change()

    def _hold(self, saved: SavedGame) -> None:
        self.saved = saved
        under_way = saved.started and bool(saved.game.line) and not saved.is_won
        # A finished game keeps its time, until the player plays on in it.
        reviewing = saved.settled and (saved.game.can_redo or not self._is_playing_on)
        self._ticking_since = (
            self._host.now() if self._visible and under_way and not reviewing else None
        )

    def _record(self, slot: Slot, saved: SavedGame, *, won: bool) -> None:
        results = self._profile.results
        if results.add([self._result(slot, saved, won=won)]):
            results.keep_lines({**results.lines(), saved.id: format_line(saved.game.moves)})

    def _result(self, slot: Slot, saved: SavedGame, *, won: bool) -> Result:
        game = saved.game
        return Result(
            id=saved.id,
            at=self._host.timestamp(),
            suits=saved.deal.suits,
            deal=saved.deal.number,
            won=won,
            moves=game.cursor,
            seconds=int(saved.seconds),
            score=game.score,
            help=format_help(saved.help),
            day=_day_of(slot),
        )


def _day_of(slot: Slot) -> str:
    return slot.day.isoformat() if isinstance(slot, Daily) else ""
