"""The Python package, against the header and the built library."""

import copy
import gc
import pickle
import re
import tempfile
import unittest
from ctypes import POINTER, c_bool, c_char_p, c_double, c_int, c_size_t
from ctypes import c_uint, c_uint32, c_uint64, c_void_p
from pathlib import Path
from typing import Any, Callable
from unittest import mock

import waggle
from waggle import BAG, CLOCK, Bot, Game, Reader, _library

ROOT = Path(__file__).resolve().parents[2]
C_TYPES: dict[str, Any] = {
    "void": None, "bool": c_bool, "int": c_int, "unsigned": c_uint,
    "double": c_double, "size_t": c_size_t, "uint64_t": c_uint64,
    "WaggleMove": c_uint32, "char*": c_char_p, "void*": c_void_p,
    "WaggleGame*": c_void_p, "WaggleBot*": c_void_p, "WaggleReader*": c_void_p,
    "WaggleError": _library.CError, "WaggleGameInfo": _library.CGameInfo,
    "WaggleOptionInfo": _library.COptionInfo,
    "WaggleLadderInfo": _library.CLadderInfo,
}


def c_type(text: str) -> Any:
    text = re.sub(r"const|\s", "", text)
    return C_TYPES[text] if text in C_TYPES else POINTER(c_type(text[:-1]))


def declared() -> dict[str, tuple[Any, ...]]:
    header = (ROOT / "include/waggle/waggle.h").read_text()
    found = re.findall(r"^(\w[\w *]*?)waggle_(\w+)\((.*?)\);", header,
                       re.M | re.S)
    return {name: (c_type(result), *(c_type(re.sub(r"\w+$", "", each))
                                     for each in arguments.split(",")
                                     if each != "void"))
            for result, name, arguments in found}


