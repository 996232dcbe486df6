"""What to do now, the Invader cards, Fear and Blight, for the displays."""

from itertools import groupby

from engine.message import NOTHING, Message, joined, msg, msg_in, plural, translated
from engine.spirit_island.model.cards import ANY_CARD, STAGE_NAMES
from engine.spirit_island.model.state import SLOT_NAMES, SLOTS, Cards, Slot
from engine.spirit_island.view import Exploring, View
from firmware_bridge.panel import Card, Face, Meter, OneCard, Panel, Shape

FACES: dict[str, tuple[Message, str, Shape, str]] = {  # word, short word, shape, colour
    "jungle": (msg("Jungle"), msg_in("3 letters", "JUN"), "tree", "#4f9d5d"),
    "mountain": (msg("Mountain"), msg_in("3 letters", "MTN"), "peak", "#9aa0a8"),
    "sands": (msg("Sands"), msg_in("3 letters", "SND"), "dune", "#e2c275"),
    "wetland": (msg("Wetland"), msg_in("3 letters", "WET"), "drop", "#5bb8c4"),
    "coastal": (msg("Coastal"), msg_in("3 letters", "CST"), "waves", "#4a86d8"),
    "salt": (msg("Salt"), msg_in("3 letters", "SLT"), "diamond", "#e8e2d4"),
    "unknown": (msg("Unnamed"), "?", "square", "#9aa0a8"),
}
SHORT_SLOTS: dict[Slot, Message] = {
    "build": msg_in("3 letters", "Bld"),
    "extra_build": msg_in("3 letters", "Xtr"),
}
BACKS = {"1": "I", "2": "II", "3": "III", "C": FACES["coastal"][0], "S": FACES["salt"][0]}
ALWAYS_SHOWN = ("ravage", "build")
PHASES = {  # short name, colour
    "setup": (msg_in("8 letters", "Set-up"), "#d9a441"),
    "spirit": (msg_in("8 letters", "Spirit"), "#63c08a"),
    "fast": (msg_in("8 letters", "Fast"), "#f0705a"),
    "invader": (msg_in("8 letters", "Invaders"), "#e8a33d"),
    "slow": (msg_in("8 letters", "Slow"), "#5aa2f0"),
    "time_passes": (msg_in("8 letters", "Time"), "#a9a3c9"),
}
ENDS = {
    "victory": (msg_in("8 letters", "Victory"), "#63c08a"),
    "sacrifice": (msg_in("8 letters", "Victory"), "#d9a441"),
    "defeat": (msg_in("8 letters", "Defeat"), "#f0705a"),
}
OFFERS = {"victory": msg_in("8 letters", "Victory?"), "defeat": msg_in("8 letters", "Defeat?")}


def panel(view: View) -> Panel:
    end = view.outcome
    short, colour = ENDS[end.result] if end else PHASES[view.phase]
    if view.exploring:
        short, colour = msg_in("8 letters", "Explore"), PHASES["invader"][1]
    alerts = [] if end else _alerts(view)
    return Panel(
        headline=translated(end.title if end else view.title),
        short_headline=translated(short),
        detail=translated(_detail(view)),
        prompt=translated(view.instruction),
        stamp=translated(msg("Turn {turn}", turn=view.turn)) if view.turn else "",
        final=end is not None,
        colour=colour,
        cards=_slots(view),
        cards_now=_before_slide(view, view.exploring) if view.exploring else (),
        meters=(_fear(view), _blight(view)),
        notes=() if end else _notes(view),
        alert=" · ".join(translated(text) for text, _ in alerts),
        short_alert=translated(alerts[0][1]) if alerts else "",
    )


def _detail(view: View) -> Message:
    if end := view.outcome:
        return end.text if end.dahan is None else msg("Score: {score}", score=end.score)
    # The detail repeats the prompt for older bridges, which know no prompt. Newer ones draw it
    # once.
    several = view.steps or view.next_card.awaited
    return view.step_title or (view.instruction if several else NOTHING)


def _alerts(view: View) -> list[tuple[Message, Message]]:
    """Each alert, with its short form."""
    alerts = []
    if view.blight.side == "unread":
        alerts.append((view.blight.title, msg_in("8 letters", "Blight!")))
    if view.escalation:
        alerts.append((view.escalation, msg_in("8 letters", "Escalate")))
    for slot in SLOTS[1:]:
        if any(card in view.invaders.unnamed for card in getattr(view.invaders, slot)):
            text = msg("Scan the unnamed card in {slot}", slot=SLOT_NAMES[slot])
            alerts.append((text, msg_in("8 letters", "Scan it")))
    if len(view.offered_endings) > 1:
        return [*alerts, (msg("Victory or defeat?"), msg_in("8 letters", "Ending?"))]
    return alerts + [
        (joined([it.title, it.text]), OFFERS[it.result]) for it in view.offered_endings
    ]


