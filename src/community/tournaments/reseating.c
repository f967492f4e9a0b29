/* Changing who sits where, before play. A board that has started gets a new table. */
#include "community/tournaments/tournament.h"
#include "service/tables/creating.h"

#include <string.h>

static bool note_begun_boards(Call *call, const Query *query) {
    Ruling *ruling = call->state;
    for (Rows rows = query_rows(query, 0); rows_remain(&rows);)
        ruling->begun[clamp_int(rows_int(&rows), 0, BOARDS_MAX)] = true;
    return ruling->then(call);
}

bool read_begun_boards(Call *call, Handler *then) {
    Ruling *ruling = ruling_begin(call);
    if (!ruling)
        return false;
    ruling->then = then;
    Query *query = query_create(NULL);
    sql_add(query,
            "SELECT number FROM tournament_boards AS boards WHERE tournament = $1 AND ended = 0"
            " AND EXISTS (SELECT 1 FROM events WHERE events.table_id = boards.table_id"
            " AND kind IN ('ply', 'forfeit', 'end') AND substr(text, 1, 4) <> 'bag '"
            " AND text <> '')",
            "t", call->request.tournament.tournament);
    return call_query(call, query, note_begun_boards);
}

/* A board and its number, as it is being changed. With 0 there is none. */
typedef struct {
    int number;
    Board board;
} Sketch;

/* In the latest round. A game comes before a bye. */
static Sketch sketch_of_player(const Tournament *tournament, int player) {
    const Boards *boards = &tournament->contest.boards;
    for (int i = 0; i < boards->count; i++)
        if (boards->items[i].round == tournament->head.round &&
            board_seat(&boards->items[i], player) != NO_SEAT)
            return (Sketch){i + 1, boards->items[i]};
    return (Sketch){0};
}

static bool check_unplayed(Call *call, const Sketch *sketch) {
    const Tournament *tournament = tournament_of(call);
    const Board *board = &sketch->board;
    bool is_current_bye = board->seats == 1 && board->round == tournament->head.round;
    if (tournament->head.stage == STAGE_FINISHED)
        return FAIL_FINISHED(&call->error);
    if (board->ended && !is_current_bye)
        return FAIL_BOARD_FINISHED(&call->error);
    return !(((const Ruling *)call->state)->begun[sketch->number] || board->absent ||
             board->confirmed) ||
           FAIL(&call->error, "board-begun", "play has begun at that board");
}

static bool sketch_board(Call *call, int number, Sketch *sketch) {
    const Board *board = find_board(call, number);
    if (board)
        *sketch = (Sketch){number, *board};
    return board && ruling_begin(call) && check_unplayed(call, sketch);
}

#define FAIL_REAL_TILES(error)       \
    FAIL(error, "real-tiles-needed", \
         "a player with no device needs real tiles, and a bot cannot play with them")

static void store_sketch(Edit *edit, const Sketch *sketch) {
    const Board *old = &sketch->board;
    Board board = {.round = old->round, .label = old->label, .seats = old->seats};
    if (!sketch->number)
        return;
    memcpy(board.players, old->players, (size_t)old->seats * sizeof *board.players);
    board.real = board.seats > 1 &&
                 (old->real || board_needs_real_tiles(&edit->tournament->contest, &board));
    if (board.real && board_has_bot(&board))
        (void)FAIL_REAL_TILES(&edit->error);
    ruling_add_table(edit->call->state, old->table);
    if (old->started)
        board_start(edit, &board);
    edit_board(edit, sketch->number, &board);
}

