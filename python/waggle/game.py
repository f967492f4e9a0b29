"""A game, a seat's view of one, or a sample that could lie behind a view."""

from __future__ import annotations

import json
from ctypes import c_char_p, c_int, c_uint32
from typing import Any, Final, Mapping, NamedTuple, cast

from ._library import NOBODY, Handle, IllegalMove, Move
from ._library import call, call_for_text, decode, encode

BAG: Final = 4
CLOCK: Final = 5


class Ply(NamedTuple):
    actor: int
    move: Move


def _members(bits: int) -> list[int]:
    return [actor for actor in range(CLOCK + 1) if bits >> actor & 1]


def _or_nobody(actor: int | None) -> int:
    return NOBODY if actor is None else actor


class Game:
    """An actor is a seat from 0, BAG or CLOCK. Where one may be left out, it
    is the one that a text names, or else `turn`."""

    def __init__(self, name: str, seats: int = 2, options: str = ""):
        """The options are as in "rules=european target=200"."""
        self._handle = Handle(call("start", name, seats, options), "free")

    @classmethod
    def _adopt(cls, address: int | None) -> Game:
        game = cls.__new__(cls)
        game._handle = Handle(address, "free")
        return game

    def __repr__(self) -> str:
        return f"<waggle.Game {self.name} for {self.seats}>"

    def clone(self) -> Game:
        return self._adopt(call("clone", self._handle))

    def __copy__(self) -> Game:
        return self.clone()

    def __deepcopy__(self, memo: object) -> Game:
        return self.clone()

    def copy_from(self, other: Game) -> None:
        """Becomes a clone of `other`, in the memory that it has."""
        call("copy", self._handle, other._handle)

    @property
    def name(self) -> str:
        return decode(call("name", self._handle))

    @property
    def seats(self) -> int:
        return int(call("seats", self._handle))

    def option(self, key: str) -> str | None:
        """None for a key that the game lacks."""
        value = call("option", self._handle, key)
        return None if value is None else decode(value)

    @property
    def must(self) -> list[int]:
        """The actors that the game waits for."""
        return _members(call("must", self._handle))

    @property
    def may(self) -> list[int]:
        """The actors that may also act."""
        return _members(call("may", self._handle))

    @property
    def turn(self) -> int | None:
        """The first actor that must act, or else may. None once it is over."""
        actor: int = call("turn", self._handle)
        return None if actor == NOBODY else actor

    @property
    def over(self) -> bool:
        return self.turn is None

    def _actor(self, actor: int | None) -> int:
        return _or_nobody(self.turn) if actor is None else actor

    def moves(self, actor: int | None = None) -> list[Move]:
        """The race and the puzzle leave out places that touch no tile."""
        if actor is None and self.over:
            return []
        actor, size = self._actor(actor), 256
        while True:
            room = (c_uint32 * size)()
            count = call("moves", self._handle, actor, room, size)
            if count <= size:
                return cast("list[Move]", room[:count])
            size = count

    def play(self, move: Move | str, actor: int | None = None) -> None:
        """Raises IllegalMove. A text must name its actor, as in "p2 pass",
        or come with one, if several can act."""
        if isinstance(move, str):
            call("play_text", self._handle, _or_nobody(actor), move,
                 raises=IllegalMove)
        else:
            call("play", self._handle, self._actor(actor), move,
                 raises=IllegalMove)

    def parse_move(self, text: str, actor: int | None = None) -> Move:
        move = c_uint32()
        call("parse_move", self._handle, _or_nobody(actor), text, move,
             raises=IllegalMove)
        return Move(move.value)

    def format_move(self, move: Move, actor: int | None = None) -> str:
        """A legal move's text, without its actor."""
        return call_for_text("format_move", self._handle, self._actor(actor),
                             move, raises=IllegalMove)

    def draw(self, seed: int) -> int:
        """Plays all the draws that are due, and gives their number. One seed
        serves for a whole game."""
        return int(call("draw", self._handle, seed))

    @property
    def scores(self) -> list[int]:
        return [call("score", self._handle, s) for s in range(self.seats)]

    @property
    def winners(self) -> list[int]:
        """Several for a draw, and none until the game is over."""
        return _members(call("winners", self._handle))

    @property
    def plies(self) -> int:
        return int(call("plies", self._handle))

    def ply(self, index: int) -> Ply:
        actor, move = c_int(), c_uint32()
        call("ply", self._handle, index, actor, move)
        return Ply(actor.value, Move(move.value))

    def history(self) -> list[Ply]:
        """Every ply, the bag's and the clock's included."""
        return [self.ply(index) for index in range(self.plies)]

    def rewind(self, plies: int) -> None:
        """Takes back all but the first `plies`."""
        call("rewind", self._handle, plies)

    def view(self, seat: int | None, into: Game | None = None) -> Game:
        """What a seat knows, or with None a spectator. It cannot be played
        on. A search saves time by giving a game to overwrite."""
        view = into or self.clone()
        call("view", view._handle, self._handle, _or_nobody(seat))
        return view

    def sample(self, seed: int, into: Game | None = None) -> Game:
        """A game that could lie behind this view."""
        sample = into or self.clone()
        call("sample", sample._handle, self._handle, seed)
        return sample

    def json(self, seat: int | None = None) -> dict[str, Any]:
        """The server's view for a seat, or with None a spectator."""
        return dict(json.loads(
            call_for_text("json", self._handle, _or_nobody(seat))))

    def picture(self, seat: int | None = None) -> str:
        """The terminal's picture for a seat, or with None a spectator."""
        return call_for_text("picture", self._handle, _or_nobody(seat))

    def write(self, format: str = "pgn",
              tags: Mapping[str, str] | None = None) -> str:
        """A record as "pgn"; or for Hive "uhp", or its position as "hop"."""
        words = [encode(word) for tag in (tags or {}).items() for word in tag]
        return call_for_text("write", self._handle, format,
                             (c_char_p * (len(words) + 1))(*words))
