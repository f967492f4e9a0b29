/* How a board gets its result: from its table, from its players, or from the organiser. */
#include "community/tournaments/tournament.h"
#include "play/outcome.h"
#include "play/seats.h"

#include <string.h>

/* Each becomes one more than the number of seats that did better. The absent score nothing. */
static void normalise(const int *given, int seats, Set absent, int ranks[SEATS_MAX]) {
    memset(ranks, 0, SEATS_MAX * sizeof *ranks);
    for (int seat = 0; seat < seats; seat++) {
        if (!given[seat] || set_has(absent, seat))
            continue;
        ranks[seat] = 1;
        for (int other = 0; other < seats; other++)
            ranks[seat] += given[other] && given[other] < given[seat] && !set_has(absent, other);
    }
}

void queue_game_end(const TableChange *change) {
    const Play *play = &change->decision->next;
    const char *tournament = play->settings.tournament;
    if (!*tournament)
        return;
    Outcome outcome = play_outcome(play);
    char ranks[SEATS_MAX + 1];
    Set absent = 0;
    for (int seat = 0; seat < SEATS_MAX; seat++)
        if (outcome.forfeits[seat] == ENDING_ABANDONMENT && !set_has(play->came, seat))
            absent |= set_of(seat);
    ranks_format(outcome.ranks, ranks);
    sql_add(change->query, "INSERT INTO tournament_endings VALUES ($1, $2, $3, $4, $5)", "tttil",
            tournament, play->settings.id, ranks, (int)absent, play->timed_from);
    notify(change->service, change->query, TOPIC_TOURNAMENT, tournament);
}

/* An arena would pair them again at once. */
static void pause_the_absent(Edit *edit, const Board *board) {
    const Contest *contest = &edit->tournament->contest;
    for (Set seats = contest->format == FORMAT_ARENA ? board->absent : 0; seats;) {
        int player = board->players[set_take(&seats)];
        if (!is_player(player) || contest->entrants[player].status != ENTRANT_ACTIVE)
            continue;
        Entrant entrant = contest->entrants[player];
        entrant.status = ENTRANT_PAUSED;
        edit_entrant(edit, player, &entrant);
        edit_log(edit, (Act){.code = "paused", .by = BY_SERVER, .players = {player}});
    }
}

/* The organiser's result stands, and a table that a board has left counts for nothing. */
static void count_game_end(Edit *edit, const GameEnd *end) {
    const Tournament *tournament = edit->tournament;
    const Boards *boards = &tournament->contest.boards;
    sql_add(edit->query, "DELETE FROM tournament_endings WHERE tournament = $1 AND table_id = $2",
            "tt", tournament->entry.id, end->table);
    for (int i = tournament->first_unfinished; i < boards->count; i++) {
        if (boards->items[i].ended || strcmp(boards->items[i].table, end->table) != 0)
            continue;
        Board board = boards->items[i];
        board.ended = end->time;
        board.absent = end->absent & set_below(board.seats);
        normalise(end->ranks, board.seats, board.absent, board.ranks);
        edit_board(edit, i + 1, &board);
        pause_the_absent(edit, &board);
    }
}

void count_game_ends(Tournament *tournament) {
    Edit edit = edit_begin(tournament, NULL);
    for (int i = 0; i < tournament->end_count; i++)
        count_game_end(&edit, &tournament->ends[i]);
    edit.counts_until = tournament->read_at;
    edit_commit(&edit, NULL);
}

/* Copies a board that is a game, and has started. */
static bool find_game(Call *call, int number, bool may_be_over, Board *board) {
    const Board *found = find_board(call, number);
    if (!found)
        return false;
    *board = *found;
    if (!board->started || board->seats == 1)
        return FAIL(&call->error, "board-not-started", "no game has started at that board");
    return may_be_over || !board->ended || FAIL_BOARD_FINISHED(&call->error);
}

static void end_board(const Call *call, Board *board, const int *ranks) {
    memcpy(board->ranks, ranks, sizeof board->ranks);
    board->ended = board->ended ? board->ended : service_now(call->service);
    board->confirmed = 0;
}