class Package(unittest.TestCase):
    def refused(self, code: str, action: Callable[[], object]) -> waggle.Error:
        with self.assertRaises(waggle.Error) as caught:
            action()
        self.assertEqual(caught.exception.code, code)
        return caught.exception

    def check_catalog(self) -> None:
        self.assertRegex(waggle.version(), r"^\d+\.\d+\.\d+$")
        self.assertEqual(len(waggle.games()), 6)
        for info in waggle.games():
            game = Game(info.name, info.max_seats)
            self.assertEqual((game.name, game.seats),
                             (info.name, info.max_seats))
            for option in info.options:
                self.assertEqual(game.option(option.key), option.default)
            self.assertIsNone(game.option("nothing"))
            self.assertEqual(info.ladder and info.ladder.levels[::4],
                             info.ladder and (600, info.ladder.top))
            self.assertEqual(info.ladder is None, info.min_seats == 1)

    def check_moves(self) -> None:
        game = Game("hive", options="type=Base+MLP")
        move = game.parse_move("wL")
        self.assertIn(move, game.moves())
        self.assertEqual(game.format_move(move), "wL")
        game.play(move)
        saved = copy.deepcopy(game)
        game.play("bP wL-")
        self.assertEqual((game.plies, saved.history()), (2, [(0, move)]))
        self.assertIn("bP", game.picture())
        self.assertRaises(waggle.IllegalMove, game.play, "wQ bP-")
        game.copy_from(saved)
        self.assertEqual(game.write("uhp").strip(),
                         "Base+MLP;InProgress;Black[1];wL")
        game.rewind(0)
        self.assertEqual((game.must, game.may, game.winners), ([0], [], []))
        race = Game("honeycombs-race")
        self.assertEqual(race.turn, BAG)
        self.assertEqual((race.draw(1), race.may), (52, [0, 1, CLOCK]))
        race.play(race.moves(0)[0], 0)
        self.assertGreater(len(set(race.moves(0))), 256)

    def check_whole_game(self) -> None:
        game, bot = Game("triominos", 2, "target=50"), Bot("rated:550", 1)
        game.draw(1)
        view = game.view(0)
        self.assertEqual(view.json(0), game.json(0))
        self.refused("concealed", lambda: view.json(1))
        self.assertNotEqual(view.sample(1).json(1), view.sample(2).json(1))
        while (move := bot.choose(game)) is not None:
            game.play(move)
            game.draw(1)
        self.assertTrue(game.over and game.winners and not game.moves())
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "é.pgn")
            path.write_text(game.write(tags={"Site": "Né"}), "windows-1252")
            reader = Reader(path, "windows-1252")
            self.assertEqual(next(reader).scores, game.scores)
            self.assertEqual((reader.tag("Site"), list(reader)), ("Né", []))

    def check_bad_records(self) -> None:
        reader = Reader.from_text('[GameType "Base"]\n\n1. wS1\n2. wA1\n\n'
                                  '[GameType "Base"]\n[Result "hm"]\n\n1. wG1')
        with self.assertRaises(waggle.RecordError) as caught:
            next(reader)
        self.assertEqual((caught.exception.line, caught.exception.ply), (4, 2))
        self.assertEqual(next(reader).plies, 1)
        self.assertEqual(len(reader.warnings), 1)

    def test_the_declarations_are_the_header(self) -> None:
        self.assertEqual(_library.SIGNATURES, declared())

    def test_the_classes_reach_every_export_and_free_all(self) -> None:
        spies = {name: mock.Mock(side_effect=real, argtypes=real.argtypes)
                 for name, real in _library.FUNCTIONS.items()}
        with mock.patch.dict(_library.FUNCTIONS, spies):
            self.check_catalog()
            self.check_moves()
            self.check_whole_game()
            self.check_bad_records()
        calls = {name: spy.call_count for name, spy in spies.items()}
        exports = (ROOT / "tests/data/exported-symbols.txt").read_text()
        # The spies remember their arguments, and so keep them alive.
        for name in spies:
            if not name.endswith("free"):
                spies[name].reset_mock()
        gc.collect()
        used = {name for name in spies if calls[name] or spies[name].called}
        self.assertEqual({"waggle_" + name for name in used},
                         set(exports.split()))
        games_read = 2
        self.assertEqual(
            [spies[kind + "free"].call_count
             for kind in ("", "bot_", "reader_")],
            [calls["start"] + calls["clone"] + games_read, 1, 2])

    def test_a_position_is_written_and_started_from(self) -> None:
        game, turned = Game("hive"), Game("hive")
        for one, other in [("wS1", "wS1"), ("bG1 wS1-", "bG1 /wS1"),
                           ("wQ -wS1", "wQ wS1/")]:
            game.play(one)
            turned.play(other)
        hop = game.write("hop").strip()
        self.assertEqual(turned.write("hop").strip(), hop)
        again = Game("hive", 2, "position=" + hop)
        self.assertEqual((again.plies, again.turn), (0, 1))
        self.assertEqual(again.write("hop").strip(), hop)
        self.assertEqual(len(again.moves()), len(game.moves()))
        again.play(again.moves()[0])
        self.assertNotEqual(again.write("hop").strip(), hop)
        read = next(Reader.from_text(again.write()))
        self.assertEqual(read.write("hop"), again.write("hop"))
        tiles = Game("triominos")
        self.refused("no-position-text", lambda: tiles.write("hop"))
        self.refused("no-positions", lambda: Game(tiles.name, 2, "position=Q"))
        self.assertRaises(waggle.Error, Game, "hive", 2, "position=???")

    def test_what_c_would_misread_is_refused(self) -> None:
        game = Game("hive")
        self.refused("unknown-game", lambda: Game("chess"))
        self.refused("cannot-read", lambda: Reader("/no/such/file"))
        self.refused("bad-argument", lambda: Game("hive", 2**32 + 2))
        self.refused("bad-argument", lambda: game.draw(-1))
        error = self.refused("bad-argument", lambda: game.play("wS1\0junk"))
        self.assertEqual(str(pickle.loads(pickle.dumps(error))), str(error))
        self.assertRaises(TypeError, Game, 12345)
        self.assertRaises(TypeError, pickle.dumps, game)
        self.assertEqual(game.plies, 0)


if __name__ == "__main__":
    unittest.main()
