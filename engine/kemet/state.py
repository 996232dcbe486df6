"""The stored state of a game: ids, numbers and the names that players typed."""

from typing import Literal

from pydantic import Field

from engine.game import Refused
from engine.kemet import data
from engine.kemet.commands import Details
from engine.kemet.data import Bonus, Colour, Role
from engine.kemet.options import Options, default_name
from engine.message import Message, listed, msg, verbatim
from engine.model import Frozen

TOKENS = 5
STARTING_PRAYER = 7
UNNOTED = "?"  # a token whose space was not entered
VEILED = "?"  # in an export, a card that was chosen in secret

Token = Literal["space", "gold"]  # "space" is a coloured or a silver token
Phase = Literal["setup", "day", "night"]
CombatStep = Literal["council", "confrontation", "loser", "winner", "over"]


class Player(Frozen):
    id: str
    given_name: str = ""
    shown_name: str = Field("", exclude=True)  # see `Kemet.named`
    prayer: int = STARTING_PRAYER
    combat_vp: int = 0
    divine_vp: int = 0
    veterans: int = 0
    pyramids: dict[Colour, int]  # in the order of the Buy spaces
    sites: dict[Colour, int]  # the number of each Pyramid's District
    tiles: tuple[str, ...] = ()
    # These last the Day.
    tokens_left: int = TOKENS
    spaces: tuple[str, ...] = ()
    silver_played: bool = False
    gold_played: bool = False
    bought: tuple[Colour, ...] = ()
    boosts: tuple[str, ...] = ()  # Divine Intervention cards, for the next Move
    # Combat cards. `face_down` and `given_up` are secret; None is a card that was never entered.
    face_up: tuple[str, ...] = ()
    face_down: tuple[str | None, ...] = ()
    given_up: tuple[str | None, ...] = ()

    def total(self, when: str, field: str, role: Role | None = None) -> int:
        return data.total(self.tiles, when, field, role)

    @property
    def name(self) -> Message:
        name = self.shown_name or self.given_name
        return verbatim(name) if name else default_name(self.id)

    @property
    def permanent_vp(self) -> int:
        return self.combat_vp + self.divine_vp

    @property
    def creatures(self) -> list[str]:
        return [creature for tile in self.tiles if (creature := data.tiles()[tile].creature)]


class Troop(Frozen):
    player: str
    place: str
    units: int
    creature: str | None = None


class Action(Frozen):
    """A token's action, to be resolved."""

    player: str
    kind: str
    space: str | None = None  # None: the gold token
    details: Details


class Side(Frozen):
    player: str
    units: int  # with Troops tracked, as they stood at the resolution
    creature: str | None = None
    own_city: bool = False
    bonus: Bonus = Bonus()
    tiles: tuple[str, ...] = ()  # those owned at the resolution, for showing its working
    # Secret until the reveal; `discard` for ever.
    card: str | None = None
    discard: str | None = None
    di: tuple[str, ...] = ()
    pay: tuple[str, ...] | None = None  # as marked so far, in order; None: all
    paid: tuple[str, ...] | None = None  # once declared
    given_up: int = 0
    prayer: int = 0  # gained less paid in this Combat, which Call off reverses


class Tally(Frozen):
    """One side's result."""

    force: int
    damage: int
    true_damage: int
    defence: int
    losses: int
    units_left: int
    vp: int
    veterans: int
    prayer: int


class Result(Frozen):
    winner: Role
    attacker: Tally
    defender: Tally

    def of(self, role: Role) -> Tally:
        return self.attacker if role == "attacker" else self.defender


class Combat(Frozen):
    number: int = 0  # in this game
    place: str | None
    step: CombatStep = "council"
    attacker: Side
    defender: Side
    result: Result | None = None
    stayed: str | None = None  # who keeps the space
    # By role: the working of a Combat that the first release resolved, which stored it as text.
    old_working: dict[str, dict[str, str]] | None = None

    def side(self, role: Role) -> Side:
        return self.attacker if role == "attacker" else self.defender

    def role_of(self, player: str) -> Role:
        if player not in (self.attacker.player, self.defender.player):
            raise Refused("not_in_combat", msg("That player is not in this Combat."))
        return "attacker" if player == self.attacker.player else "defender"


class Night(Frozen):
    done: tuple[str, ...] = ()  # the steps
    chosen: tuple[str, ...] = ()  # who has taken the present step's option
    positions: dict[str, int] = Field(default_factory=dict)  # in the new turn order


class Opening(Frozen):
    """The VP with which the present turn began."""

    permanent: dict[str, int]  # by player
    temporary: dict[str, str]  # the holder of each place that gave one
    vacated: dict[str, str] = Field(default_factory=dict)  # taken out of `temporary` in this turn


class State(Frozen):
    version: Literal[2] = 2
    options: Options
    phase: Phase = "setup"
    day: int = 0
    order: tuple[str, ...]
    current: str | None = None
    last: str | None = None  # who placed the last token
    opening: Opening | None = None
    players: dict[str, Player]
    holders: dict[str, str] = Field(default_factory=dict)  # by place, while Troops are not tracked
    troops: tuple[Troop, ...] = ()
    desert_names: dict[str, str] = Field(default_factory=dict)
    acting: bool = False  # the current player's token is down, and the turn is not finished
    to_play: tuple[Token, ...] = ()  # its tokens that have had no action yet
    # The turn waits for an attack's Combat, or for whatever the game's last token led to.
    awaited: Literal["attack", "last_token"] | None = None
    queue: tuple[Action, ...] = ()
    unused: Action | None = None  # the last token's, which can still be filled in
    clashes: tuple[tuple[str, str], ...] = ()  # Combats to come: the attacker and the place
    toll: int = 0  # paid on the way into the next of them
    combats: int = 0  # begun so far
    combat: Combat | None = None
    last_combat: Combat | None = None
    night: Night = Night()
    # At `score`: a Day has begun, and `order` is the last Day's until the table gives or keeps it.
    order_open: bool = False
    end_triggered_by: str | None = None
    # Under `summary`: each player who has begun a turn with 9 VP or more, and with how many.
    began_with: dict[str, int] = Field(default_factory=dict)
    withdrawn_trigger: str | None = None  # whose trigger a correction has withdrawn in this Day
    won_by: str | None = None  # at once, under the published rules
    stopped: Literal["last_day", "table"] | None = None

    @property
    def over(self) -> bool:
        return bool(self.won_by or self.stopped) and self.combat is None

    @property
    def tokens_left(self) -> int:
        return sum(player.tokens_left for player in self.players.values())

    @property
    def last_token_is_down(self) -> bool:
        """The game ends with this turn."""
        return self.acting and bool(self.end_triggered_by) and not self.tokens_left

    @property
    def has_economy(self) -> bool:
        return self.options.track != "score"

    @property
    def has_troops(self) -> bool:
        return self.options.track == "troops"

    def player(self, id: str) -> Player:
        if id not in self.players:
            ids = listed(self.players)
            raise Refused("no_player", msg("The players are {ids}.", ids=ids))
        return self.players[id]

    def name(self, id: str) -> Message:
        return self.players[id].name

    def person(self, id: str) -> str:
        """The name that the player gave, or none."""
        return self.players[id].shown_name or self.players[id].given_name


ROLES: tuple[Role, Role] = ("attacker", "defender")


def other(role: Role) -> Role:
    return "defender" if role == "attacker" else "attacker"
