/* Asking the analyst about one position of an analysis. */
#include "protocol/position.h"
#include "protocol/review.h"
#include "service/study/analyses.h"
#include "service/study/checks.h"

#include <stdlib.h>
#include <string.h>

/* Twenty seconds of thought, however long it has had to wait for them. */
enum { EVALUATION_SLICE = 200, EVALUATION_SLICES = 100 };

typedef struct {
    Task task;
    Visit visit;
    Ply ply; /* for an evaluation, only its actor */
    Analyst *analyst;
    State *view;
    int slices;
    bool settled;
    Text fields, sent;
    MoveList moves; /* scratch */
} PositionTask;

/* Readies a step, whose findings are then written to the JSON. */
static bool begin_step(PositionTask *work, Json *json) {
    const Game *game = work->visit.table.game;
    if (!work->slices++) {
        work->analyst = analyst_create(game, 0);
        work->view = malloc(game->state_size);
    }
    text_clear(&work->fields);
    *json = (Json){.text = &work->fields};
    return (work->analyst && work->view) || FAIL_NO_MEMORY(&work->task.error);
}

static void deepen(Task *task, Deadline deadline) {
    PositionTask *work = (PositionTask *)task;
    const Table *table = &work->visit.table;
    int seat = work->ply.actor;
    Question question = {OPINION_MOVES, .again = work->slices > 0, .deadline = deadline};
    Opinion opinion;
    Json json;
    if (!begin_step(work, &json))
        return;
    game_view(table->game, table->state, seat, work->view);
    analyst_rate(work->analyst, work->view, seat, &question, &opinion);
    write_opinion(table, seat, &opinion, &json);
    work->settled = opinion.settled || work->slices == EVALUATION_SLICES;
}

static void judge(Task *task, Deadline cancel) {
    PositionTask *work = (PositionTask *)task;
    Table *table = &work->visit.table;
    Judgement judgement;
    Json json;
    if (!begin_step(work, &json) ||
        !judge_ply(work->analyst, table->game, table->state, work->view, work->ply,
                   review_default_nodes(table->game), cancel, &judgement))
        return;
    write_judgement(table, work->ply.actor, &judgement, &json);
    json_open(&json, "entry");
    work->settled = play_and_write(table, work->ply, &json, &task->error);
    json_close(&json);
    json_open(&json, "position");
    write_position(table, work->ply.actor, &work->moves, &json);
    json_close(&json);
}

static bool send_findings(Task *task) {
    PositionTask *work = (PositionTask *)task;
    Text fields = work->fields;
    if (work->settled)
        return call_answer_with(task->call, &fields);
    if (strcmp(text_string(&fields), text_string(&work->sent)) != 0) {
        progress_send_fields(task->call, &fields);
        work->fields = work->sent;
        work->sent = fields;
    }
    return false;
}

static void end_work(Task *task) {
    PositionTask *work = (PositionTask *)task;
    visit_destroy(&work->visit);
    analyst_destroy(work->analyst);
    free(work->view);
    text_destroy(&work->fields);
    text_destroy(&work->sent);
    free(work);
}

static bool submit(Call *call, const char *node, bool (*choose)(Call *, const Table *, Ply *),
                   const TaskKind *kind) {
    PositionTask *work = calloc(1, sizeof *work);
    if (!work)
        return FAIL_NO_MEMORY(&call->error);
    if (analysis_visit(&live_analysis(call)->analysis, node, &work->visit, &call->error) &&
        check_analyst(work->visit.table.game, &call->error) &&
        choose(call, &work->visit.table, &work->ply))
        return task_submit(&work->task, kind, call);
    end_work(&work->task);
    return false;
}

static bool choose_seat(Call *call, const Table *table, Ply *ply) {
    MoveList *moves = &call->service->moves;
    Error *error = &call->error;
    Turn turn = table_turn(table);
    Set due = turn.must & set_below(SEATS_MAX);
    int asked = call->request.evaluate.seat;
    int on_turn = due ? set_first(due) : max_int(asked, 0);
    ply->actor = asked == ABSENT ? on_turn : asked;
    if (!check_seat(table, asked, "seat", error))
        return false;
    /* The rules say why a seat may not act, whatever its move. */
    if (!set_has(turn.must | turn.may, ply->actor))
        return game_check(table->game, table->state, *ply, error);
    game_list_moves(table->game, table->state, ply->actor, moves);
    return moves->count ||
           FAIL(error, "not-your-turn", "it is %s's turn", game_seat_name(table->game, on_turn));
}

static bool begin_evaluation(Call *call) {
    static const TaskKind kind = {.priority = TASK_EVALUATE,
                                  .slice = EVALUATION_SLICE,
                                  .step = deepen,
                                  .report = send_findings,
                                  .destroy = end_work};
    return submit(call, call->request.evaluate.node, choose_seat, &kind);
}

bool handle_evaluate(Call *call) {
    return serve_analysis(call, call->request.evaluate.analysis, begin_evaluation);
}

static bool choose_move(Call *call, const Table *table, Ply *ply) {
    ply->actor = call->request.judge.seat;
    return game_read_move(table->game, table->state, call->request.judge.move, ply, &call->error);
}

static bool begin_judgement(Call *call) {
    static const TaskKind kind = {
        .priority = TASK_EVALUATE, .step = judge, .report = send_findings, .destroy = end_work};
    return submit(call, call->request.judge.node, choose_move, &kind);
}

bool handle_judge(Call *call) {
    return serve_analysis(call, call->request.judge.analysis, begin_judgement);
}
