"""The models from which scripts/page_types.py writes the shared pages' types."""

from pathlib import Path

from companion.api.catalog import CatalogEntry
from companion.api.devices import Preview
from companion.api.routing import Problem
from companion.api.set_up import SetUp
from companion.api.table import CommandLines, Join
from companion.api.tags import Imported, Tag
from companion.history.bg_stats import PlayLink
from companion.history.importing import GameImported, ImportProgress
from companion.history.records import Records
from companion.history.replay import Position
from companion.history.story import Story
from companion.live.messages import LiveMessage
from companion.live.views import View

PAGES = Path(__file__).parents[1] / "pages"
SENT: dict[str, object] = {
    model.__name__: model
    for model in (
        View,
        CatalogEntry,
        Problem,
        Join,
        CommandLines,
        SetUp,
        Tag,
        Imported,
        GameImported,
        ImportProgress,
        Records,
        Position,
        Story,
        PlayLink,
        Preview,
    )
} | {"LiveMessage": LiveMessage}
TAKEN: dict[str, object] = {}
