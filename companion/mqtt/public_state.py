"""The payloads of the topics `state` and `events`, in the language that is being spoken."""

import json
from typing import Any

from companion.table.table import Table
from engine.message import translated
from engine.news import News


def state_payload(table: Table) -> str:
    state: dict[str, Any] = {
        "revision": table.revision,
        **dict.fromkeys(("game", "turn", "phase", "phase_name")),
        "over": False,
        "paused": False,
    }
    if game := table.game:
        report = game.report
        state |= {
            "game": game.rules.id,
            "turn": game.summary.turns,
            "phase": report.phase,
            "phase_name": translated(report.phase_name),
            "over": game.over,
            "paused": not (game.over or table.state.timer.running),
        }
        for figure in report.figures:
            value = figure.value
            state.setdefault(figure.key, translated(value) if isinstance(value, str) else value)
    return json.dumps(state, ensure_ascii=False)


def event_payload(news: News, revision: int) -> str:
    event = {"kind": news.kind, "text": translated(news.text), "revision": revision}
    return json.dumps(event, ensure_ascii=False)
