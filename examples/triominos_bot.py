"""waggle match triominos 'exec:python3 triominos_bot.py' random"""
from typing import Any

import waggle


def choose(question: waggle.Question) -> str:
    hand = "".join(question.view["hands"][question.seat]["tiles"])

    def worth(move: dict[str, Any]) -> float:
        """Points now, and a little for shedding numbers that we have often."""
        if "tile" not in move:
            return -1
        shed = sum(hand.count(number) for number in move["tile"])
        return float(sum(map(int, move["tile"])) + move["bonus"] + shed / 10)

    return str(max(question.moves, key=worth)["text"])


waggle.run_bot(choose)