bool swap_players(Call *call) {
    const SwapPlayersRequest *request = &call->request.swap_players;
    Tournament *tournament = tournament_of(call);
    int players[] = {request->player, request->other};
    Sketch sketches[2];
    int seats[2];
    for (int i = 0; i < 2; i++) {
        const Entrant *entrant = find_entrant(call, players[i]);
        sketches[i] = sketch_of_player(tournament, players[i]);
        seats[i] = board_seat(&sketches[i].board, players[i]);
        if (!entrant || !ruling_begin(call) || !check_unplayed(call, &sketches[i]))
            return false;
        if (!sketches[i].number && entrant->status != ENTRANT_ACTIVE)
            return FAIL_UNAVAILABLE(&call->error);
    }
    bool together = sketches[0].number == sketches[1].number;
    if (players[0] == players[1] || (together && !sketches[0].number))
        return bad_field("other", &call->error);
    if (!together && tournament->contest.format != FORMAT_SWISS)
        return FAIL_FORMAT(&call->error);
    for (int i = 0; i < 2; i++)
        if (seats[i] != NO_SEAT)
            sketches[together ? 0 : i].board.players[seats[i]] = players[1 - i];
    Edit edit = edit_begin(tournament, call);
    for (int i = 0; i < 2 - together; i++)
        store_sketch(&edit, &sketches[i]);
    edit_log(&edit, (Act){.code = "swapped",
                          .players = {players[0], players[1]},
                          .round = tournament->head.round});
    return edit_commit(&edit, end_ruled_tables);
}

/* A person takes a bot's seat before an empty one. */
static int seat_to_fill(const Board *board, bool person) {
    int seat = 0;
    while (seat < board->seats && (!person || is_player(board->players[seat])))
        seat++;
    return seat;
}

bool fill_seat(Call *call) {
    const FillSeatRequest *request = &call->request.fill_seat;
    Tournament *tournament = tournament_of(call);
    bool person = request->player != ABSENT;
    const Entrant *entrant = person ? find_entrant(call, request->player) : NULL;
    Sketch bye = person ? sketch_of_player(tournament, request->player) : (Sketch){0};
    Sketch sketch;
    if ((person && !entrant) || !sketch_board(call, request->board, &sketch))
        return false;
    if (tournament->contest.format != FORMAT_SWISS)
        return FAIL_FORMAT(&call->error);
    int strength = request->rating == ABSENT ? request->level : request->rating;
    if (request->rating != ABSENT &&
        !check_bot_rating(tournament->setup.game, strength, &call->error))
        return false;
    Board *board = &sketch.board;
    int seat = seat_to_fill(board, person);
    if (seat == tournament->contest.seats)
        return FAIL(&call->error, "board-full", "every seat at that board is taken");
    if (person &&
        (entrant->status != ENTRANT_ACTIVE || bye.board.seats > 1 || bye.number == sketch.number))
        return FAIL_UNAVAILABLE(&call->error);
    board->real |= board->seats == 1 && person && tournament->head.real;
    board->players[seat] = person ? request->player : -strength;
    board->seats = max_int(board->seats, seat + 1);
    bye.board.seats = 0;
    Edit edit = edit_begin(tournament, call);
    store_sketch(&edit, &sketch);
    store_sketch(&edit, &bye);
    edit_log(&edit, (Act){.code = person ? "seated" : "bot-seated",
                          .players = {board->players[seat]},
                          .board = request->board,
                          .amount = person ? 0 : strength});
    return edit_commit(&edit, end_ruled_tables);
}

bool set_board(Call *call) {
    const SetBoardRequest *request = &call->request.set_board;
    Tournament *tournament = tournament_of(call);
    Sketch sketch;
    if (!sketch_board(call, request->board, &sketch))
        return false;
    if (sketch.board.real == request->real || sketch.board.seats == 1)
        return call_answer(call);
    if (!request->real && board_needs_real_tiles(&tournament->contest, &sketch.board))
        return FAIL_REAL_TILES(&call->error);
    sketch.board.real = request->real;
    Edit edit = edit_begin(tournament, call);
    store_sketch(&edit, &sketch);
    edit_log(&edit,
             (Act){.code = request->real ? "made-real" : "made-online", .board = request->board});
    return edit_commit(&edit, end_ruled_tables);
}
