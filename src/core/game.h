/* The interface that every game fills in, and the steps that are the same for all of them. */
#pragma once

#include "core/bitset.h"
#include "core/canvas.h"
#include "core/json.h"
#include "core/message.h"
#include "core/random.h"
#include "core/setup.h"

/* Seats count from 0. Chance and the clock act like seats. */
enum { SEATS_MAX = 4, ACTOR_BAG = SEATS_MAX, ACTOR_CLOCK, ACTORS, SPECTATOR = NO_SEAT };

enum { MOVE_TEXT_MAX = 40, PLY_TEXT_MAX = 48, MOVES_MAX = 1 << 15, PLIES_MAX = 100000 };

/* A game's own flat struct, without pointers, so that memcpy clones it. A view is a state that has
 * been concealed. */
typedef void State;

typedef uint32_t Move;

typedef struct {
    int actor;
    Move move;
} Ply;

typedef struct {
    int count;
    Move moves[MOVES_MAX];
} MoveList;

/* Who may act, from public facts alone. Both sets are empty once the game is over. */
typedef struct {
    Set must; /* the game waits for these */
    Set may;  /* these may act too, if they have a move and wish to */
} Turn;

typedef struct {
    int seats;
    int scores[SEATS_MAX];
    int ranks[SEATS_MAX]; /* from 1; 0 until the game is over */
} Standings;

/* The canonical text is the same however the board is turned; the other reads back unturned. */
typedef enum { POSITION_CANONICAL, POSITION_AS_IT_LIES } PositionStyle;

enum { ARRANGED_MAX = 60 };

typedef struct {
    const char *name;
    int x, y;
    bool moved_last;
} ArrangedPiece;

/* Pieces as someone has set them out. Each lies on top of the earlier ones in its place. */
typedef struct {
    int seat; /* to move */
    int count;
    ArrangedPiece pieces[ARRANGED_MAX];
} Arrangement;

typedef struct {
    Set faulty;     /* of an impossible arrangement, the indexes of the pieces to blame */
    Report remarks; /* on one that can be played */
} Findings;

struct Game {
    const char *name;
    const char *title;
    const char *summary;
    const char *move_help;         /* how moves are written, in a few lines */
    const char *const *seat_names; /* NULL for p1 to p4; else plies carry no actor */
    int min_seats, max_seats;
    const OptionSpec *options;
    int option_count;
    size_t state_size;
    bool keeps_score;
    bool hides_hands;
    bool allows_teams;

    /* Everyone wins together, and `absent_move` is made for a seat whose players have left. */
    bool cooperative;
    Move absent_move;

    /* All seats act at once, and a tile may go nearly anywhere. `list_moves` then leaves out the
     * legal places that touch nothing. */
    bool simultaneous;

    /* Games whose state is mostly unused room; else NULL. Copies just the part that is in use. */
    void (*copy)(State *to, const State *from);

    /* For matches between programs: options that come before the user's, the random plies that vary
     * the openings, and the length at which a game that need not end is drawn. Each may be 0. */
    const char *match_options;
    int match_random_plies, match_ply_limit;

    /* Fills in a state that is all zeros. */
    bool (*start)(State *state, const Setup *setup, Error *error);
    Turn (*turn)(const State *state);

    /* These two take an actor that `turn` names, and work on that actor's view as well. `check`
     * takes any number as a move. */
    void (*list_moves)(const State *state, int actor, MoveList *list);
    bool (*check)(const State *state, Ply ply, Error *error);

    /* Plays a ply that has passed the check. `report` may be NULL. */
    void (*apply)(State *state, Ply ply, Report *report);
    void (*standings)(const State *state, Standings *standings);

    /* A move's text, without its actor, in the state before it. */
    bool (*parse_move)(const State *state, int actor, const char *text, Move *move, Error *error);
    void (*format_move)(const State *state, Ply ply, char text[MOVE_TEXT_MAX]);
    void (*describe)(const State *view, int viewer, Canvas *canvas);

