#!/usr/bin/env python3
"""bot.c in Python: it plays the very same game, through ctypes."""

from ctypes import CDLL, POINTER, Structure, create_string_buffer
from ctypes import c_bool, c_char, c_char_p, c_double, c_int, c_size_t
from ctypes import c_uint32, c_uint64, c_void_p
from typing import Any

SEED = 1
NOBODY, MOVES_MAX = -1, 32768


class Error(Structure):
    _fields_ = [("code", c_char * 32), ("message", c_char * 512),
                ("line", c_int), ("ply", c_int)]


library = CDLL("libwaggle.so.1")
Handle, Move, Moves = c_void_p, c_uint32, POINTER(c_uint32)


def bind(name: str, result: Any, *arguments: Any) -> Any:
    function = getattr(library, "waggle_" + name)
    function.restype, function.argtypes = result, arguments
    return function


def checked(name: str, result: Any, *arguments: Any) -> Any:
    """Binds a function whose last argument is an error, which is raised."""
    function = bind(name, result, *arguments, POINTER(Error))

    def call(*values: Any) -> Any:
        error = Error()
        answer = function(*values, error)
        if error.code:
            raise ValueError(error.code.decode(), error.message.decode())
        return answer
    return call


start = checked("start", Handle, c_char_p, c_int, c_char_p)
clone = checked("clone", Handle, Handle)
free = bind("free", None, Handle)
turn = bind("turn", c_int, Handle)
score = bind("score", c_int, Handle, c_int)
list_moves = checked("moves", c_int, Handle, c_int, Moves, c_int)
play = checked("play", c_bool, Handle, c_int, Move)
draw = checked("draw", c_int, Handle, c_uint64)
take_view = checked("view", c_bool, Handle, Handle, c_int)
sample = checked("sample", c_bool, Handle, Handle, c_uint64)
bot_new = checked("bot_new", Handle, c_char_p, c_uint64)
bot_free = bind("bot_free", None, Handle)
ask = checked("bot_choose", c_int, Handle, Handle, c_int, c_double, Moves)
write = checked("write", c_int, Handle, c_char_p, c_void_p, c_char_p, c_size_t)
room = (Move * MOVES_MAX)()


def choose(view: int, seat: int) -> int:
    def points_after(move: int) -> int:
        sample(guess, view, SEED)
        play(guess, seat, move)
        return int(score(guess, seat))

    guess = clone(view)
    moves: list[int] = room[:list_moves(view, seat, room, MOVES_MAX)]
    best = max(moves, key=points_after)
    free(guess)
    return best


def main() -> None:
    game = start(b"triominos", 2, b"target=50")
    view, rival, move = clone(game), bot_new(b"random", SEED), Move()
    while draw(game, SEED) >= 0 and (seat := turn(game)) != NOBODY:
        take_view(view, game, seat)
        if seat == 0:
            move.value = choose(view, seat)
        else:
            ask(rival, view, seat, 0, move)
        play(game, seat, move)
    record = create_string_buffer(write(game, b"pgn", None, None, 0) + 1)
    write(game, b"pgn", None, record, len(record))
    print(record.value.decode(), end="")
    bot_free(rival)
    free(view)
    free(game)


if __name__ == "__main__":
    main()
