"""The start of a Combat, and the choice of cards: steps 1 and 2, up to the reveal."""

from collections import Counter

from engine.game import Refused
from engine.kemet import creatures, data, names, places, prayer, troops
from engine.kemet.combat import declaration, hand
from engine.kemet.commands import CancelCombat, ChooseCards, EnterCards, SetSide, StartCombat
from engine.kemet.data import Bonus, Role
from engine.kemet.play import Play
from engine.kemet.state import ROLES, Combat, Side, State, other
from engine.message import msg

_RESOLVED = msg("The Combat is resolved. Undo goes back.")


def start_combat(play: Play, command: StartCombat) -> None:
    state = play.state
    play.check_no_combat()
    if state.player(command.attacker) is state.player(command.defender):
        raise Refused("same_player", msg("A Combat needs two players."))
    if state.phase == "setup" or state.night.done:
        play.protest("not_day", msg("Combats are fought by Day."))
    if command.attacker == state.current:
        play.set(awaited=None)
    if state.has_troops:
        _attack_in_place(play, command)
        return
    sides = (
        Side(
            player=command.attacker,
            units=command.attacker_units,
            creature=command.attacker_creature,
        ),
        Side(
            player=command.defender,
            units=command.defender_units,
            creature=command.defender_creature,
        ),
    )
    for side in sides:
        _check_side(play, side)
    troops.pay_toll(play, command.attacker, command.defender_creature)
    _open(play, command.place, *sides)


def _attack_in_place(play: Play, command: StartCombat) -> None:
    sides = (command.attacker, command.defender)
    if not command.place or not all(troops.at(play.state, id, command.place) for id in sides):
        raise Refused(
            "troops_tracked", msg("Move the attacking Troop, and the Combat starts by itself.")
        )
    guard = troops.at(play.state, command.defender, command.place)
    troops.pay_toll(play, command.attacker, guard.creature if guard else None)
    _open(play, command.place, *(Side(player=id, units=0) for id in sides))


def _check_side(play: Play, side: Side) -> None:
    state = play.state
    if not state.has_economy:
        return
    player = state.players[side.player]
    if side.units > troops.limit(player):
        units = names.units(troops.limit(player))
        play.protest(
            "troop_limit", msg("{name}'s Troop has at most {units}.", name=player.name, units=units)
        )
    if side.creature:
        creatures.check_owned(state, side.player, side.creature)


def open_next(play: Play) -> None:
    (id, place), *rest = play.state.clashes
    play.set(clashes=tuple(rest))
    if (guard := troops.opponent_at(play.state, id, place)) and troops.at(play.state, id, place):
        _open(play, place, Side(player=id, units=0), Side(player=guard.player, units=0))


def _open(play: Play, place_id: str | None, attacker: Side, defender: Side) -> None:
    state = play.state
    place = places.find(state, place_id) if place_id else None
    attacker, defender = (
        side.but(own_city=bool(place and place.owner == side.player))
        for side in (attacker, defender)
    )
    combat = Combat(number=state.combats + 1, place=place_id, attacker=attacker, defender=defender)
    play.set(combat=combat, combats=combat.number, last_combat=None)
    player = state.players[attacker.player]
    name, foe = player.name, state.name(defender.player)
    if place:
        play.say(
            msg(
                "{attacker} attacks {defender} in {place}.",
                attacker=name,
                defender=foe,
                place=place.name,
            )
        )
    else:
        play.say(msg("{attacker} attacks {defender}.", attacker=name, defender=foe))
    gained = 0
    if points := player.total("war_council_start", "pp", "attacker"):
        gained = prayer.gain(
            play, player.id, points, msg("{name}'s Dedication to Battle", name=name)
        )
    play.set_side("attacker", prayer=gained - state.toll)
    play.set(toll=0)
    if player.total("war_council_start", "draw_di", "attacker"):
        play.say(msg("{name} draws a Divine Intervention card.", name=name), "reminder")


def standing(state: State, combat: Combat, role: Role) -> Side:
    """The side, with the Units and Creature that it has now."""
    side = combat.side(role)
    if not state.has_troops or combat.result:
        return side
    troop = troops.at(state, side.player, combat.place or "")
    return side.but(units=troop.units if troop else 0, creature=troop.creature if troop else None)


def is_spy(state: State, combat: Combat, role: Role) -> bool:
    player = state.players[combat.side(role).player]
    return bool(player.total("war_council", "sees_opposing_card"))


def check_no_new_spy(before: State, after: State) -> None:
    """Refuse a new Spy once the opponent has chosen: add, look and undo would reveal the card."""
    if (combat := before.combat) and combat.step == "council":
        for role in ROLES:
            new = is_spy(after, combat, role) and not is_spy(before, combat, role)
            if new and combat.side(other(role)).card:
                raise Refused(
                    "cards_chosen", msg("A card is chosen. Add the Spy after the reveal.")
                )


def set_side(play: Play, command: SetSide) -> None:
    state, combat = play.state, play.combat
    role = combat.role_of(command.player)
    side = combat.side(role)
    if combat.result:
        raise Refused("resolved", _RESOLVED)
    if state.has_troops and (command.units is not None or command.creature):
        raise Refused("troops_tracked", msg("The Troops are tracked: correct the Troop."))
    side = side.but(**command.model_dump(include={"units", "own_city"}, exclude_none=True))
    if command.creature:
        side = side.but(creature=None if command.creature == "none" else command.creature)
    if command.bonus:
        side = side.but(bonus=Bonus(**command.bonus.model_dump()))
    if command.di is not None:
        if side.discard or side.paid is not None:
            raise Refused("cards_chosen", msg("Those cards are settled."))
        # Copies are not counted here: that refusal would tell whoever scans what is hidden.
        _check_kinds(play, command.di)
        side = declaration.with_cards(side, command.di)
        play.secret_of = side.player if combat.step == "council" else None
    marks = command.pay is not None or command.given_up is not None
    if marks:
        side = declaration.marked(state, combat, side, command.pay, command.given_up)
    _check_side(play, side)
    play.set_combat(**{role: side})
    name = state.name(side.player)
    if marks:
        play.say(declaration.announcement(state, side))
    elif command.di is None or play.secret_of:
        play.say(msg("{name}'s side of the Combat is amended.", name=name))
    else:
        cards = names.interventions(side.di) or msg("no cards")
        play.say(msg("{name}'s side of the Combat is amended: {cards}.", name=name, cards=cards))


