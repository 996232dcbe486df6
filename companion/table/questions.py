"""The one list of open questions: notices with offers, and what the game asks. Oldest first."""

from dataclasses import dataclass

from companion.table.notices import HeldOffer, Notice, held_offers
from companion.table.state import Asked
from companion.table.table import Table
from engine.message import Message, joined, msg

MOST_ANSWERS = 9  # with the last, which takes no offer
NOTICES_READ = 50


@dataclass(frozen=True)
class OpenQuestion:
    message: Message
    offers: tuple[HeldOffer, ...]
    id: int | None = None  # of its notice
    notice: Notice | None = None
    key: str | None = None  # the game's own name for it, if it has no notice

    @property
    def confirms(self) -> bool:
        return self.notice is not None and self.notice.confirms

    @property
    def completes_scan(self) -> bool:
        """A confirmation or a menu: the player expects it, and answers straight after the scan."""
        return self.notice is not None and (self.notice.confirms or self.notice.menu)

    @property
    def answers(self) -> tuple[Message, ...]:
        """As they are numbered, from 1."""
        none = msg("No") if self.confirms else msg("Dismiss") if self.notice else msg("Not now")
        return (*(offer.label for offer in self.offers[: MOST_ANSWERS - 1]), none)


def open_questions(table: Table) -> list[OpenQuestion]:
    """Oldest first, except that a confirmation or a menu goes to the front."""
    aged = []
    for id, notice in table.notices.with_offers(NOTICES_READ).items():
        if not _out_of_date(notice, table):
            question = OpenQuestion(notice_text(notice, table), notice.offers, id, notice)
            aged.append(((-1 if question.completes_scan else id, -1), question))
    state = table.state
    if table.game and table.game.questions:
        for it in table.game.named(state.seating, table.corrected_names).questions:
            asked = state.asked.get(it.key, Asked())
            if it.offers and not asked.declined:
                question = OpenQuestion(it.message, held_offers(it.offers), key=it.key)
                aged.append(((asked.after, asked.revision), question))
    return [question for _, question in sorted(aged, key=lambda it: it[0])]


def notice_text(notice: Notice, table: Table) -> Message:
    """An offered Undo says what it would take back now."""
    if notice.kind != "late" or not notice.offers_meaning("undo"):
        return notice.message
    game = table.game
    if game is None or game.head.n == 0:
        now = msg("There is nothing to undo now.")
    else:
        now = msg("It would undo “{move}”", move=game.head.headline())
    return joined((notice.message, now))


def _out_of_date(notice: Notice, table: Table) -> bool:
    """An outdated notice stays on the pages, but is no open question and so blocks none."""
    if notice.revision is not None:
        return notice.revision < table.state.played_at
    playing = table.game is not None and not table.game.over
    return notice.kind == "late" and not playing
