"""One player's board and prices, as a seat may see them."""

from typing import cast

from engine.kemet import (
    actions,
    board,
    data,
    ending,
    intervention,
    market,
    names,
    places,
    prayer,
    troops,
)
from engine.kemet.combat import hand
from engine.kemet.commands import Space
from engine.kemet.data import Colour
from engine.kemet.state import Player, State, Token
from engine.message import NOTHING, Message, joined, msg, plural
from engine.model import Frozen


class Vp(Frozen):
    permanent: int
    combat: int  # these two make up the permanent VP
    divine: int
    temporary: int
    total: int


class SpaceView(Frozen):
    id: Space
    label: Message
    kind: str
    level: str
    colour: str  # of a Buy space that has one
    taken: bool
    blocked: Message  # by Balance, for a coloured token alone


class Prices(Frozen):
    pray: int  # what it gives
    pray_units: int
    evolve: dict[Colour, dict[int, int]]  # by the level reached
    recruit: tuple[int, ...]  # for 1, 2, ... Units
    recruit_anywhere: bool
    teleport: int
    movement: int  # without a Creature
    di: dict[str, int]


class TroopRange(Frozen):
    """What the table may enter as this player's Troop in a Combat."""

    units: int  # at most
    creatures: tuple[str, ...]


class PlayerView(Frozen):
    name: Message
    colour: str
    prayer: int
    vp: Vp
    at_goal: bool  # has the VP that can end the game
    veterans: int
    tokens_left: int
    pyramids: dict[Colour, int]
    tiles: tuple[str, ...]
    creatures: tuple[str, ...]
    spaces: tuple[SpaceView, ...]
    silver: bool  # still to play
    gold: tuple[str, ...]  # the actions still open to it
    may_play: tuple[Token, ...]  # the tokens whose action can be entered now
    prices: Prices
    day_cards_closed: Message  # why no Day card can be played now
    troop_limit: int
    reserve: int | None
    vacancies: dict[str, int]  # the room in each District that has some, with Troops tracked
    room: dict[str, int]  # the same for every own District and Troop, with opponents there or not
    in_combat: TroopRange
    combat_cards: int
    face_up: tuple[str, ...]
    unseen: tuple[str, ...]  # the cards that can be in the hand, as far as the others know
    hand: tuple[str, ...] | None  # only in that player's own view
    must_give_up: bool  # only in that player's own view


class TileOffer(Frozen):
    """A tile, for one buyer."""

    cost: int
    gold_cost: int  # with the gold token
    left: int
    spaces: tuple[Space, ...]  # the free Buy spaces that can buy it
    units: int  # that come with it, if the buyer has a choice of Districts for them
    code: str
    blocked: Message
    hindrance: Message  # in a few words, why it cannot be bought on a Buy space
    gold_hindrance: Message  # and why not with the gold token, if the buyer has such a Buy


def player_view(state: State, player: Player, colour: str, seat: str | None) -> PlayerView:
    permanent, temporary = player.permanent_vp, places.temporary_vp(state, player.id)
    own = seat == player.id
    return PlayerView(
        **player.model_dump(
            include={"prayer", "veterans", "tokens_left", "pyramids", "tiles", "face_up"}
        ),
        name=player.name,
        colour=colour,
        at_goal=permanent + temporary >= ending.GOAL,
        may_play=_may_play(state, player),
        vp=Vp(
            permanent=permanent,
            combat=player.combat_vp,
            divine=player.divine_vp,
            temporary=temporary,
            total=permanent + temporary,
        ),
        creatures=tuple(player.creatures),
        spaces=_spaces(state, player),
        silver=board.has_silver(player),
        gold=tuple(board.gold_actions(player)),
        prices=_prices(state, player),
        day_cards_closed=intervention.closed(state, player.id),
        troop_limit=troops.limit(player),
        reserve=troops.reserve(state, player.id) if state.has_troops else None,
        vacancies=troops.vacancies(state, player.id) if state.has_troops else {},
        room=_room(state, player) if state.has_troops else {},
        in_combat=_troop_range(state, player),
        combat_cards=hand.size(player),
        unseen=tuple(hand.unseen(player)),
        hand=tuple(hand.cards(player)) if own else None,
        must_give_up=own and None in player.given_up,
    )


def _may_play(state: State, player: Player) -> tuple[Token, ...]:
    if player.id != state.current or state.combat or state.over or state.awaited:
        return ()
    return state.to_play or ("space", "gold")


def _room(state: State, player: Player) -> dict[str, int]:
    units = dict.fromkeys((it.id for it in places.districts(state, player.id)), 0)
    units |= {it.place: it.units for it in state.troops if it.player == player.id}
    limit = troops.limit(player)
    return {place: max(0, limit - n) for place, n in units.items()}


