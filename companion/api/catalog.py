"""The fixed data of every installed game, which pages fetch once."""

from gettext import NullTranslations
from typing import Any

from fastapi import Request, Response
from pydantic import TypeAdapter

from companion.api.assets import Packed
from companion.api.context import TheLiveTable
from companion.api.routing import new_router
from companion.plugins.registry import GAMES
from companion.tags.meanings import SHARED, is_token
from engine.game import Game
from engine.message import Message, from_data, spoken
from engine.model import Frozen
from engine.story import Cast

router = new_router()


class TimerLimit(Frozen):
    key: str
    label: Message
    limit_ms: int | None


class MeaningView(Frozen):
    id: str
    label: Message
    group: Message
    usual: bool
    token: bool  # a table may have many of it


class CatalogEntry(Frozen):
    name: Message
    choices: Any  # the game's own model
    cast: Cast
    timers: tuple[TimerLimit, ...]
    meanings: tuple[MeaningView, ...]


_CATALOG = TypeAdapter(dict[str, CatalogEntry])
Limits = dict[str, int | None]  # by timer


class Catalogs:
    """Keeps the catalog compressed, for each language. Only its timers' limits ever change."""

    def __init__(self) -> None:
        self._limits: dict[str, Limits] = {}
        self._packed: dict[NullTranslations, Packed] = {}

    def get(self, limits: dict[str, Limits]) -> Packed:
        """`limits` are by game."""
        if limits != self._limits:
            self._limits, self._packed = limits, {}
        if spoken() not in self._packed:
            games = {id: _entry(plugin.rules, limits[id]) for id, plugin in GAMES.items()}
            self._packed[spoken()] = Packed.of(_CATALOG.dump_json(games), "application/json")
        return self._packed[spoken()]


@router.get("/catalog", response_model=dict[str, CatalogEntry])
async def catalog(request: Request, live: TheLiveTable) -> Response:
    catalogs: Catalogs = request.app.state.catalogs
    limits = {id: live.table.limits(plugin.rules) for id, plugin in GAMES.items()}
    return catalogs.get(limits).response(request.headers)


def _entry(rules: Game[Any], limits: Limits) -> CatalogEntry:
    return CatalogEntry(
        name=from_data(rules.name),
        choices=rules.choices(),
        cast=rules.cast(),
        timers=tuple(
            TimerLimit(key=it.key, label=it.label, limit_ms=limits[it.key]) for it in rules.timers
        ),
        meanings=tuple(
            MeaningView(
                id=it.id, label=it.label, group=it.group, usual=it.usual, token=is_token(it)
            )
            for it in (*rules.meanings(), *SHARED)
        ),
    )
