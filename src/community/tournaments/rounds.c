/* Pairing a round, on a worker, and starting its boards. */
#include "community/tournaments/pairing.h"
#include "community/tournaments/tournament.h"
#include "service/tables/creating.h"

#include <stdlib.h>
#include <string.h>

enum { STEAL_PAUSE = 2000, ARENA_PATIENCE = 8000 };

bool board_needs_real_tiles(const Contest *contest, const Board *board) {
    for (int seat = 0; seat < board->seats; seat++)
        if (is_player(board->players[seat]) && !*contest->entrants[board->players[seat]].user)
            return true;
    return false;
}

bool board_has_bot(const Board *board) {
    for (int seat = 0; seat < board->seats; seat++)
        if (!is_player(board->players[seat]))
            return true;
    return false;
}

static void seat_entrant(Edit *edit, Plan *plan, int seat, const Entrant *entrant) {
    const Tournament *tournament = edit->tournament;
    Service *service = tournament_service(tournament);
    User user = {.account =
                     strcmp(entrant->user, entrant->owner) ? ACCOUNT_GUEST : entrant->account};
    memcpy(user.id, entrant->user, SECRET_SIZE);
    memcpy(user.name, entrant->name, NAME_SIZE);
    plan->settings.places[seat] = 1;
    plan->people[seat][0] = person_of_user(service, &user, entrant->name);
    if (tournament->league)
        return;
    Text text = {0};
    Json json = push_begin(&text, "paired");
    json_put_text(&json, "table", plan->settings.id);
    json_put_text(&json, "tournament", tournament->entry.id);
    push(service, edit->query, entrant->user, &json);
}

static void add_table(Edit *edit, Board *board) {
    const Tournament *tournament = edit->tournament;
    Service *service = tournament_service(tournament);
    Plan plan = {.settings = {.initial = tournament->initial,
                              .increment = tournament->increment,
                              .pause = tournament->setup.game->precedence ? STEAL_PAUSE : 0},
                 .setup = tournament->setup};
    plan.setup.seats = board->seats;
    service->ports.secrets.make(plan.settings.id);
    memcpy(board->table, plan.settings.id, SECRET_SIZE);
    memcpy(plan.settings.tournament, tournament->entry.id, SECRET_SIZE);
    for (int seat = 0; seat < board->seats; seat++) {
        int player = board->players[seat];
        if (is_player(player))
            seat_entrant(edit, &plan, seat, &tournament->contest.entrants[player]);
        else
            plan.bots[seat] = -player;
    }
    table_add(service, NULL, &plan, edit->query, &edit->error);
}

void board_start(Edit *edit, Board *board) {
    board->started = true;
    if (board->seats == 1) {
        board->real = false;
        board->ranks[0] = 1;
        board->ended = service_now(tournament_service(edit->tournament));
    } else if (board->seats && !board->real && edit->query && !edit->error.code) {
        add_table(edit, board);
    }
}

/* Takes off a board all who cannot play there. A bot needs somebody who plays online. */
static void settle_board(const Contest *contest, Board *board) {
    Board kept = {.round = board->round, .label = board->label};
    int people = 0;
    kept.real = board->real || board_needs_real_tiles(contest, board);
    for (int seat = 0; seat < board->seats; seat++) {
        int player = board->players[seat];
        if (is_player(player) ? contest->entrants[player].status != ENTRANT_ACTIVE : kept.real)
            continue;
        kept.players[kept.seats++] = player;
        people += is_player(player);
    }
    kept.real &= kept.seats > 1;
    *board = people ? kept : (Board){.round = board->round, .label = board->label};
}

/* A bye that the organiser gave is used up by the round that has it. */
static void start_drawn_board(Edit *edit, Board *board) {
    const Contest *contest = &edit->tournament->contest;
    board_start(edit, board);
    if (board->seats != 1 || !contest->entrants[board->players[0]].has_bye)
        return;
    Entrant entrant = contest->entrants[board->players[0]];
    entrant.has_bye = false;
    edit_entrant(edit, board->players[0], &entrant);
}

