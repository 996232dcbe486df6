"""The sums of one land's Ravage, and the ways to share damage among its Invaders."""

from bisect import bisect
from collections.abc import Sequence
from functools import partial
from itertools import accumulate
from typing import NamedTuple

from engine.message import Message, capital, joined, msg, plural
from engine.spirit_island.effects import hooks
from engine.spirit_island.effects.registry import Effects
from engine.spirit_island.fear import FEAR_FOR
from engine.spirit_island.model.land import Land, Piece, named
from engine.spirit_island.model.strength import Kind, Strength

INVADER_KINDS: tuple[Kind, ...] = ("city", "town", "explorer")
MOST_WAYS = 8


class Conditions(NamedTuple):
    """The rules in force for Health and damage."""

    effects: Effects
    strength: Strength

    def health(self, land: Land, kind: Kind) -> int:
        return self.effects.ask(hooks.HEALTH, self.strength.health(kind), (land, kind))

    def left(self, land: Land, piece: Piece) -> int:
        health = self.effects.ask(hooks.PIECE_HEALTH, self.health(land, piece.kind), piece)
        return health - piece.damage

    def damage(self, piece: Piece) -> int:
        return self.effects.ask(hooks.PIECE_DAMAGE, self.strength.damage(piece.kind), piece)

    def badlands(self, place: hooks.Place) -> int:
        return self.effects.ask(hooks.BADLANDS, place.land.badlands, place)


class Ravaged(NamedTuple):
    land: Land  # with Strife shed, Vitality spent and the Dahan hit, but no Blight yet
    working: tuple[Message, ...]
    damage: int = 0
    blight: int = 0
    cascades: bool = False
    cascade_replaced: bool = False  # by an effect
    defend_needed: int = 0
    dahan_destroyed: int = 0
    strikers: int = 0  # the Dahan that strike back
    counterattack: int = 0


class Blow(NamedTuple):
    """One way to share damage."""

    destroyed: tuple[Piece, ...]
    wounded: Piece | None
    wound: int

    @property
    def kinds(self) -> list[Kind]:
        return [piece.kind for piece in self.destroyed]

    @property
    def fear(self) -> int:
        return sum(FEAR_FOR.get(kind, 0) for kind in self.kinds)

    @property
    def id(self) -> str:
        return "-".join(str(self.kinds.count(kind)) for kind in INVADER_KINDS)

    @property
    def label(self) -> Message:
        parts = [msg("destroy {pieces}", pieces=named(self.kinds))] if self.destroyed else []
        if self.wounded:
            parts.append(
                plural(
                    self.wound,
                    "{n} damage to {piece}",
                    "{n} damage to {piece}",
                    piece=named([self.wounded.kind]),
                )
            )
        return capital(joined(parts, ", "))


def vitality_stops(land: Land, blight: int) -> int:
    return 0 if land.blight else min(land.vitality, blight)


class Attack(NamedTuple):
    """The Invaders' side of a Ravage, in numbers."""

    dealt: int  # by the pieces
    more: int
    defend: int
    damage: int
    blight: int
    vitality_spent: int
    to_land: int  # as `damage`, unless an effect tells the land and the Dahan apart
    to_dahan: int
    blights_at: int


class Sides(NamedTuple):
    """Who takes part in a Ravage."""

    invaders: list[Piece]
    dahan: list[Piece]
    strifed: list[Piece]  # those Invaders that deal no damage


def sides(place: hooks.Place, conditions: Conditions, out: Sequence[Piece] = ()) -> Sides:
    """`out` has the pieces that the table keeps out."""
    ask, pieces = conditions.effects.ask, list(place.land.pieces)
    for piece in (*ask(hooks.SITS_OUT, (), place), *out):
        if piece in pieces:
            pieces.remove(piece)
    invaders = [piece for piece in pieces if piece.kind != "dahan"]
    dahan = pieces[len(invaders) :] if ask(hooks.DAHAN_FIGHT, True, place) else []
    ignored = ask(hooks.STRIFE_IGNORED, 0, None)
    return Sides(invaders, dahan, [piece for piece in invaders if piece.strife > ignored])


