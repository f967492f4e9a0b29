/* libwaggle: the rules, bots and records of Hive, Tri-Ominos, Honeycombs and Radioactive Bees.
 *
 * Errors. A function that takes a WaggleError fills it in when it fails, gives false, NULL or -1,
 * and changes no game. The error may be NULL. Nothing exits, prints or aborts, whatever the input.
 *
 * Threads. There is no global state. Many threads may use a handle at once while all take it as
 * const; one that changes it must have it alone.
 *
 * Text. A function that takes `text` and `size` works as snprintf does: it writes what fits, and
 * gives the length of the whole. With a size of 0, the text may be NULL. */
#ifndef WAGGLE_WAGGLE_H
#define WAGGLE_WAGGLE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif
#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

typedef struct WaggleGame WaggleGame;
typedef struct WaggleBot WaggleBot;
typedef struct WaggleReader WaggleReader;

/* A move's number means something only in its position and in this version. Store its text. */
typedef uint32_t WaggleMove;

/* An actor is a seat from 0 to 3, the bag that tiles are drawn from, or the clock of a race. */
enum { WAGGLE_NOBODY = -1, WAGGLE_BAG = 4, WAGGLE_CLOCK = 5 };

/* Room for any list of moves, and for any move's text. */
enum { WAGGLE_MOVES_MAX = 32768, WAGGLE_MOVE_TEXT_MAX = 64 };

typedef struct {
    char code[32];     /* never changes, such as "one-hive" */
    char message[512]; /* in English, for people */
    int line, ply;     /* the place in a record, from 1; or 0 */
} WaggleError;

/* Such as "1.0.0". */
const char *waggle_version(void);

/* ---- The games ---- */

typedef struct {
    const char *name, *title, *summary;
    const char *notation; /* how moves are written, in a few lines */
    int min_seats, max_seats;
} WaggleGameInfo;

typedef struct {
    const char *key, *default_value;
    const char *values, *help; /* for people */
} WaggleOptionInfo;

/* Describe the games, and a game's options, from index 0. They are false past the last. */
bool waggle_game_info(int index, WaggleGameInfo *info);
bool waggle_option_info(const char *name, int index, WaggleOptionInfo *info);

/* Starts a game. The options are as in "rules=european target=200", or NULL. Hive starts
 * from a position with "position=HOP". */
WaggleGame *waggle_start(const char *name, int seats, const char *options, WaggleError *error);
WaggleGame *waggle_clone(const WaggleGame *game, WaggleError *error);
void waggle_free(WaggleGame *game);

/* Makes `to` a clone of `from`. If their game, seats and options agree, its memory is reused. */
bool waggle_copy(WaggleGame *to, const WaggleGame *from, WaggleError *error);

/* How a game was started. An option's value may be in either letter case, and lasts until the
 * handle is freed or overwritten; it is NULL for a key that the game lacks. */
const char *waggle_name(const WaggleGame *game);
int waggle_seats(const WaggleGame *game);
const char *waggle_option(const WaggleGame *game, const char *key);

/* ---- Playing ---- */

/* The actors that the game waits for, and those that may also act: bit `1 << actor` for each. */
unsigned waggle_must(const WaggleGame *game);
unsigned waggle_may(const WaggleGame *game);

/* The first actor that must act, or else the first that may. WAGGLE_NOBODY once it is over. */
int waggle_turn(const WaggleGame *game);

/* Gives the number of an actor's moves, and writes up to `capacity` of them. The race and the
 * puzzle leave out the legal places that touch no tile. */
int waggle_moves(const WaggleGame *game, int actor, WaggleMove *moves, int capacity,
                 WaggleError *error);

/* Check a move, and play it. Text may name its actor, as in "p2 draw" or "bag p1 122". With
 * WAGGLE_NOBODY, the actor is the one named, or else the only one that can act. */
bool waggle_play(WaggleGame *game, int actor, WaggleMove move, WaggleError *error);
bool waggle_play_text(WaggleGame *game, int actor, const char *text, WaggleError *error);

/* Turn a legal move from text into a number, and back into text without its actor. */
bool waggle_parse_move(const WaggleGame *game, int actor, const char *text, WaggleMove *move,
                       WaggleError *error);
int waggle_format_move(const WaggleGame *game, int actor, WaggleMove move, char *text, size_t size,
                       WaggleError *error);

