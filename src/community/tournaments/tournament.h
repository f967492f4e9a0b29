/* What the server's side of tournaments shares.
 *
 * A tournament in memory is a cache of its rows, and changes only by reading them. An edit names
 * the `seq` that it was decided on, so of two rivals one conflicts, reads on, and decides again.
 * A game's end leaves a row in `tournament_endings`, in the game's own transaction, and one edit
 * later moves that to its board. */
#pragma once

#include "community/feature.h"
#include "community/tournaments/standings.h"
#include "play/decide.h"

enum {
    PLAYERS_MAX = 512,
    ROUND_ROBIN_PLAYERS_MAX = 40,
    ENTRANTS_MAX = 1000, /* with those who ask or have left */
    BOARDS_MAX = 10000,
    ACTS_MAX = 20000,
    TITLE_CHARACTERS = 60,
    TITLE_SIZE = 4 * TITLE_CHARACTERS + 1,
    NO_GAP = ABSENT
};

/* The numbers are stored, and stand in the SQL too. */
typedef enum { STAGE_OPEN, STAGE_RUNNING, STAGE_FINISHED, STAGES } Stage;

/* What can change of a tournament's own row. */
typedef struct {
    char name[TITLE_SIZE];
    int rounds; /* of a Swiss, or 0 until that is known */
    int minutes, gap, bot;
    int64_t starts_at;
    bool guests, screened, listed, real;

    Stage stage;
    int round;
    bool draft;
    int64_t started;
} Head;

typedef struct {
    char table[SECRET_SIZE];
    int ranks[SEATS_MAX];
    Set absent;
    int64_t time;
} GameEnd;

typedef struct Watcher Watcher;

typedef struct {
    Entry entry;
    Setup setup;
    int initial, increment;
    bool league;
    User organiser;
    int64_t created, due_at;
    Head head;
    Contest contest;
    Text log; /* its latest lines, as JSON */
    int act_count;
    GameEnd *ends;
    int end_count;

    /* These follow from the above. */
    Ranking ranking;
    int unfinished, first_unfinished; /* how many boards, and the index of the first */
    int waiting;                      /* active players with no game */
    int rounds_left;                  /* of a round robin */
    int64_t last_ended;

    int64_t reading_at, read_at; /* when the read under way began, and the last one */
    int64_t counted_at;          /* every game that ended before then has its result */
    int64_t retry_at, wave_at;
    int barren_seq; /* at which there was nothing to pair */
    bool held, renamed;

    Watcher *watchers;
    int news, told; /* the first grows with whatever they should be told */
    int64_t push_at;
} Tournament;

/* Its text is a tournament's id. It has work to do, so some node must read it. */
#define TOPIC_TOURNAMENT "tournament"

#define FAIL_FINISHED(error) FAIL(error, "tournament-finished", "this tournament is finished")
#define FAIL_FORMAT(error) FAIL(error, "not-in-format", "this format has no such thing")
#define FAIL_FULL(error) FAIL(error, "tournament-full", "this tournament can hold no more")
#define FAIL_NAME_NEEDED(error) FAIL(error, "name-needed", "a name is needed")
#define FAIL_NO_SUCH_PLAYER(error) FAIL(error, "no-such-player", "there is no such player")
#define FAIL_BOARD_FINISHED(error) FAIL(error, "board-finished", "that board has its result")
#define FAIL_UNAVAILABLE(error) \
    FAIL(error, "player-unavailable", "that player is not active, or has a board already")

extern const Feature tournaments_feature;

static inline Service *tournament_service(const Tournament *tournament) {
    return tournament->entry.cache->service;
}

static inline Tournament *tournament_of(const Call *call) {
    return (Tournament *)call->entry;
}

/* loading.c */
Cache *tournament_cache(Service *service);

/* Runs a handler once the tournament that the request names is up to date. */
bool tournament_serve(Call *call, Handler *handler);

/* Each refuses the call with NULL. */
const Entrant *find_entrant(Call *call, int player);
const Board *find_board(Call *call, int number);

/* The number of the place that a user holds; or with `owned`, that is in their name. Or 0. */
int find_place(const Tournament *tournament, const char *user, bool owned);
bool is_organiser(const Tournament *tournament, const User *user);

/* edits.c. Nothing but `edit_commit` can fail. */
typedef struct {
    Tournament *tournament;
    Call *call; /* NULL for what a tournament does by itself */
    Query *query;
    Head head; /* as it will be stored */
    int added_boards;
    int64_t counts_until; /* the next `counted_at`, or 0 */
    Error error;
} Edit;

