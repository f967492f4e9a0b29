"""Loads libwaggle, declares waggle.h, and turns its errors into exceptions."""

from __future__ import annotations

import operator
import os
import weakref
from ctypes import CDLL, POINTER, PyDLL, Structure, create_string_buffer
from ctypes import c_bool, c_char, c_char_p, c_double, c_int, c_size_t
from ctypes import c_uint, c_uint32, c_uint64, c_void_p
from pathlib import Path
from typing import Any, NewType, NoReturn

SONAME = "libwaggle.so.1"
NOBODY = -1

# It means something only in its position and in this version. Store its text.
Move = NewType("Move", int)


class Error(ValueError):
    """What the library refused. `code` never changes, such as "one-hive".
    `line` and `ply` are the place in a record, from 1; or 0."""

    def __init__(self, code: str, message: str, line: int = 0, ply: int = 0):
        super().__init__(code, message, line, ply)
        self.code, self.message, self.line, self.ply = code, message, line, ply

    def __str__(self) -> str:
        place = f"line {self.line}: " if self.line else ""
        return f"{place}{self.message} ({self.code})"


class IllegalMove(Error):
    """A move that cannot be played here. The game is unchanged."""


class RecordError(Error):
    """A record that cannot be read. The reader can go on to the next."""


class CError(Structure):
    _fields_ = [("code", c_char * 32), ("message", c_char * 512),
                ("line", c_int), ("ply", c_int)]

    def exception(self, kind: type[Error]) -> Error:
        return kind(decode(self.code), decode(self.message), self.line,
                    self.ply)


class CGameInfo(Structure):
    _fields_ = [("name", c_char_p), ("title", c_char_p), ("summary", c_char_p),
                ("notation", c_char_p), ("min_seats", c_int),
                ("max_seats", c_int)]


class COptionInfo(Structure):
    _fields_ = [("key", c_char_p), ("default_value", c_char_p),
                ("values", c_char_p), ("help", c_char_p)]


class CLadderInfo(Structure):
    _fields_ = [("lowest", c_int), ("top", c_int), ("levels", c_int * 5),
                ("luck", c_bool)]


HANDLE, TEXT, MOVE = c_void_p, c_char_p, c_uint32
MOVES, ERROR = POINTER(MOVE), POINTER(CError)

# Each function's result, and then its arguments.
SIGNATURES: dict[str, tuple[Any, ...]] = {
    "version": (TEXT,),
    "game_info": (c_bool, c_int, POINTER(CGameInfo)),
    "option_info": (c_bool, TEXT, c_int, POINTER(COptionInfo)),
    "start": (HANDLE, TEXT, c_int, TEXT, ERROR),
    "clone": (HANDLE, HANDLE, ERROR),
    "free": (None, HANDLE),
    "copy": (c_bool, HANDLE, HANDLE, ERROR),
    "name": (TEXT, HANDLE),
    "seats": (c_int, HANDLE),
    "option": (TEXT, HANDLE, TEXT),
    "must": (c_uint, HANDLE),
    "may": (c_uint, HANDLE),
    "turn": (c_int, HANDLE),
    "moves": (c_int, HANDLE, c_int, MOVES, c_int, ERROR),
    "play": (c_bool, HANDLE, c_int, MOVE, ERROR),
    "play_text": (c_bool, HANDLE, c_int, TEXT, ERROR),
    "parse_move": (c_bool, HANDLE, c_int, TEXT, MOVES, ERROR),
    "format_move": (c_int, HANDLE, c_int, MOVE, TEXT, c_size_t, ERROR),
    "draw": (c_int, HANDLE, c_uint64, ERROR),
    "score": (c_int, HANDLE, c_int),
    "winners": (c_uint, HANDLE),
    "plies": (c_int, HANDLE),
    "ply": (c_bool, HANDLE, c_int, POINTER(c_int), MOVES, ERROR),
    "rewind": (c_bool, HANDLE, c_int, ERROR),
    "view": (c_bool, HANDLE, HANDLE, c_int, ERROR),
    "sample": (c_bool, HANDLE, HANDLE, c_uint64, ERROR),
    "json": (c_int, HANDLE, c_int, TEXT, c_size_t, ERROR),
    "picture": (c_int, HANDLE, c_int, TEXT, c_size_t, ERROR),
    "ladder_info": (c_bool, TEXT, POINTER(CLadderInfo)),
    "bot_new": (HANDLE, TEXT, c_uint64, ERROR),
    "bot_free": (None, HANDLE),
    "bot_choose": (c_int, HANDLE, HANDLE, c_int, c_double, MOVES, ERROR),
    "reader_open": (HANDLE, TEXT, ERROR),
    "reader_new": (HANDLE, c_void_p, c_size_t, ERROR),
    "reader_free": (None, HANDLE),
    "reader_set_encoding": (c_bool, HANDLE, TEXT, ERROR),
    "read": (c_int, HANDLE, POINTER(HANDLE), ERROR),
    "reader_tag": (TEXT, HANDLE, TEXT),
    "reader_warning": (c_bool, HANDLE, c_int, ERROR),
    "write": (c_int, HANDLE, TEXT, POINTER(TEXT), TEXT, c_size_t, ERROR),
}

