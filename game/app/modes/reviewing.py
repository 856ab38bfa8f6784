"""Looking back over a finished game, with a cursor of its own."""

from game.app.captions import Caption
from game.app.coach.hindsight import Hindsight
from game.app.coach.inquiry import Inquiry
from game.app.coach.review import Review
from game.app.messages import words
from game.app.messages.announcer import Announcer
from game.app.messages.banner import LEAVE, Banner, Offer
from game.app.messages.translation import N_, _
from game.app.modes.mode import Actions, Mode, Next, Resume, in_force
from game.engine import Game

_PLAY_ON = Offer("play-on", N_("Play on from here"))


class Reviewing(Mode):
    """Reviews the moves in force. `hindsight` is None where the hidden cards are made up."""

    name = "review"
    review: Review

    def __init__(
        self, announcer: Announcer, own: Game, caption: Caption, hindsight: Hindsight | None
    ) -> None:
        super().__init__(announcer, in_force(own), caption)
        self.review = Review(self.game, caption.par)
        self._own = own
        self._hindsight = hindsight
        self._analyse()

    def actions(self) -> Actions:
        return {
            "undo": lambda: self.seek(self.game.cursor - 1),
            "redo": lambda: self.seek(self.game.cursor + 1),
            "analyse": self._analyse,
            "review": self._analyse,
            "play-on": lambda: Resume(self._own.seek(self.game.cursor)),
            "cancel": self.call_off if self.asking else Resume,
        }

    def banner(self) -> Banner:
        if waiting := super().banner():
            return waiting
        if self._hindsight and self.review.survey is None:
            return Banner(_("Not analysed."), (Offer("analyse", N_("Try again")), _PLAY_ON, LEAVE))
        return Banner(self.review.describe(self.game.cursor), (_PLAY_ON, LEAVE))

    def touch(self, column: int | None) -> None:
        self.announcer.refuse(_("This is a review. To move, choose “Play on from here”."))

    def seek(self, cursor: int) -> None:
        self.game = self.game.seek(cursor)

    def _analyse(self) -> Next:
        return self.inquire(self._survey(self._hindsight)) if self._hindsight else None

    def _survey(self, hindsight: Hindsight) -> Inquiry[Next]:
        survey = yield from hindsight.survey(self.review.game, _("Finding where the game slipped…"))
        self.review = self.review._replace(survey=survey)
        self.announcer.say(words.paragraph(_("Review."), self.review.summary()))
        return None
