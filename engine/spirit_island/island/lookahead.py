"""A step carried out on a scratch copy, for the forecast."""

from engine.spirit_island.model.state import State
from engine.spirit_island.play import Play


class Lookahead(Play):
    """A play that goes on past the game's end, which the table may still avert."""

    explains = False

    def __init__(self, state: State) -> None:
        super().__init__(state, trial=True)
        self.ended: State | None = None  # where the real game would stop

    def follow(self, done: Play) -> None:
        """Take over a step that has been worked out already."""
        self.state, self.win_offered = done.state, done.win_offered
        self.happenings, self.left_by_hand = [*done.happenings], [*done.left_by_hand]
        self.asked_in = {*done.asked_in}


def stops(play: Play) -> bool:
    """Has the game's end stopped this step? Call it before each action. A forecast never stops."""
    if not isinstance(play, Lookahead):
        return play.state.over
    if play.state.over and play.ended is None:
        play.ended = play.state
    return False