def hideable(rules: str) -> list[str]:
    """The Divine Intervention cards that may go behind a Combat card, with Day cards last."""
    cards = data.interventions().values()
    day_cards = [it.id for it in cards if it.timing != "combat" and rules == "summary"]
    return [it.id for it in cards if it.timing == "combat"] + day_cards


def _check_kinds(play: Play, di: tuple[str, ...]) -> None:
    if not set(di) <= set(hideable(play.state.options.rules)):
        raise Refused("day_card", msg("Under these rules only Combat cards can be hidden."))


def _check_hidden(play: Play, di: tuple[str, ...]) -> None:
    """These refusals name no card, as others may see them."""
    _check_kinds(play, di)
    if any(copies > data.interventions()[card].count for card, copies in Counter(di).items()):
        raise Refused("too_many", msg("The deck does not hold that many of one card."))


def choose_cards(play: Play, command: ChooseCards) -> None:
    hand.check_seat(play, command.player)
    state, combat = play.state, play.combat
    role, player = combat.role_of(command.player), state.players[command.player]
    _check_council(combat)
    if is_spy(state, combat, role) and not combat.side(other(role)).card:
        raise Refused(
            "spy_waits", msg("With the Spy you choose second, once you have seen their card.")
        )
    if is_spy(state, combat, other(role)) and combat.side(role).card:
        raise Refused("cards_chosen", msg("The Spy has seen your card, so it stands."))
    held = hand.cards(player)
    if command.card == command.discard or not {command.card, command.discard} <= {*held}:
        raise Refused("not_in_hand", msg("Choose two different cards from your hand."))
    _check_hidden(play, command.di)
    cost = sum(prayer.price(player, data.interventions()[card].cost) for card in command.di)
    if state.options.rules == "2021" and state.has_economy and cost > player.prayer:
        raise Refused(
            "too_costly", msg("Under these rules you must be able to pay for all that you hide.")
        )
    play.set_side(role, card=command.card, discard=command.discard, di=command.di)
    play.say(msg("{name} has chosen.", name=player.name))
    _after_choice(play, role)


def enter_cards(play: Play, command: EnterCards) -> None:
    state, combat = play.state, play.combat
    role, player = combat.role_of(command.player), state.players[command.player]
    _check_council(combat)
    if combat.side(role).discard:
        raise Refused("cards_chosen", msg("{name} has chosen on their phone.", name=player.name))
    special = data.combat_cards()[command.card].tile
    if command.card not in hand.unseen(player) and (state.has_economy or not special):
        play.protest(
            "not_in_hand", msg("By our count that card is not in {name}'s hand.", name=player.name)
        )
    _check_hidden(play, command.di)
    play.secret_of = player.id
    play.set_side(role, card=command.card, di=command.di or combat.side(role).di)
    play.say(msg("{name}'s card is in.", name=player.name))
    _after_choice(play, role)


def _check_council(combat: Combat) -> None:
    if combat.step != "council":
        raise Refused("revealed", msg("The cards are revealed."))


def _after_choice(play: Play, role: Role) -> None:
    state, combat = play.state, play.combat
    side, foe = combat.side(role), combat.side(other(role))
    if not foe.card:
        if is_spy(state, combat, other(role)):
            play.reveals = True
            play.say(
                msg("Your Spy sees {name}'s card.", name=state.name(side.player)),
                audience=foe.player,
            )
        return
    play.reveals = bool(side.discard or foe.discard)
    if not side.discard:
        play.secret_of = None
    play.set_combat(step="confrontation")
    for each in map(combat.side, ROLES):
        name, card = state.name(each.player), data.combat_cards()[each.card or ""].label
        if hidden := names.interventions(each.di):
            play.say(
                msg("{name} reveals [{card}], with {cards}.", name=name, card=card, cards=hidden)
            )
        else:
            play.say(msg("{name} reveals [{card}].", name=name, card=card))


def cancel_combat(play: Play, _: CancelCombat) -> None:
    combat = play.combat
    if combat.result:
        raise Refused("resolved", _RESOLVED)
    play.set(combat=None)
    play.say(msg("The Combat is called off."))
    if play.state.last_token_is_down:  # the game waits, so that the Combat can be started again
        play.set(awaited="last_token")
    attacker = play.state.players[combat.attacker.player]
    if attacker.total("war_council_start", "draw_di", "attacker"):
        play.say(
            msg("{name} returns the card that was drawn for it.", name=attacker.name), "reminder"
        )
    for side in map(combat.side, ROLES):
        player = play.state.players[side.player]
        if side.prayer < 0:
            prayer.gain(play, player.id, -side.prayer, msg("{name} is paid back", name=player.name))
        elif side.prayer:
            if play.state.has_economy:
                play.set_player(player.id, prayer=max(0, player.prayer - side.prayer))
            points = names.prayer_points(side.prayer)
            play.say(msg("{name} gives back {points}.", name=player.name, points=points))
