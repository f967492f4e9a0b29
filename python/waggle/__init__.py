"""The rules, bots and records of Hive, Tri-Ominos, Honeycombs and
Radioactive Bees. Seats count from 0, and nothing needs freeing."""

from ._library import Error, IllegalMove, Move, RecordError
from .bot import Bot
from .catalog import GameInfo, LadderInfo, OptionInfo, games, version
from .game import BAG, CLOCK, Game, Ply
from .program import Question, run_bot
from .reader import Reader

__all__ = [
    "BAG", "CLOCK", "Bot", "Error", "Game", "GameInfo", "IllegalMove",
    "LadderInfo", "Move", "OptionInfo", "Ply", "Question", "Reader",
    "RecordError", "games", "run_bot", "version",
]