/* Plays all the draws that are due, and gives their number. The tiles follow from the seed and the
 * game so far, so one seed serves for a whole game. */
int waggle_draw(WaggleGame *game, uint64_t seed, WaggleError *error);

/* A seat's points so far; always 0 in Hive. */
int waggle_score(const WaggleGame *game, int seat);

/* Bit `1 << seat` for each winner: several for a draw, and none until the game is over. */
unsigned waggle_winners(const WaggleGame *game);

/* ---- History: every ply, the bag's and the clock's included ---- */

int waggle_plies(const WaggleGame *game);

/* Gives the ply at an index from 0. */
bool waggle_ply(const WaggleGame *game, int index, int *actor, WaggleMove *move,
                WaggleError *error);

/* Takes back all but the first `plies`, by playing those again. A search should copy instead. */
bool waggle_rewind(WaggleGame *game, int plies, WaggleError *error);

/* ---- Hidden tiles ---- */

/* Makes `to` what a seat knows of `from`; with WAGGLE_NOBODY, what a spectator does. A view has
 * that seat's moves alone, has no history, and cannot be played on. */
bool waggle_view(WaggleGame *to, const WaggleGame *from, int seat, WaggleError *error);

/* Makes `to` a game that could lie behind a view, by dealing the unseen tiles at random. It can be
 * played on, and keeps no history. */
bool waggle_sample(WaggleGame *to, const WaggleGame *view, uint64_t seed, WaggleError *error);

/* What a seat or a spectator sees: as the server's JSON, or as the terminal's picture. */
int waggle_json(const WaggleGame *game, int seat, char *text, size_t size, WaggleError *error);
int waggle_picture(const WaggleGame *game, int seat, char *text, size_t size, WaggleError *error);

/* ---- Bots ---- */

/* The scale on which a game's bots are rated. */
typedef struct {
    int lowest, top;
    int levels[5]; /* the ratings of "bot:1" to "bot:5" */
    bool luck;     /* the draw decides so many games that the scale is short */
} WaggleLadderInfo;

/* False for a game without rivals, which has none. */
bool waggle_ladder_info(const char *name, WaggleLadderInfo *info);

/* A built-in player for any game: "random", "greedy", "bot:1" to "bot:5", or "rated:N". A rating
 * that is off a game's ladder is refused when the bot is asked to choose in that game. */
WaggleBot *waggle_bot_new(const char *player, uint64_t seed, WaggleError *error);
void waggle_bot_free(WaggleBot *bot);

/* Chooses from what the seat can see. Gives 1 with a move, or 0 if the seat has none, or need not
 * move and would rather not. With 0 seconds there is no time limit, and a seed repeats its play. */
int waggle_bot_choose(WaggleBot *bot, const WaggleGame *game, int seat, double seconds,
                      WaggleMove *move, WaggleError *error);

/* ---- Records ---- */

/* Read the games of a file, or of a copy of some bytes: PGN, BoardSpace SGF or GameStrings. */
WaggleReader *waggle_reader_open(const char *path, WaggleError *error);
WaggleReader *waggle_reader_new(const void *bytes, size_t size, WaggleError *error);
void waggle_reader_free(WaggleReader *reader);

/* Names the encoding of a file that is not UTF-8, such as "windows-1252", before the first read. A
 * byte order mark outranks it. */
bool waggle_reader_set_encoding(WaggleReader *reader, const char *encoding, WaggleError *error);

/* Gives 1 and a new game at the end of the next record's main line, or 0 after the last. A bad
 * record gives -1, and reading may go on. Without a game, `*game` is NULL. */
int waggle_read(WaggleReader *reader, WaggleGame **game, WaggleError *error);

/* A tag of the record just read, such as "White"; or NULL. It lasts until the next is read. */
const char *waggle_reader_tag(const WaggleReader *reader, const char *key);

/* Gives a warning about the record just read, from index 0, such as of a result that could not be
 * read. False after the last. */
bool waggle_reader_warning(const WaggleReader *reader, int index, WaggleError *warning);

/* Writes a record as "pgn", or for Hive as "uhp", or its present position as "hop". The tags are
 * keys and values by turns, ending with NULL; or are NULL. */
int waggle_write(const WaggleGame *game, const char *format, const char *const *tags, char *text,
                 size_t size, WaggleError *error);

#ifdef __GNUC__
#pragma GCC visibility pop
#endif
#ifdef __cplusplus
}
#endif
#endif