static bool commit_start(Edit *edit, int round) {
    const Tournament *tournament = edit->tournament;
    const Contest *contest = &tournament->contest;
    Head *head = &edit->head;
    if (head->stage == STAGE_OPEN || !(tournament->league || contest->format == FORMAT_ARENA))
        edit_log(edit, (Act){.code = head->draft ? "drafted" : "started",
                             .by = edit->call ? BY_ORGANISER : BY_SERVER,
                             .round = round});
    if (head->stage == STAGE_OPEN && !head->draft) {
        head->stage = STAGE_RUNNING;
        head->started = service_now(tournament_service(tournament));
        if (contest->format == FORMAT_SWISS && !head->rounds)
            head->rounds = swiss_default_rounds(contest_count(contest, ENTRANT_ACTIVE));
    }
    if (edit->call)
        json_put_int(call_json(edit->call), "round", round);
    return edit_commit(edit, call_answer);
}

static bool start_draft(Tournament *tournament, Call *call) {
    const Contest *contest = &tournament->contest;
    Edit edit = edit_begin(tournament, call);
    for (int i = 0; i < contest->boards.count; i++) {
        Board board = contest->boards.items[i];
        if (board.started || !board.seats)
            continue;
        settle_board(contest, &board);
        start_drawn_board(&edit, &board);
        edit_board(&edit, i + 1, &board);
    }
    edit.head.draft = false;
    return commit_start(&edit, edit.head.round);
}

/* The tournament is paused meanwhile, so the worker may read it. */
typedef struct {
    Task task;
    Tournament *tournament; /* NULL once it has gone on */
    Call *call;
    bool draft, made;
    int64_t patient_since;
    Boards boards;
} Pairing;

static void pair(Task *task, Deadline deadline) {
    (void)deadline;
    Pairing *pairing = (Pairing *)task;
    const Tournament *tournament = pairing->tournament;
    const Contest *contest = &tournament->contest;
    if (contest->format == FORMAT_SWISS)
        pairing->made = swiss_pair(contest, &pairing->boards);
    else if (contest->format == FORMAT_ARENA)
        pairing->made = arena_pair(contest, pairing->patient_since, &pairing->boards);
    else if (tournament->league)
        pairing->made = league_pair(contest, tournament->head.round + 1, &pairing->boards);
    else
        pairing->made = round_robin_pair(contest, &pairing->boards);
}

static bool find_nothing_to_pair(Tournament *tournament, Call *call) {
    tournament->barren_seq = tournament->entry.seq;
    return FAIL(call ? &call->error : NULL, "too-few-players",
                "there are too few players for a round");
}

/* A running arena has nothing to refuse: whoever waited has been paired. */
static bool answer_with_no_wave(const Tournament *tournament, Call *call) {
    if (call)
        json_put_int(call_json(call), "round", tournament->head.round);
    return !call || call_answer(call);
}

static bool store_pairing(Tournament *tournament, const Pairing *pairing) {
    bool arena = tournament->contest.format == FORMAT_ARENA;
    if (!pairing->made) {
        tournament_back_off(tournament);
        return FAIL_NO_MEMORY(pairing->call ? &pairing->call->error : NULL);
    }
    if (!pairing->boards.count && !arena)
        return find_nothing_to_pair(tournament, pairing->call);
    if (!pairing->boards.count && tournament->head.started)
        return answer_with_no_wave(tournament, pairing->call);
    Edit edit = edit_begin(tournament, pairing->call);
    int round = edit.head.round + 1;
    for (int i = 0, label = 0; i < pairing->boards.count; i++) {
        Board board = pairing->boards.items[i];
        board.round = max_int(board.round, round);
        board.label = label = board.round == edit.head.round ? label + 1 : 1;
        board.real = edit.head.real;
        settle_board(&tournament->contest, &board);
        if (!pairing->draft)
            start_drawn_board(&edit, &board);
        edit_board(&edit, 0, &board);
        edit.head.round = board.round;
    }
    edit.head.draft = pairing->draft;
    return commit_start(&edit, round);
}

