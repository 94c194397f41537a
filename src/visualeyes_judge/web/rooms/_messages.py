"""The rooms' protocol. docs/http-api.md tells it in order, and /openapi.json is made from these types."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from visualeyes_judge import Game, engine

# Long enough for any first name, and short enough for a phone's scoreboard.
MAX_NAME_LENGTH = 20

# Over HTTP.


# Text with one category a line, or the list in a cards file.
Cards = str | list[list[str | engine.Side]]
# The list in a dice file.
Dice = list[list[str | dict[str, Any]]]


class NewRoom(Struct, frozen=True, forbid_unknown_fields=True):
    """What to start with. The host can change all but the dice in the waiting room.

    `cards` are played alone, unless `packs` names some to mix them with.
    """

    game: Game
    settings: engine.Settings | None = None
    cards: Cards | None = None
    packs: list[str] | None = None
    dice: Dice | None = None


class NewCards(Struct, frozen=True, forbid_unknown_fields=True):
    """The host's choice of cards, with the tokens of their `Hello`. What is left out stays as it is."""

    cards: Cards | None = None
    packs: list[str] | None = None
    seat_token: str | None = None
    host_token: str | None = None


class Pack(Struct, frozen=True):
    """A pack of cards that the server has, and whether this room plays with it."""

    name: str
    title: str
    chosen: bool


class Deck(Struct, frozen=True):
    """A room's cards. `own` counts the table's own categories, which stay secret until they are dealt."""

    packs: list[Pack]
    own: int


class RoomMade(Struct, frozen=True):
    """`host_token` is the key to the host's powers. It comes with no seat."""

    code: str
    host_token: str


class RoomSummary(Struct, frozen=True):
    """What a friend sees before joining. `join_url` is the address to pass on."""

    code: str
    game: Game
    phase: engine.Phase
    players: list[str]
    join_url: str


class NewSeat(Struct, frozen=True, forbid_unknown_fields=True):
    """The name to play under. If it is in use, it gets a number, or with `unique` is refused."""

    name: str
    unique: bool = False


class NewSeatRequest(Struct, frozen=True, forbid_unknown_fields=True):
    """The name of the player whose seat is asked for."""

    name: str


class SeatTaken(Struct, frozen=True):
    """`player` is the id in views and events. `seat_token` is the key to that seat.

    `name` is what the table calls the player, such as "Bo (2)".
    """

    player: str
    seat_token: str
    name: str


# Over the socket, from a client.


class _Tagged(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, tag=True):
    """In JSON a message carries its class name as "type"."""


class Hello(_Tagged, frozen=True):
    """The first message. With neither token, the client is a screen that watches."""

    seat_token: str | None = None
    host_token: str | None = None


class _Answered(_Tagged, frozen=True, kw_only=True):
    ref: Annotated[str, Meta(max_length=100)] | None = None


class Act(_Answered, frozen=True):
    """Play one of the engine's `Action`s from this client's seat.

    Given `game_number` and `round`, it is refused in any other round, however late it arrives.
    """

    action: dict[str, Any]
    game_number: int | None = None
    round: int | None = None


class Host(_Answered, frozen=True):
    """Host: play one of the engine's `HostAction`s, other than `Join`."""

    action: dict[str, Any]


class AddBot(_Answered, frozen=True):
    """Host: seat a bot."""

    skill: Annotated[float, Meta(ge=0, le=1)] = 0.5


class NewGame(_Answered, frozen=True):
    """Host: before or after a game, open a new waiting room with the same players."""

    game: Game | None = None


class Lock(_Answered, frozen=True):
    """Host: seat nobody new, or open the room again."""

    locked: bool = True


class MakeHost(_Answered, frozen=True):
    """Host: give the host's powers away, to a person who is there."""

    player: str


class AnswerSeatRequest(_Answered, frozen=True):
    """Host, or any seated person if the seat is the host's: give the seat to whoever asked, or refuse."""

    number: int
    yes: bool


class Ping(_Answered, frozen=True):
    """Ask for the server's time."""


Command = Act | Host | AddBot | NewGame | Lock | MakeHost | AnswerSeatRequest
ClientMessage = Hello | Command | Ping

# Over the socket, from the server.


class Told(Struct, frozen=True):
    """An event, and the sentence that tells it, which is empty for a minor one."""

    event: engine.Event
    text: str


class SeatRequest(Struct, frozen=True):
    """Somebody says that they are `player`, and asks for that seat."""

    number: int
    player: str


class RoomInfo(Struct, frozen=True):
    """`game_number` rises with each `NewGame` or change of cards.

    `online` has the players with an open socket. `host` is the player who hosts, if the host has a seat.
    """

    code: str
    game_number: int
    bots: list[str]
    online: list[str]
    host: str | None
    locked: bool
    seat_requests: list[SeatRequest]
    deck: Deck


class RoomState(_Tagged, frozen=True, tag="State"):
    """All that this client may see. `events` are those since its last `State`.

    `asks_for` is the seat that this client has asked for, until that is answered.
    """

    now: float
    is_host: bool
    room: RoomInfo
    view: engine.View
    events: list[Told]
    last_round: engine.RoundSummary | None
    asks_for: str | None


class Ok(_Tagged, frozen=True):
    """The message with this `ref` has been played and saved. `now` is the server's time."""

    ref: str | None
    now: float


class Refused(_Tagged, frozen=True):
    """The message with this `ref` was turned down."""

    ref: str | None
    code: str
    message: str


ServerMessage = RoomState | Ok | Refused
