"""Which news a screen is given to read aloud, and when that is out of date."""

import gc
import weakref

import pytest

from companion.live.news import TIME_UP, news_of
from companion.live.voice import Listener, StandingNews
from companion.table.changes import Announced, Moved
from companion.table.moves import MoveRequest
from tests.support.kemet import entrants


class Ear:
    """Announces at once what the service announces after the view."""

    def __init__(self, bench):
        self.table, self.game, self.texts = bench.table, bench.table.game, {}
        self.news = StandingNews(bench.table)
        self.listener = Listener(self.news)
        self.ids = ()
        self.table.changes.subscribe(self.news.hear)
        self.table.changes.subscribe(self._announce)

    def _announce(self, change):
        before, self.game = self.game, self.table.game
        if isinstance(change, Moved) and change.move.how == "command":
            before = before if change.move.entry.n else None
            self.announce(*news_of(before, self.game, corrects=change.move.corrects))

    def announce(self, *news):
        self.table.changes.publish(Announced(news, self.table.revision))

    def standing(self):
        if update := self.listener.update():
            assert not {it.id for it in update.fresh} & set(self.texts)
            self.texts |= {it.id: it.text for it in update.fresh}
            self.ids = update.standing
        return [self.texts[id] for id in self.ids]


@pytest.fixture
def ear(bench):
    bench.start(pace="phases").do("reveal", card="1J")
    return Ear(bench)


def test_a_fear_card_outlasts_a_phase_but_not_its_undo_or_a_correction(bench, ear):
    bench.do("add_fear", amount=8).do("advance")
    assert ear.standing() == ["1 Fear card earned.", "Fast Powers."]
    bench.table.undo(MoveRequest())
    assert ear.standing() == ["1 Fear card earned."]
    bench.table.undo(MoveRequest())
    bench.table.redo(MoveRequest())
    assert ear.standing() == []
    bench.do("add_fear", amount=8)
    assert ear.standing() == ["1 Fear card earned."]
    bench.do("correct", fear_earned=0)
    assert ear.standing() == []


def test_news_that_stands_keeps_no_old_view_in_memory(bench, ear):
    bench.do("add_fear", amount=8)
    view = weakref.ref(bench.table.game.public_view)
    bench.do("add_fear", amount=1)
    gc.collect()
    assert ear.standing() == ["1 Fear card earned."]
    assert view() is None


def test_a_terror_level_gives_way_to_the_next(bench, ear):
    bench.do("add_fear", amount=24)
    assert "Terror Level 2." in ear.standing()
    bench.do("add_fear", amount=24)
    assert [it for it in ear.standing() if "Terror" in it] == ["Terror Level 3."]


def test_the_ravage_is_in_words_and_stands_for_its_step_alone(bench, ear):
    bench.start().do("reveal", card="1J").do("advance").do("correct", ravage=["3SW"])
    bench.do("advance").do("advance")
    assert ear.standing() == ["Invader Phase.", "Ravage: Sands and Wetland."]
    bench.do("advance")
    assert ear.standing() == ["Invader Phase."]


def test_time_is_up_until_a_minute_is_added(bench, ear):
    bench.now += bench.view["timer"]["limit_ms"] / 1000
    ear.announce(TIME_UP)
    assert ear.standing() == ["Time is up."]
    bench.table.work_timer("add_minute")
    assert ear.standing() == []


def test_a_slow_screen_gets_only_the_newest_turn_and_a_new_one_nothing(bench, ear):
    bench.do("add_fear", amount=8)
    bench.start("kemet", players=entrants()).do("advance").do("advance")
    assert ear.standing() == ["Day 1.", "Blue's turn."]
    assert Listener(ear.news).update() is None