typedef enum { BY_ORGANISER, BY_PLAYER, BY_SERVER } Author;

/* A line of the log. Its `players` are, if none is given, the board's. */
typedef struct {
    const char *code;
    Author by;
    int players[SEATS_MAX];
    int round, board, amount;
    const int *ranks, *before;
} Act;

Edit edit_begin(Tournament *tournament, Call *call);
void edit_entrant(Edit *edit, int player, const Entrant *entrant);

/* With 0 for its number, it is a new one. */
void edit_board(Edit *edit, int number, const Board *board);
void edit_log(Edit *edit, Act act);

/* Stores it, and then runs `then` on its call. It is for a handler to return. */
bool edit_commit(Edit *edit, Handler *then);

/* These three are for queries that are no edit. `board` is the act's, or NULL. */
void head_store(Query *query, const char *id, const Head *head);
void act_store(Query *query, const char *id, const Board *board, Act act);
void log_from_table(Service *service, Query *query, const char *id, const Board *board, Act act);

/* Ranks are stored as a digit a seat. */
void ranks_format(const int *ranks, char digits[SEATS_MAX + 1]);
void ranks_parse(const char *digits, int *ranks);

/* settings.c */
Handler handle_create_tournament, handle_tournaments, change_tournament, delete_tournament;
const char *format_name(Format format);
const char *stage_name(Stage stage);

/* players.c */
Handler handle_join_tournament, leave_tournament, add_players, manage_player;

/* links.c */
Handler make_seat_link, use_seat_link;

/* Gives a place, and its games under way, to the caller. */
bool move_place(Call *call, int player);

/* rounds.c */
Handler start_round, discard_round, finish_tournament;

/* Starts the draft, or pairs what comes next. `call` may be NULL. */
bool round_begin(Tournament *tournament, Call *call, bool draft);

/* Gives a board its table, or a bye its point. */
void board_start(Edit *edit, Board *board);
bool board_needs_real_tiles(const Contest *contest, const Board *board);
bool board_has_bot(const Board *board);

/* due.c: what a tournament does by itself. The times are 0 where there is none. */
bool tournament_act(Entry *entry);
void tournament_back_off(Tournament *tournament);
int64_t next_round_at(const Tournament *tournament);
int64_t arena_ends_at(const Tournament *tournament);

/* reseating.c. The first finds out which boards have begun, for the others. */
bool read_begun_boards(Call *call, Handler *then);
Handler swap_players, fill_seat, set_board;

/* results.c */
Handler report_result, set_result, forfeit_player, add_time;
void queue_game_end(const TableChange *change);
void count_game_ends(Tournament *tournament);

/* rulings.c: a call's state, when it has tables to end once its edit is stored. */
typedef struct {
    char tables[2][SECRET_SIZE];
    int count;
    int ranks[SEATS_MAX];       /* all 0 calls them off */
    bool begun[BOARDS_MAX + 1]; /* by number */
    Handler *then;
} Ruling;

/* It has no tables yet. NULL refuses the call. */
Ruling *ruling_begin(Call *call);

/* `table` may be empty. */
void ruling_add_table(Ruling *ruling, const char *table);
Handler end_ruled_tables;

/* Sends a command to a board's table, and stores a line of the log with its events. */
bool command_board(Call *call, Command command, Act act);

/* view.c */
#define SELECT_ACTS                                                                             \
    "SELECT act, time, author, code, players, round, board, label, amount, ranks, earlier FROM" \
    " tournament_log WHERE tournament = $1 AND act < $2 ORDER BY act DESC LIMIT $3"

const char *entrant_status_name(EntrantStatus status);

/* null for 0. */
void write_time(Json *json, const char *key, int64_t time);
void write_acts(Rows rows, const char *key, Json *json);

/* All of a state that is the same for everybody, but for its boards. */
void write_tournament(const Tournament *tournament, Json *json);
void write_rounds(const Tournament *tournament, Json *json);
void write_changed_boards(const Tournament *tournament, int seq, Json *json);
void write_own_part(const Tournament *tournament, const User *user, Json *json);
Handler show_log;

/* watchers.c */
Handler show_tournament, handle_unfollow_tournament;
void watcher_leave(Client *client);

/* Pushes what is new. Gives when to call it again. */
int64_t watchers_tell(Tournament *tournament, int64_t now);
void watchers_dismiss(Tournament *tournament, bool deleted);

/* files.c */
Handler download_games, download_standings;