bool report_result(Call *call) {
    const ReportResultRequest *request = &call->request.report_result;
    Tournament *tournament = tournament_of(call);
    Board board;
    int ranks[SEATS_MAX];
    if (!find_game(call, request->board, true, &board))
        return false;
    int seat = board_seat(&board, find_place(tournament, call->client->user.id, false));
    if (seat == NO_SEAT || set_has(board.absent, seat))
        return FAIL(&call->error, "not-your-board", "you do not play at that board");
    if (!board.real)
        return FAIL(&call->error, "board-online", "that game is played here, and counts by itself");
    if (request->ranks.count != board.seats)
        return bad_field("ranks", &call->error);
    normalise(request->ranks.items, board.seats, board.absent, ranks);
    bool agrees = memcmp(ranks, board.ended ? board.ranks : board.reported, sizeof ranks) == 0;
    if (agrees && (board.ended || set_has(board.confirmed, seat)))
        return call_answer(call);
    if (board.ended)
        return FAIL_BOARD_FINISHED(&call->error);
    memcpy(board.reported, ranks, sizeof ranks);
    board.confirmed = (agrees ? board.confirmed : 0) | set_of(seat);
    Edit edit = edit_begin(tournament, call);
    if ((board.confirmed | board.absent) == set_below(board.seats)) {
        end_board(call, &board, ranks);
        edit_log(&edit, (Act){.code = "result-agreed",
                              .by = BY_PLAYER,
                              .board = request->board,
                              .ranks = ranks});
    }
    edit_board(&edit, request->board, &board);
    return edit_commit(&edit, call_answer);
}

bool set_result(Call *call) {
    const SetResultRequest *request = &call->request.set_result;
    Board board;
    Ruling *ruling = find_game(call, request->board, true, &board) ? ruling_begin(call) : NULL;
    if (!ruling)
        return false;
    if (request->ranks.count != board.seats)
        return bad_field("ranks", &call->error);
    normalise(request->ranks.items, board.seats, 0, ruling->ranks);
    /* Sending it again ends a table that a failure has left going. */
    ruling_add_table(ruling, board.table);
    if (board.ended && memcmp(ruling->ranks, board.ranks, sizeof board.ranks) == 0)
        return end_ruled_tables(call);
    Edit edit = edit_begin(tournament_of(call), call);
    edit_log(&edit, (Act){.code = board.ended ? "result-corrected" : "result-set",
                          .board = request->board,
                          .ranks = ruling->ranks,
                          .before = board.ended ? board.ranks : NULL});
    end_board(call, &board, ruling->ranks);
    board.ruled = true;
    for (int seat = 0; seat < board.seats; seat++)
        board.absent &= board.ranks[seat] ? ~set_of(seat) : board.absent;
    edit_board(&edit, request->board, &board);
    return edit_commit(&edit, end_ruled_tables);
}

static bool find_seat(Call *call, const Board *board, int player, int *seat) {
    *seat = board_seat(board, player);
    return *seat != NO_SEAT || FAIL_NO_SUCH_PLAYER(&call->error);
}

bool forfeit_player(Call *call) {
    const ForfeitPlayerRequest *request = &call->request.forfeit_player;
    Act act = {.code = "forfeited", .players = {request->player}, .board = request->board};
    Board board;
    int seat;
    if (!find_game(call, request->board, false, &board) ||
        !find_seat(call, &board, request->player, &seat))
        return false;
    if (!board.real)
        return command_board(call, (Command){.kind = COMMAND_FORFEIT, .seat = seat}, act);
    if (set_has(board.absent, seat))
        return call_answer(call);
    Edit edit = edit_begin(tournament_of(call), call);
    board.absent |= set_of(seat);
    board.confirmed = 0;
    if (set_size(board.absent) == board.seats - 1) {
        int ranks[SEATS_MAX];
        normalise((const int[SEATS_MAX]){1, 1, 1, 1}, board.seats, board.absent, ranks);
        end_board(call, &board, ranks);
    }
    edit_board(&edit, request->board, &board);
    edit_log(&edit, act);
    pause_the_absent(&edit, &board);
    return edit_commit(&edit, call_answer);
}

bool add_time(Call *call) {
    const AddTimeRequest *request = &call->request.add_time;
    Command command = {
        .kind = COMMAND_ADD_TIME, .seat = NO_SEAT, .milliseconds = request->seconds * 1000};
    Board board;
    if (!find_game(call, request->board, false, &board) ||
        (request->player != ABSENT && !find_seat(call, &board, request->player, &command.seat)))
        return false;
    if (board.real)
        return FAIL(&call->error, "no-clock", "this game has no clock");
    return command_board(call, command,
                         (Act){.code = "time-added",
                               .players = {max_int(request->player, 0)},
                               .board = request->board,
                               .amount = request->seconds});
}