static bool report(Task *task) {
    Pairing *pairing = (Pairing *)task;
    Tournament *tournament = pairing->tournament;
    pairing->tournament = NULL;
    entry_resume(&tournament->entry, NULL);
    if (!store_pairing(tournament, pairing) && pairing->call)
        call_refuse(pairing->call);
    return true;
}

static void destroy(Task *task) {
    Pairing *pairing = (Pairing *)task;
    if (pairing->tournament)
        entry_resume(&pairing->tournament->entry, NULL);
    if (pairing->tournament && pairing->call) {
        (void)FAIL_BUSY(&pairing->call->error);
        call_refuse(pairing->call);
    }
    free(pairing->boards.items);
    free(pairing);
}

bool round_begin(Tournament *tournament, Call *call, bool draft) {
    static const TaskKind kind = {
        .priority = TASK_OPEN, .step = pair, .report = report, .destroy = destroy};
    Service *service = tournament_service(tournament);
    const Contest *contest = &tournament->contest;
    /* A round robin may have byes left to give. */
    bool needs_two = contest->format == FORMAT_SWISS ||
                     (contest->format == FORMAT_ROUND_ROBIN && !tournament->head.started);
    if (needs_two && contest_count(contest, ENTRANT_ACTIVE) < 2)
        return find_nothing_to_pair(tournament, call);
    if (tournament->head.draft)
        return start_draft(tournament, call);
    Pairing *pairing = service->stopping ? NULL : calloc(1, sizeof *pairing);
    if (!pairing)
        return FAIL_BUSY(call ? &call->error : NULL);
    pairing->tournament = tournament;
    pairing->call = call;
    pairing->draft = draft;
    pairing->patient_since = service_now(service) - service_wait(service, ARENA_PATIENCE);
    entry_pause(&tournament->entry);
    task_start(&pairing->task, &kind, service);
    return true;
}

bool start_round(Call *call) {
    const StartRoundRequest *request = &call->request.start_round;
    Tournament *tournament = tournament_of(call);
    const Head *head = &tournament->head;
    bool pairs_itself = tournament->league || tournament->contest.format == FORMAT_ARENA;
    if (head->stage == STAGE_FINISHED)
        return FAIL_FINISHED(&call->error);
    if (pairs_itself && request->draft)
        return FAIL_FORMAT(&call->error);
    if ((tournament->league && head->stage == STAGE_RUNNING) || (head->draft && request->draft) ||
        (request->round != ABSENT && request->round != head->round + !head->draft))
        return FAIL(&call->error, "already-paired", "that round has been paired already");
    if (arena_ends_at(tournament))
        return arena_ends_at(tournament) > service_now(call->service)
                   ? round_begin(tournament, call, false)
                   : FAIL_FINISHED(&call->error);
    if (tournament->unfinished)
        return FAIL(&call->error, "round-unfinished", "results are missing at %d of the boards",
                    tournament->unfinished);
    /* It is about to finish. */
    if (head->rounds && head->round + !head->draft > head->rounds)
        return FAIL_FINISHED(&call->error);
    return round_begin(tournament, call, request->draft);
}

static void drop_draft(Edit *edit) {
    const Boards *boards = &edit->tournament->contest.boards;
    for (int i = 0; i < boards->count; i++)
        if (!boards->items[i].started && boards->items[i].seats)
            edit_board(edit, i + 1, &(Board){0});
    edit->head.round -= edit->head.draft;
    edit->head.draft = false;
}

bool discard_round(Call *call) {
    Tournament *tournament = tournament_of(call);
    if (!tournament->head.draft)
        return FAIL(&call->error, "no-draft", "no round is waiting to be started");
    Edit edit = edit_begin(tournament, call);
    edit_log(&edit, (Act){.code = "discarded", .round = edit.head.round});
    drop_draft(&edit);
    return edit_commit(&edit, call_answer);
}

bool finish_tournament(Call *call) {
    Tournament *tournament = tournament_of(call);
    if (tournament->head.stage == STAGE_FINISHED)
        return call_answer(call);
    Edit edit = edit_begin(tournament, call);
    drop_draft(&edit);
    edit.head.stage = STAGE_FINISHED;
    edit_log(&edit, (Act){.code = "finished"});
    return edit_commit(&edit, call_answer);
}