# These may take long, so they let other threads run, and their callers lock.
# The rest keep the interpreter's lock, so no two threads change one game.
SLOW = ("bot_choose", "read", "reader_open")

RANGES: dict[Any, range] = {c_int: range(-2**31, 2**31), MOVE: range(2**32),
                            c_uint64: range(2**64)}


def find_library() -> str:
    """The library of the same wheel, checkout or tarball, or the system's."""
    package = Path(__file__).resolve().parent
    folder = package
    if not (package / SONAME).exists():
        if package.parent.name == "python":
            folder = package.parents[1] / "build"
        elif package.parent.name == "dist-packages":
            folder = package.parents[2]
    found = str(folder / SONAME) if (folder / SONAME).exists() else SONAME
    return os.environ.get("WAGGLE_LIBRARY") or found


def load() -> dict[str, Any]:
    path = find_library()
    try:
        quick, slow = PyDLL(path), CDLL(path)
        functions = {name: getattr(slow if name in SLOW else quick,
                                   "waggle_" + name) for name in SIGNATURES}
    except (OSError, AttributeError) as error:
        raise ImportError(f"{error}. Build or install this version of Waggle, "
                          "or name its library in WAGGLE_LIBRARY.") from error
    for name, (result, *arguments) in SIGNATURES.items():
        functions[name].restype, functions[name].argtypes = result, arguments
    return functions


FUNCTIONS = load()


def decode(text: bytes) -> str:
    return text.decode(errors="replace")


def encode(text: str | bytes) -> bytes:
    """C would stop at a zero, and take the start for the whole."""
    data = text.encode() if isinstance(text, str) else text
    if not isinstance(data, bytes):
        raise TypeError(f"expected a string, not {type(text).__name__}")
    if b"\0" in data:
        raise Error("bad-argument", "a text cannot hold a zero byte")
    return data


def convert(value: Any, kind: Any) -> Any:
    """ctypes would wrap a number round, or take it for an address."""
    if kind is TEXT and not hasattr(value, "raw"):
        return encode(value)
    if kind in RANGES:
        value = operator.index(value)
        if value not in RANGES[kind]:
            raise Error("bad-argument", f"{value} is out of range")
    return value


def call(name: str, *values: Any, raises: type[Error] = Error) -> Any:
    """Calls waggle_NAME. A last argument that is left out is its error."""
    function = FUNCTIONS[name]
    arguments = list(map(convert, values, function.argtypes))
    if len(values) == len(function.argtypes):
        return function(*arguments)
    error = CError()
    result = function(*arguments, error)
    if error.code == b"out-of-memory":
        raise MemoryError
    if error.code:
        raise error.exception(raises)
    return result


def call_for_text(name: str, *values: Any, raises: type[Error] = Error) -> str:
    size = 1024
    while True:
        room = create_string_buffer(size)
        length = call(name, *values, room, size, raises=raises)
        if length < size:
            return decode(room.value)
        size = length + 1


class Handle:
    """Owns an object of the library, and frees it when it is collected."""

    def __init__(self, address: int | None, free: str):
        self._as_parameter_ = c_void_p(address)
        finalizer = weakref.finalize(self, FUNCTIONS[free], address)
        # A daemon thread may still be using it at exit.
        finalizer.atexit = False

    def __reduce__(self) -> NoReturn:
        raise TypeError("this cannot be pickled; send a game as its record")