def _notes(view: View) -> tuple[str, ...]:
    """The most important first: the escalation, then the cards in force at this step."""
    by_id = {it.id: it for it in view.in_force}
    due = [by_id[id] for id in dict.fromkeys(it.in_force for it in view.todo) if id in by_id]
    lines = [(it.title, it.text) for it in view.todo if it.kind == "escalation"]
    if view.exploring and view.exploring.note:
        lines.append((SLOT_NAMES["explore"], view.exploring.note))
    lines += [(it.name, it.text) for it in due]
    if card := view.blight.card:
        own = (it for it in view.todo if it.source == card.id)
        lines += [(it.title, it.text if it.kind == "rule" else card.hint) for it in own]
    notes = [msg("{name}: {text}", name=name, text=text) for name, text in dict.fromkeys(lines)]
    last = view.island and view.island.carried_out
    if last and last.fresh and last.in_passing:
        notes.insert(0, msg("First follow the tablet's list: {steps}", steps=last.title))
    if view.phase == "setup" and not view.invaders.explore:
        notes += _decks(view)
    return tuple(map(translated, notes))


def _decks(view: View) -> list[Message]:
    """How to stack the decks, for a game that was started by a scan."""
    notes = [msg("Fear deck: {cards}", cards=joined(view.fear.deck_by_level, " / "))]
    if view.invader_deck == "physical":
        runs = (
            msg("{n} × {card}", n=len(list(run)), card=BACKS[back])
            for back, run in groupby(view.invaders.deck)
        )
        notes.insert(0, msg("Invader deck from the top: {cards}", cards=joined(runs, ", ")))
    return notes


def _slots(view: View) -> tuple[Card, ...]:
    return tuple(
        _card(view, slot, cards)
        for slot in ("ravage", "build", "extra_build", "explore")
        if (cards := getattr(view.invaders, slot)) or slot in ALWAYS_SHOWN
    )


def _before_slide(view: View, exploring: Exploring) -> tuple[Card, ...]:
    """The slots as the real cards still lie."""
    lying, to = exploring.slots, exploring.slides_to
    return tuple(
        _card(view, slot, cards, slides_to=to.get(slot, slot))
        for slot in ("explore", "ravage", "build", "extra_build")
        if (cards := lying.get(slot, ())) or slot in ALWAYS_SHOWN
    )


def _card(view: View, slot: Slot, cards: Cards, slides_to: Slot | None = None) -> Card:
    arrow = f"← {translated(SLOT_NAMES[slides_to])}" if slides_to and slides_to != slot else ""
    each = tuple(_one_card(view, id, arrow) for id in cards)
    return Card(
        label=translated(SLOT_NAMES[slot]),
        short_label=translated(SHORT_SLOTS.get(slot, NOTHING)),
        faces=tuple(face for card in each for face in card.faces),
        detail=" ".join(view.island.acting[slot]) if view.island and not slides_to else "",
        note=arrow or ", ".join(card.note for card in each),
        position=SLOTS.index(slot),
        each=each if len(each) > 1 else (),
    )


def _one_card(view: View, id: str, note: str) -> OneCard:
    card, mark = ANY_CARD[id], view.invaders.marks.get(id)
    times = mark.times if mark else 1
    usual = {0: msg("Skipped"), 1: STAGE_NAMES[card.stage]}.get(times)
    if times and mark and (mark.builds or (mark.unbuilt and not view.exploring)):
        usual = msg("Builds") if mark.builds else msg("Changed")
    return OneCard(
        faces=tuple(_face(terrain) for terrain in (mark and mark.terrains) or card.terrains),
        note=note or translated(usual or plural(times, "{n} time", "{n} times")),
    )


def _face(terrain: str) -> Face:
    word, short, shape, colour = FACES[terrain]
    return Face(word=translated(word), short=translated(short), shape=shape, colour=colour)


def _fear(view: View) -> Meter:
    fear = view.fear
    note = [msg("Terror Level {level}", level=fear.terror_level)]
    short = [msg("Terror {level}", level=fear.terror_level)]
    if fear.earned:
        note.append(plural(fear.earned, "{n} card earned", "{n} cards earned"))
        short.append(plural(fear.earned, "{n} card", "{n} cards"))
    return Meter(
        label=translated(msg("Fear")),
        value=fear.generated,
        maximum=fear.markers,
        colour="#b08ae6",
        note=translated(joined(note, " · ")),
        short_note=translated(joined(short, " · ")),
        short_lines=tuple(map(translated, short)),
    )


def _blight(view: View) -> Meter:
    blight = view.blight
    return Meter(
        label=translated(msg("Blight left")),
        value=blight.on_card,
        maximum=blight.full,
        colour="#d9785f",
        note=translated(msg("Flipped") if blight.side == "unread" else blight.title),
    )
