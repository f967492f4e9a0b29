"""The games, and their options."""

from __future__ import annotations

from dataclasses import dataclass

from ._library import CGameInfo, COptionInfo, call, decode


@dataclass(frozen=True)
class OptionInfo:
    key: str
    default: str
    values: str
    help: str


@dataclass(frozen=True)
class GameInfo:
    name: str
    title: str
    summary: str
    notation: str
    min_seats: int
    max_seats: int
    options: tuple[OptionInfo, ...]


def version() -> str:
    """The library's, such as "1.0.0"."""
    return decode(call("version"))


def _options(name: bytes) -> tuple[OptionInfo, ...]:
    found: list[OptionInfo] = []
    info = COptionInfo()
    while call("option_info", name, len(found), info):
        texts = info.key, info.default_value, info.values, info.help
        found.append(OptionInfo(*map(decode, texts)))
    return tuple(found)


def games() -> list[GameInfo]:
    found: list[GameInfo] = []
    info = CGameInfo()
    while call("game_info", len(found), info):
        found.append(GameInfo(
            decode(info.name), decode(info.title), decode(info.summary),
            decode(info.notation), info.min_seats, info.max_seats,
            _options(info.name)))
    return found
