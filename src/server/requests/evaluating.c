/* Asking the analyst about one position of an analysis. */
#include "server/background.h"
#include "server/messages.h"
#include "server/requests/errand.h"
#include "server/study/review_json.h"

#include <stdlib.h>
#include <string.h>

/* Twenty seconds of thought, however long it has had to wait for them. */
enum { EVALUATION_SLICES = 100 };

typedef struct {
    Task task;
    Table table;
    Ply ply; /* for an evaluation, only its actor */
    Analyst *analyst;
    State *view;
    int slices;
    bool settled;
    Text fields, sent;
    MoveList moves; /* scratch */
} Inquiry;

bool need_analyst(const Game *game, Error *error) {
    return analyst_knows(game) ||
           FAIL(error, "no-review", "%s has no turns, so its moves cannot be judged", game->name);
}

/* Readies a slice, whose findings are then written to the JSON. */
static bool begin_slice(Inquiry *inquiry, Json *json) {
    const Game *game = inquiry->table.game;
    if (!inquiry->slices++) {
        inquiry->analyst = analyst_create(game, 0);
        inquiry->view = malloc(game->state_size);
    }
    text_clear(&inquiry->fields);
    *json = (Json){.text = &inquiry->fields};
    return (inquiry->analyst && inquiry->view) || FAIL_NO_MEMORY(&inquiry->task.error);
}

static void deepen(Task *task, Deadline deadline) {
    Inquiry *inquiry = (Inquiry *)task;
    const Table *table = &inquiry->table;
    int seat = inquiry->ply.actor;
    Question question = {OPINION_MOVES, .again = inquiry->slices > 0, .deadline = deadline};
    Opinion opinion;
    Json json;
    if (!begin_slice(inquiry, &json))
        return;
    game_view(table->game, table->state, seat, inquiry->view);
    analyst_rate(inquiry->analyst, inquiry->view, seat, &question, &opinion);
    write_opinion(table, seat, &opinion, &json);
    inquiry->settled = opinion.settled || inquiry->slices == EVALUATION_SLICES;
}

static void judge(Task *task, Deadline deadline) {
    Inquiry *inquiry = (Inquiry *)task;
    Table *table = &inquiry->table;
    Json json;
    if (!begin_slice(inquiry, &json))
        return;
    (void)deadline;
    Judgement judgement;
    judge_ply(inquiry->analyst, table->game, table->state, inquiry->view, inquiry->ply,
              review_default_nodes(table->game), (Deadline){0}, &judgement);
    write_judgement(table, inquiry->ply.actor, &judgement, &json);
    json_open(&json, "entry");
    inquiry->settled = play_and_write(table, inquiry->ply, NULL, &json, &task->error);
    json_close(&json);
    json_open(&json, "position");
    write_position(table, inquiry->ply.actor, &inquiry->moves, &json);
    json_close(&json);
}

static bool send_findings(Task *task) {
    Inquiry *inquiry = (Inquiry *)task;
    Text fields = inquiry->fields;
    if (!inquiry->settled && strcmp(text_string(&fields), text_string(&inquiry->sent)) == 0)
        return false;
    Text text = {.failed = fields.failed};
    Json json = (inquiry->settled ? reply_begin : progress_begin)(task->reply, &text);
    json_put_raw(&json, NULL, text_string(&fields), fields.length);
    (inquiry->settled ? reply_end : progress_end)(task->reply, &json);
    inquiry->fields = inquiry->sent;
    inquiry->sent = fields;
    return inquiry->settled;
}

static void end_inquiry(Task *task) {
    Inquiry *inquiry = (Inquiry *)task;
    table_destroy(&inquiry->table);
    analyst_destroy(inquiry->analyst);
    free(inquiry->view);
    text_destroy(&inquiry->fields);
    text_destroy(&inquiry->sent);
    free(inquiry);
}

static bool inquire(Errand *errand, Ply ply, const TaskKind *kind) {
    Inquiry *inquiry = calloc(1, sizeof *inquiry);
    if (!inquiry)
        return FAIL_NO_MEMORY(&errand->error);
    inquiry->ply = ply;
    inquiry->table = errand_take_table(errand);
    return background_submit(&inquiry->task, kind, errand->reply, &errand->error);
}

static bool find_position(Errand *errand) {
    return errand_visit(errand, errand->fields) && need_analyst(errand->table.game, &errand->error);
}

static bool need_seat_with_moves(Errand *errand, int *seat) {
    const Table *table = &errand->table;
    Error *error = &errand->error;
    Turn turn = table_turn(table);
    Set due = turn.must & set_below(SEATS_MAX);
    *seat = due ? set_first(due) : 0;
    if (!is_absent(errand->fields, "seat") &&
        !need_int(errand->fields, "seat", 0, table->setup.seats - 1, seat, error))
        return false;
    /* The rules say why a seat may not act, whatever its move. */
    if (!set_has(turn.must | turn.may, *seat))
        return game_check(table->game, table->state, (Ply){*seat, 0}, error);
    game_list_moves(table->game, table->state, *seat, &errand->moves);
    return errand->moves.count || FAIL(error, "not-your-turn", "it is %s's turn",
                                       game_seat_name(table->game, due ? set_first(due) : *seat));
}

static bool begin_evaluation(Errand *errand) {
    static const TaskKind kind = {deepen, send_findings, end_inquiry};
    Ply ply = {0};
    return need_seat_with_moves(errand, &ply.actor) && inquire(errand, ply, &kind);
}

bool handle_evaluate(Request *request) {
    static const ErrandKind kind = {false, find_position, begin_evaluation};
    return errand_send(request, &kind);
}

static bool begin_judgement(Errand *errand) {
    static const TaskKind kind = {judge, send_findings, end_inquiry};
    Ply ply;
    return need_ply(errand->fields, &errand->table, &ply, &errand->error) &&
           inquire(errand, ply, &kind);
}

bool handle_judge(Request *request) {
    static const ErrandKind kind = {false, find_position, begin_judgement};
    return errand_send(request, &kind);
}