def attack(place: hooks.Place, conditions: Conditions, who: Sides) -> Attack:
    (effects, strength), land = conditions, place.land
    dealt = sum(conditions.damage(piece) for piece in who.invaders if piece not in who.strifed)
    more = effects.ask(hooks.RAVAGE_DAMAGE, strength.ravage_damage, place) if dealt else 0
    defend = land.defend + effects.ask(hooks.DEFEND, 0, place)
    damage = max(0, dealt + more - defend)
    to_land = to_dahan = damage
    if dealt:
        to_land = max(0, effects.ask(hooks.DAMAGE_TO, dealt + more - defend, (place, "land")))
        to_dahan = max(0, effects.ask(hooks.DAMAGE_TO, dealt + more - defend, (place, "dahan")))
    blights_at = effects.ask(hooks.BLIGHTS_AT, strength.blights_at, place)
    due = effects.ask(hooks.RAVAGE_BLIGHT, int(to_land >= blights_at), to_land)
    spent = vitality_stops(land, due)
    return Attack(dealt, more, defend, damage, due - spent, spent, to_land, to_dahan, blights_at)


def ravage(
    place: hooks.Place,
    conditions: Conditions,
    who: Sides,
    *,
    would_cascade: bool,
    struck: int = 0,
) -> Ravaged:
    """`struck` Dahan have struck first. They are the first to fall, and do not strike again."""
    effects, land = conditions.effects, place.land
    if not effects.ask(hooks.RAVAGES, True, place):
        return Ravaged(land, (msg("no Ravage here."),))
    hit = attack(place, conditions, who)
    again = bool(would_cascade and hit.blight)
    instead = effects.ask(hooks.RAVAGE_CASCADE, None, hit.blight) if again else None
    working = [_damage_words(hit, who.strifed), instead or _blight_words(hit, cascades=again)]
    if hit.to_land != hit.damage:
        working.insert(1, msg("The land takes {n}.", n=hit.to_land))
    if hit.to_dahan != hit.damage and who.dahan:
        working.append(plural(hit.to_dahan, "The Dahan take {n}.", "The Dahan take {n}."))
    if len(land.pieces) > len(who.invaders) + len(who.dahan):
        out = named(it.kind for it in land.swap(who.invaders + who.dahan).pieces)
        working.append(msg("Out of this Ravage: {pieces}.", pieces=out))
    if who.strifed:
        land = land.swap(who.strifed, [it._replace(strife=it.strife - 1) for it in who.strifed])
    if hit.vitality_spent:
        land = land.but(vitality=land.vitality - hit.vitality_spent)

    destroyed = strikers = counterattack = 0
    sheltered = effects.ask(hooks.SHELTERED, False, place)
    if who.dahan and sheltered:
        working.append(msg("No piece can be harmed here."))
    elif who.dahan:
        if hit.to_dahan:
            badlands = conditions.badlands(place)
            land, words = _hit_dahan(land, who.dahan, conditions, hit.to_dahan, badlands)
            destroyed = len(place.land.pieces) - len(land.pieces)
            working.append(words)
        fallen = 0 if effects.ask(hooks.DAHAN_AT_ONCE, False, place) else destroyed
        strikers = len(who.dahan) - max(fallen, struck) if who.invaders else 0
        counterattack, words = strike_back(place, conditions, strikers, struck)
        if counterattack and destroyed > max(fallen, struck):
            working.append(msg("Both sides strike at once."))
        working += [words] * bool(counterattack)
    return Ravaged(
        land=land,
        working=tuple(working),
        damage=hit.to_land,
        blight=hit.blight,
        cascades=again and not instead,
        cascade_replaced=bool(instead),
        defend_needed=hit.to_land - hit.blights_at + 1 if hit.blight else 0,
        dahan_destroyed=destroyed,
        strikers=strikers,
        counterattack=counterattack,
    )


def strike_back(
    place: hooks.Place, conditions: Conditions, dahan: int, struck: int
) -> tuple[int, Message]:
    """The counterattack and its words. Badlands adds to it, unless it added to a first strike."""
    damage = dahan_damage(place, conditions, dahan)
    if not damage:
        return 0, msg("No Dahan strike back.")
    badlands = 0 if struck else conditions.badlands(place)
    return damage + badlands, _counterattack_words(dahan, damage + badlands, badlands)


def dahan_damage(place: hooks.Place, conditions: Conditions, dahan: int) -> int:
    usual = dahan * conditions.strength.damage("dahan")
    return max(0, conditions.effects.ask(hooks.COUNTERATTACK, usual, place)) if dahan else 0


