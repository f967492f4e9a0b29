"""The games, and their options."""

from __future__ import annotations

from dataclasses import dataclass

from ._library import CGameInfo, CLadderInfo, COptionInfo, call, decode


@dataclass(frozen=True)
class OptionInfo:
    key: str
    default: str
    values: str
    help: str


@dataclass(frozen=True)
class LadderInfo:
    """The scale on which a game's bots are rated."""

    lowest: int
    top: int
    levels: tuple[int, ...]  # the ratings of "bot:1" to "bot:5"
    luck: bool  # the draw decides so many games that the scale is short


@dataclass(frozen=True)
class GameInfo:
    name: str
    title: str
    summary: str
    notation: str
    min_seats: int
    max_seats: int
    options: tuple[OptionInfo, ...]
    ladder: LadderInfo | None  # None for a game without rivals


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


def _ladder(name: bytes) -> LadderInfo | None:
    info = CLadderInfo()
    if not call("ladder_info", name, info):
        return None
    return LadderInfo(info.lowest, info.top, tuple(info.levels), info.luck)


def games() -> list[GameInfo]:
    found: list[GameInfo] = []
    info = CGameInfo()
    while call("game_info", len(found), info):
        found.append(GameInfo(
            decode(info.name), decode(info.title), decode(info.summary),
            decode(info.notation), info.min_seats, info.max_seats,
            _options(info.name), _ladder(info.name)))
    return found