def _troop_range(state: State, player: Player) -> TroopRange:
    """At `score` the player may own tiles that were never entered."""
    if state.has_economy:
        return TroopRange(units=troops.limit(player), creatures=tuple(player.creatures))
    return TroopRange(units=troops.largest_limit(), creatures=tuple(data.creatures()))


def _spaces(state: State, player: Player) -> tuple[SpaceView, ...]:
    free, found = board.free(player), []
    is_down = player.id == state.current and "space" in state.to_play
    others = board.without_one_unnoted(player) if is_down else player.spaces
    tokens_left = player.tokens_left - (not is_down)
    for space in board.spaces(player):
        then = player.but(spaces=(*others, space), tokens_left=tokens_left)
        bites = state.has_economy and tokens_left >= 0 and board.breaks_balance(player, then)
        barred = space in free and bites
        found.append(
            SpaceView(
                id=cast(Space, space),
                label=board.label(space),
                kind=board.kind(space),
                level=space[0],
                colour=board.colour(space),
                taken=space not in free,
                blocked=joined([board.balance_need(then), "."], "") if barred else NOTHING,
            )
        )
        if space in free:
            free.remove(space)
    return tuple(found)


def _prices(state: State, player: Player) -> Prices:
    return Prices(
        pray=actions.pray_gain(player),
        pray_units=player.total("pray", "free_units"),
        evolve={
            colour: {
                to: actions.evolve_cost(player, colour, to)
                for to in range(player.pyramids.get(colour, 0) + 1, places.TOP_LEVEL + 1)
            }
            for colour in actions.can_evolve(state, player)
        },
        recruit=tuple(
            actions.recruit_cost(player, n + 1) for n in range(troops.reserve(state, player.id))
        ),
        recruit_anywhere=bool(player.total("recruit", "into_any_own_troop")),
        teleport=actions.teleport_cost(player, None),
        movement=troops.capacity(player, None),
        di={id: prayer.price(player, card.cost) for id, card in data.interventions().items()},
    )


def tile_offers(state: State, player: Player) -> dict[str, TileOffer]:
    levels, free, found = market.reach(state, player.id), board.free(player), {}
    unused = state.unused
    if unused and unused.player == player.id and unused.space:
        free.append(board.as_coloured(player, unused.space))
    has_gold_buy = any("buy" in it.actions for it in data.effects(player.tiles, "gold"))
    in_play = state.options.in_play
    for tile in data.tiles().values():
        if tile.colour not in in_play or not market.copies(state, tile):
            continue
        cost = 0 if state.phase == "setup" else market.price(player, tile)
        gold_cost = market.price(player, tile, gold=True)
        why = market.obstacle(state, player, tile, levels)
        if state.phase == "setup" and tile.level > 1:
            why = "not_free", market.FREE_LEVEL
        spaces = () if why else tuple(market.spaces_for(state, player, tile, free))
        hindrance = _hindrance(player, tile, why, cost) if why or spaces else _SPACE_TAKEN
        gold_hindrance = NOTHING
        if has_gold_buy:
            gold_why = market.obstacle(state, player, tile, levels, gold=True)
            gold_hindrance = _hindrance(player, tile, gold_why, gold_cost)
        if not why and cost > player.prayer:
            why = (
                "too_costly",
                msg(
                    "It costs {cost}, and {name} has {n}.",
                    cost=cost,
                    name=player.name,
                    n=player.prayer,
                ),
            )
        code, blocked = why or ("", NOTHING)
        found[tile.id] = TileOffer(
            cost=cost,
            gold_cost=gold_cost,
            left=market.left(state, tile),
            spaces=cast(tuple[Space, ...], spaces),
            units=market.units_to_place(state, player.id, tile),
            code=code,
            blocked=blocked,
            hindrance=hindrance,
            gold_hindrance=gold_hindrance,
        )
    return found


_SPACE_TAKEN = msg("Its Buy space is taken")


def _hindrance(
    player: Player, tile: data.Tile, why: tuple[str, Message] | None, cost: int
) -> Message:
    match why:
        case None:
            return (
                plural(cost - player.prayer, "{n} Prayer short", "{n} Prayer short")
                if cost > player.prayer
                else NOTHING
            )
        case "tile_owned", _:
            return msg("You have one")
        case "tile_gone", _:
            return msg("Sold out")
        case "pyramid_too_low", _:
            return msg("Needs a level {n} Pyramid", n=tile.level)
        case "colour_bought", _:
            return msg("Bought {colour} today", colour=names.COLOURS[tile.colour])
        case _:
            return why[1]
