"""The help that sees every card: can I still win, rewind, show me and review."""

from collections.abc import Callable
from typing import Final

from game.app.coach.known_wins import Proofs, Win
from game.app.coach.playback import Playback
from game.app.coach.review import Review, Survey
from game.app.coach.searches import Question, Reply, Searches
from game.app.deals.pools import line_in_shard, shard_file
from game.app.host import Host
from game.app.messages.announcer import Announcer
from game.app.messages.banner import CANCEL, CLOSE, NEW_GAME, RESTART, REWIND, SHOW_ME, Banner
from game.app.messages.words import counted
from game.app.session import Session
from game.app.storage.saves import Help
from game.engine import (
    Game,
    SpiderError,
    Status,
    format_line,
    format_position,
    is_dead_end,
)

_VERDICTS: Final = {
    "winnable": Banner(
        "Yes, this can still be won. The solver looked at the hidden cards and found a way.",
        (SHOW_ME, CLOSE),
    ),
    "lost": Banner(
        "No, this is lost. Even with the hidden cards in view, no line of play wins from here.",
        (REWIND, CLOSE),
    ),
    "unknown": Banner(
        "Couldn’t tell. Looking at the hidden cards, the solver found neither a win "
        "nor proof that there is none.",
        (REWIND, CLOSE),
    ),
}
_NO_WORKER: Final = "The solver could not run. Hints and play still work."


