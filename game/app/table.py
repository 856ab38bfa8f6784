"""The player's commands. Each acts on the true state at once; the picture only follows."""

from contextlib import suppress
from typing import Final

from game.app.coach.checks import Coach
from game.app.coach.finisher import Finisher
from game.app.coach.hints import Hints
from game.app.coach.searches import Searches
from game.app.deals.addresses import Ordinary, Slot, page_suits, parse_address
from game.app.deals.pools import Pools
from game.app.hand import Hand
from game.app.host import Host
from game.app.messages import words
from game.app.messages.announcer import Announcer, Sound
from game.app.messages.banner import CLOSE, NEW_GAME, RESTART, REWIND, UNDO, Banner, Offer
from game.app.session import Session
from game.app.storage.profile import Profile
from game.app.storage.saves import Help
from game.engine import DEAL, Game, Move, Refusal, SpiderError, is_dead_end, refusal

_WELCOME: Final = Banner(
    "Drag a card onto one a rank higher, or just tap it. King to Ace in one suit clears a run.",
    (Offer("guide", "How to play"), CLOSE),
)


class Table:
    def __init__(self, host: Host, pools: Pools, address: str) -> None:
        self.host = host
        self.pools = pools
        self.announcer = Announcer()
        self.profile = Profile(host, pools, self.announcer)
        self.session = Session(host, self.profile, pools, self._on_saved)
        self.searches = Searches(host)
        self.hand = Hand(lambda: self.game.position, self.play, self.announcer)
        self.hints = Hints(lambda: self.game.position, self.searches, self.announcer)
        self.coach = Coach(self.session, self.searches, host, self.announcer, self._clear_marks)
        self.finisher = Finisher(
            self.session, self.searches, self.coach.proofs, host, self.announcer, self.play
        )
        # A deal was just refused for want of cards in the empty columns.
        self.shows_gaps = False
        # The player's own move has just won.
        self.is_celebrating = False
        self._own_game: Game | None = None
        self._open(address)

    @property
    def game(self) -> Game:
        """The game in view: the player's, or a win that they are watching."""
        return self.coach.playback.game if self.coach.playback else self.session.game

    @property
    def is_watching_afresh(self) -> bool:
        """Whether taking over the win in view would throw away moves of the player's own."""
        playback = self.coach.playback
        return playback is not None and playback.first < self.session.game.cursor

    def banner(self) -> Banner | None:
        if banner := self.coach.banner() or self.hints.banner():
            return banner
        if self.coach.review or self.session.saved.is_won:
            return None
        if ending := words.ending(self.game):
            return Banner(ending, (UNDO, REWIND, RESTART, NEW_GAME))
        is_new = self.profile.settings["welcome"] == "due" and not self.game.cursor
        return self.finisher.banner() or (_WELCOME if is_new else None)

    def visit(self, address: str) -> None:
        self._put_away()
        self._open(address)

    def new_game(self, suits: int) -> None:
        self._put_away()
        self.session.new_game(suits)
        self._introduce("New game", Sound.DEAL)

    def would_abandon(self, suits: int) -> bool:
        """Whether a new game at this suit count would replace one in progress."""
        saved = self.profile.games.load(Ordinary(suits).key)
        return saved is not None and saved.in_progress

    def restart(self) -> None:
        if self._is_current():
            self.session.restart()
            self._introduce("Restarted", Sound.DEAL)

    def play(self, move: Move) -> None:
        if not self._is_current():
            return
        if self.coach.playback and (self.coach.playback.has_won or self.is_watching_afresh):
            self.announcer.refuse("This is the solver’s game. Choose beneath the table what to do.")
            return
        before = self.game
        if reason := refusal(before.position, move):
            self._refuse(reason)
            return
        self.session.play(move, after=before)
        self._end_welcome()
        self.is_celebrating = self.session.saved.is_won
        self._announce_move()

    def undo(self) -> None:
        if self.coach.playback:
            self.coach.playback.step_back()
        elif not self.game.can_undo:
            self.announcer.say("Nothing to undo.")
        elif self.seek(self.game.cursor - 1):
            self.announcer.say(words.undone_move(self.game), Sound.UNDO)

    def redo(self) -> None:
        if self.coach.playback:
            self.coach.playback.step()
        elif not self.game.can_redo:
            self.announcer.say("Nothing to redo.")
        elif self.seek(self.game.cursor + 1):
            self._announce_move()

    def seek(self, cursor: int) -> bool:
        if is_current := self._is_current():
            self.session.seek(cursor)
        return is_current

    def hint(self) -> None:
        """Show a hint, or play the one that is showing."""
        if self.hints.showing and self.hints.showing.move:
            self.play(self.hints.showing.move)
        elif not self.hints.is_thinking and self._ready_for_help():
            self.session.use(Help.HINT)
            self.hints.request()

    def check(self) -> None:
        if self._ready_for_help():
            self.coach.check()

    def rewind(self) -> None:
        if self._ready_for_help():
            self.coach.rewind()

    def show(self, *, from_start: bool = False) -> None:
        if self._ready_for_help(even_if_won=from_start):
            self.coach.show(from_start=from_start)

    def take_over(self) -> None:
        if self._is_current() and self.coach.playback and not self.coach.playback.has_won:
            # The rest of the line is cut off, so that Redo cannot win the game.
            played = Game.start(self.game.positions[0]).play_line(self.game.moves)
            self.session.take_over(played)
            self.announcer.say("Your move.")

    def finish(self) -> None:
        if self._is_current():
            self.session.use(Help.FINISH)
            self.finisher.run()

    def review(self) -> None:
        """Look back over the game, which gives it up if it is still open."""
        if self._ready_for_help(even_if_won=True):
            self.session.give_up()
            self.coach.open_review()

    def close_review(self) -> None:
        self.coach.review = None
        self.searches.cancel_if_stale()

    def escape(self) -> None:
        if self.hand.held:
            self.hand.put_back()
        else:
            self.cancel()

    def cancel(self) -> None:
        """Put down whatever is held, sought or shown."""
        if self.banner() is _WELCOME:
            self._end_welcome()
        if not self.coach.banner():
            self.coach.review = None
        self.searches.cancel()
        self.coach.clear()
        self._clear_marks()
        self.finisher.reconsider()

    def sync(self) -> None:
        """Take up what other tabs have stored."""
        self.profile.settings.reload()
        self.profile.games.doubt_last()
        self._is_current()

    def import_backup(self, text: str) -> str:
        # Imported late, since few visits need it.
        from game.app.storage.backup import import_profile

        self._put_away()
        outcome = import_profile(self.profile, text)
        self.session.adopt_changes()
        return outcome

    def set_visible(self, visible: bool) -> None:
        self.sync()
        self.coach.pause()
        self.session.set_visible(visible)

    def _put_away(self) -> None:
        self.session.adopt_changes()
        self.session.save_clock()

    def _open(self, address: str) -> None:
        try:
            self.session.open(parse_address(address, self.host.today()) or self._last_slot())
        except SpiderError as error:
            self.announcer.warn(f"That link could not be opened. {error}")
            self.session.open(Ordinary(page_suits(address) or 1))
        self._introduce("Spider Solitaire")

    def _last_slot(self) -> Slot:
        with suppress(SpiderError):
            if slot := parse_address(self.profile.games.last_address(), self.host.today()):
                return slot
        return Ordinary(1)

    def _is_current(self) -> bool:
        """Whether the table still shows the saved game. If not, it catches up."""
        if moved_on := self.session.adopt_changes():
            self.announcer.tell("This game moved on in another tab, and the table has caught up.")
        return not moved_on

    def _ready_for_help(self, *, even_if_won: bool = False) -> bool:
        """Help is about the player's own game, so anything else in view is put away."""
        if not self._is_current():
            return False
        if self.session.saved.is_won and not even_if_won:
            self.announcer.tell("This game is already won.")
            return False
        self.coach.clear()
        self._clear_marks()
        self.searches.cancel()
        self.finisher.reconsider()
        return True

    def _refuse(self, reason: Refusal) -> None:
        text = reason.value
        if reason is Refusal.EMPTY_COLUMN:
            self.shows_gaps = True
            columns = enumerate(self.game.position.columns, start=1)
            gaps = ", ".join(str(number) for number, column in columns if not column.cards)
            text = words.DEAD_END if is_dead_end(self.game.position) else f"{text} Empty: {gaps}."
        self.announcer.refuse(text)

    def _announce_move(self) -> None:
        game = self.game
        if game.position.runs > game.positions[game.cursor - 1].runs:
            sound = Sound.WIN if self.session.saved.is_won else Sound.RUN
        else:
            sound = Sound.DEAL if game.line[game.cursor - 1] is DEAL else Sound.MOVE
        self.announcer.say(words.last_move(game), sound)

    def _introduce(self, lead: str, sound: Sound | None = None) -> None:
        deal, game = self.session.saved.deal, self.game
        self.announcer.say(
            f"{lead}: {words.counted(deal.suits, 'suit')}, deal {deal.number}, "
            f"{words.counted(game.cursor, 'move')} played. {words.ending(game)}".strip(),
            sound,
        )

    def _end_welcome(self) -> None:
        if self.profile.settings["welcome"] == "due":
            self.profile.settings.change({"welcome": "seen"})

    def _on_saved(self) -> None:
        if self.session.game is not self._own_game:
            self._own_game = self.session.game
            self.coach.clear()
            self._clear_marks()
            self.searches.cancel_if_stale()
            self.finisher.reconsider()

    def _clear_marks(self) -> None:
        self.hand.held = self.hints.showing = None
        self.shows_gaps = self.is_celebrating = False
