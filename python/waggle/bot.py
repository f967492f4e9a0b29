"""The built-in players."""

from __future__ import annotations

from ctypes import c_uint32
from threading import Lock

from ._library import Handle, Move, call
from .game import Game


class Bot:
    """Keep one from move to move, as it keeps its plans and tables."""

    def __init__(self, player: str = "bot:5", seed: int = 0):
        """The player is as on the command line, such as "rated:900"."""
        self._handle = Handle(call("bot_new", player, seed), "bot_free")
        self._lock = Lock()

    def choose(self, game: Game, seat: int | None = None,
               seconds: float = 0) -> Move | None:
        """Chooses from what the seat can see; by default, the seat on turn.
        None if it has no move, or need not move and would rather not. With 0
        seconds there is no time limit, and a seed repeats its play."""
        # Other threads run meanwhile, and may change the caller's game.
        game = game.clone()
        seat = game.turn if seat is None else seat
        if seat is None:
            return None
        move = c_uint32()
        with self._lock:
            chosen = call("bot_choose", self._handle, game._handle, seat,
                          float(seconds), move)
        return Move(move.value) if chosen else None