class Coach:
    def __init__(
        self,
        session: Session,
        searches: Searches,
        host: Host,
        announcer: Announcer,
        on_playback: Callable[[], None],
    ) -> None:
        self._session = session
        self._searches = searches
        self._host = host
        self._announcer = announcer
        self._on_playback = on_playback
        self.proofs = Proofs()
        self.message: Banner | None = None
        self.playback: Playback | None = None
        self.review: Review | None = None
        # Stands for the stored line now being fetched. Any other that arrives is stale.
        self._awaited: object = None

    def banner(self) -> Banner | None:
        pending = self._searches.pending
        if pending and pending.label:
            return Banner(pending.label, (CANCEL,), self._searches.progress)
        return self.playback.banner() if self.playback else self.message

    def pause(self) -> None:
        if self.playback:
            self.playback.pause()

    def clear(self) -> None:
        """Forget what was said or shown about a position that is no longer on the table."""
        self.pause()
        self.message = self.playback = self._awaited = None
        if self.review and self.review.game.positions is not self._session.game.positions:
            self.review = None

    def check(self) -> None:
        self._session.use(Help.CHECK)
        game = self._session.game
        if self._last_proved(game) == game.cursor:
            self._give_verdict("winnable")
        elif is_dead_end(game.position) or game.status is Status.STUCK:
            self._give_verdict("lost")
        else:

            def answered(reply: Reply) -> None:
                self.proofs.learn_reply(game.position, reply, is_short=False)
                self._give_verdict(reply["verdict"])

            label = "Looking at every card, the hidden ones too…"
            self._ask("check", label, answered, text=format_position(game.position))

    def rewind(self) -> None:
        self._session.use(Help.REWIND)
        game = self._session.game
        self._survey(game, "Looking for the last position that could be won…", self._rewind_to)

    def show(self, *, from_start: bool) -> None:
        self._session.use(Help.SHOW)
        self.review = None
        game = self._session.game.seek(0) if from_start else self._session.game
        deal = self._session.saved.deal
        if game.cursor or self._session.par is None:
            self._solve_and_show(game)
            return
        self._awaited = awaited = object()

        def fetched(shard: str) -> None:
            if self._awaited is not awaited:
                return
            try:
                if shard and (line := line_in_shard(shard, deal)):
                    self.proofs.learn(game.position, Win(line, is_short=True))
            except SpiderError:
                # Something else came in its place, such as a login page. Solving will do.
                pass
            self._solve_and_show(game)

        self._host.fetch_pool_file(shard_file(deal), fetched)

    def open_review(self) -> None:
        game, par = self._session.game, self._session.par
        end = game.seek(len(game.line))
        self.review = Review(game, par, Survey(self._last_proved(end), len(game.positions)))

        def surveyed(survey: Survey) -> None:
            self.review = Review(game, par, survey)
            self._announcer.say(f"Review. {self.review.summary()}")

        self._survey(end, "Finding where the game slipped…", surveyed, lambda: bool(self.review))

    def _last_proved(self, game: Game) -> int:
        """The latest of the moves in force after which a win is known, or -1."""
        if game.positions[-1].is_won:
            return game.cursor
        opening = -1 if self._session.par is None else 0
        return max(opening, self.proofs.last_proved(game.positions[: game.cursor + 1]))

    def _survey(
        self,
        game: Game,
        label: str,
        then: Callable[[Survey], None],
        applies: Callable[[], bool] | None = None,
    ) -> None:
        known = self._last_proved(game)
        if known == game.cursor:
            then(Survey(known, known + 1))
            return

        def answered(reply: Reply) -> None:
            survey = Survey(reply["last_winnable"], reply["first_lost"])
            self.proofs.learn_reply(game.positions[survey.last_winnable], reply, is_short=False)
            then(survey)

        text = f"{format_position(game.positions[0])}moves: {format_line(game.moves)}"
        self._ask("survey", label, answered, applies, text=text, last_winnable=known)

    def _rewind_to(self, survey: Survey) -> None:
        cursor, target = self._session.game.cursor, survey.last_winnable
        if target == cursor:
            self._say(Banner("No need to rewind: this position can be won.", (SHOW_ME, CLOSE)))
            return
        if target < 0:
            lost = survey.first_lost == 0
            text = "This deal cannot be won." if lost else "No winnable position could be proved."
            self._say(Banner(text, (RESTART, NEW_GAME, CLOSE)))
            return
        if self._session.adopt_changes():
            return
        self._session.seek(target)
        place = f"move {target}" if target else "the start"
        blame = (
            f"Move {survey.losing_move} lost the game."
            if survey.losing_move
            else "The solver couldn’t tell which later move, if any, lost it."
        )
        text = f"Went back {counted(cursor - target, 'move')} to {place}, which can be won. {blame}"
        self._say(Banner(text, (SHOW_ME, CLOSE), verdict="winnable"))

    def _solve_and_show(self, game: Game) -> None:
        known = self.proofs.win_from(game.position)
        if known and known.is_short:
            self.message = None
            watched = game.play_line(known.line).seek(game.cursor)
            self.playback = Playback(watched, self._host, self._announcer, self._on_playback)
            self.playback.resume()
            self._on_playback()
            self._announcer.say(f"Showing a win in {counted(len(known.line), 'move')}.")
            return

        def answered(reply: Reply) -> None:
            if self.proofs.learn_reply(game.position, reply, is_short=True):
                self._solve_and_show(game)
            elif game.cursor == self._session.game.cursor:
                self._give_verdict(reply["verdict"])
            else:
                self._say(Banner("The solver found no win from the start.", (CLOSE,)))

        line = format_line(known.line) if known else ""
        label = "Working out a win, with the hidden cards in view…"
        self._ask("win", label, answered, text=format_position(game.position), known=line)

    def _ask(
        self,
        job: str,
        label: str,
        on_answer: Callable[[Reply], None],
        applies: Callable[[], bool] | None = None,
        **arguments: object,
    ) -> None:
        game = self._session.game
        self._announcer.say(label)
        self._searches.ask(
            Question(
                job,
                arguments,
                applies or (lambda: self._session.game is game),
                on_answer,
                on_failure=lambda: self._announcer.refuse(_NO_WORKER),
                label=label,
            )
        )

    def _give_verdict(self, verdict: str) -> None:
        self._say(_VERDICTS[verdict]._replace(verdict=verdict))

    def _say(self, message: Banner) -> None:
        self.message = message
        self._announcer.say(message.text)
