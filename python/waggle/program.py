"""Makes a function a player for `exec:COMMAND`."""

from __future__ import annotations

import json
import sys
from contextlib import redirect_stdout
from dataclasses import dataclass, fields
from typing import Any, Callable


@dataclass(frozen=True)
class Question:
    """A line from Waggle. own-bots.md, in the manual, has each field."""

    game: str
    options: dict[str, str]
    seat: int
    must: bool
    ply: int
    scores: list[int]
    view: dict[str, Any]
    moves: list[dict[str, Any]]
    log: list[dict[str, Any]]
    fresh: bool
    seconds: float | None
    nodes: int | None
    depth: int | None


def run_bot(choose: Callable[[Question], str | None]) -> None:
    """Answers questions until they end. `choose` gives a move's text, or None
    to make none. What it prints goes to standard error."""
    for line in sys.stdin:
        asked = json.loads(line)
        known = [asked.get(field.name) for field in fields(Question)]
        with redirect_stdout(sys.stderr):
            move = choose(Question(*known))
        print(json.dumps({"move": move}), flush=True)