    /* What a board needs, as fields of an open JSON object. `write_move` takes a legal ply by a
     * seat, in the state before it; it must tell nothing that playing the ply would not. */
    void (*write_view)(const State *view, int viewer, Json *json);
    void (*write_move)(const State *state, Ply ply, Json *json);

    /* Games whose positions have a notation; else NULL. `read_position` checks a text, and makes it
     * `setup->position`, with the options that it implies. `start` then begins from there. */
    bool (*read_position)(Setup *setup, const char *text, Error *error);
    void (*write_position)(const State *state, PositionStyle style, Text *out);

    /* The same games. Makes a first state the arrangement's, or says why that is impossible. */
    bool (*arrange)(State *state, const Arrangement *arrangement, Findings *findings, Error *error);

    /* Games with a bag; else NULL. A concealed move can only be formatted. */
    Move (*draw)(const State *state, Random *random);
    void (*conceal)(State *state, int viewer);
    Move (*conceal_move)(const State *state, Ply ply, int viewer);
    void (*sample)(State *view, Random *random);

    /* Games with moves out of turn; else NULL. Of such moves offered at once, the lowest goes. */
    int (*precedence)(const State *state, Ply ply);

    /* Games that allow moves which cannot score, such as a mismatched tile; else NULL. */
    bool (*is_futile)(const State *state, Ply ply);

    /* Games of two seats, with nothing hidden, that have an explorer; else NULL. The key is the
     * same for positions that play alike, however the board lies. It is stored, so it must never
     * change. */
    uint64_t (*position_key)(const State *state);

    /* Games with a clock; else NULL. The seconds after which the clock makes its one move. */
    int (*time_limit)(const State *state);
    Move timeout_move;
};

static inline void move_list_add(MoveList *list, Move move) {
    list->moves[list->count++] = move;
}

static inline bool is_seat(int actor) {
    return actor >= 0 && actor < SEATS_MAX;
}

/* Allocates the first state of a game, for the caller to free; or fails with NULL. */
State *game_start(const Setup *setup, Error *error);

/* Fails unless the game can start from a position. */
bool game_check_positions(const Game *game, Error *error);

/* A copy for the caller to free, or NULL. */
State *game_clone(const Game *game, const State *state);

/* Fills `view` with what `viewer` may know of `state`. */
void game_view(const Game *game, const State *state, int viewer, State *view);

/* `must` and `may` together. */
Set game_actors(const Game *game, const State *state);
bool game_is_over(const Game *game, const State *state);
Standings game_standings(const Game *game, const State *state);

/* As the game's own, but for any actor. */
void game_list_moves(const Game *game, const State *state, int actor, MoveList *list);
bool game_check(const Game *game, const State *state, Ply ply, Error *error);

/* Reads and checks the move of `ply->actor`, from a text without the actor. */
bool game_read_move(const Game *game, const State *state, const char *text, Ply *ply, Error *error);

/* Reads and checks a ply such as `p1 draw`. Where the text names no actor, it is `actor`; with
 * NO_SEAT, the one that must act. */
bool game_read_ply(const Game *game, const State *state, int actor, const char *text, Ply *ply,
                   Error *error);
void game_format_ply(const Game *game, const State *state, Ply ply, char text[PLY_TEXT_MAX]);

/* `p1` to `p4`, `bag` and `clock`. */
const char *actor_name(int actor);
bool scan_actor(const char **at, int *actor);

/* What people call a seat. */
const char *game_seat_name(const Game *game, int seat);

/* Ranks the seats by score, with the seats in `first` ahead of all others. Ties share a rank. */
void standings_rank(Standings *standings, Set first);

/* Moves each seat that forfeited below all that stayed, and below those that forfeited later.
 * `order` counts from 1, and is 0 for a seat that stayed. Until there are ranks it does nothing. */
void standings_demote(Standings *standings, const int order[SEATS_MAX]);
Set standings_winners(const Standings *standings);