def _damage_words(hit: Attack, strifed: list[Piece]) -> Message:
    if not (strifed or hit.more or hit.defend):
        return plural(hit.dealt, "{n} damage.", "{n} damage.")
    terms: list[Message | str | int] = [plural(hit.dealt, "{n} damage", "{n} damage")]
    if strifed:
        terms.append(msg("(Strife stops {pieces})", pieces=named(it.kind for it in strifed)))
    if hit.more:
        terms += ["+" if hit.more > 0 else "-", abs(hit.more)]
    if hit.defend:
        terms.append(msg("- {n} Defend", n=hit.defend))
    if hit.more or hit.defend:
        terms += ["=", hit.damage]
    return msg("{sum}.", sum=joined(terms))


def _blight_words(hit: Attack, *, cascades: bool) -> Message:
    if not hit.blight:
        return msg("Vitality stops the Blight.") if hit.vitality_spent else msg("No Blight.")
    if cascades:
        return plural(hit.blight, "{n} Blight, which cascades.", "{n} Blight, which cascades.")
    return plural(hit.blight, "{n} Blight.", "{n} Blight.")


def _counterattack_words(dahan: int, damage: int, badlands: int) -> Message:
    if badlands:
        return plural(
            dahan,
            "{n} Dahan strikes back for {damage}, {badlands} of it Badlands.",
            "{n} Dahan strike back for {damage}, {badlands} of it Badlands.",
            damage=damage,
            badlands=badlands,
        )
    return plural(
        dahan,
        "{n} Dahan strikes back for {damage}.",
        "{n} Dahan strike back for {damage}.",
        damage=damage,
    )


def _hit_dahan(
    land: Land, dahan: list[Piece], conditions: Conditions, damage: int, badlands: int
) -> tuple[Land, Message]:
    """The damage destroys as many Dahan as it can, so it goes to the wounded ones first."""
    dead, wounded, left = [], [], damage + badlands
    for piece in dahan:
        health = conditions.left(land, piece)
        if left < health:
            wounded = [piece] if left else []
            break
        left -= health
        dead.append(piece)
    if dead and wounded:
        words = plural(
            len(dead), "{n} Dahan destroyed, 1 wounded", "{n} Dahan destroyed, 1 wounded"
        )
    elif dead:
        words = plural(len(dead), "{n} Dahan destroyed", "{n} Dahan destroyed")
    else:
        words = msg("1 Dahan wounded")
    after = land.swap(dead + wounded, [it._replace(damage=it.damage + left) for it in wounded])
    if badlands:
        return after, msg("{harm} (Badlands adds {n}).", harm=words, n=badlands)
    return after, msg("{harm}.", harm=words)


def blows(land: Land, conditions: Conditions, damage: int, among: Sequence[Piece]) -> list[Blow]:
    """The ways that waste no damage, the one that gives most Fear first."""
    weakest_first = sorted(among, key=partial(conditions.left, land))
    rows = [[it for it in weakest_first if it.kind == kind] for kind in INVADER_KINDS]
    # For each kind: the damage that destroys its 0, 1, 2... weakest pieces.
    cities, towns, explorers = [
        [0, *accumulate(max(0, conditions.left(land, piece)) for piece in row)] for row in rows
    ]
    found = []
    for city_count in range(bisect(cities, damage)):
        rest = damage - cities[city_count]
        for town_count in range(bisect(towns, rest)):
            left = rest - towns[town_count]
            counts = city_count, town_count, bisect(explorers, left) - 1
            left -= explorers[counts[2]]
            more = _can_buy_more(towns, town_count, left) or _can_buy_more(cities, city_count, left)
            if not more:
                found.append((2 * city_count + town_count, counts, left))
    found.sort(reverse=True)
    # The last way spares the buildings, which a table may want to see too.
    shown = found[: MOST_WAYS - 1] + found[MOST_WAYS - 1 :][-1:]
    return [_blow(rows, counts, left) for _, counts, left in shown]


def _can_buy_more(totals: list[int], bought: int, left: int) -> bool:
    return bought + 1 < len(totals) and totals[bought + 1] - totals[bought] <= left


def _blow(rows: list[list[Piece]], counts: tuple[int, ...], left: int) -> Blow:
    dead = tuple(piece for row, n in zip(rows, counts, strict=True) for piece in row[:n])
    standing = [row[n] for row, n in zip(rows, counts, strict=True) if n < len(row)]
    return Blow(dead, standing[0] if standing and left else None, left)
