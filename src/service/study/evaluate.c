/* Asking the analyst about one position of an analysis. */
#include "protocol/position.h"
#include "protocol/review.h"
#include "service/study/checks.h"
#include "service/study/replay.h"

#include <stdlib.h>
#include <string.h>

/* Twenty seconds of thought, and a hundred more if it goes deeper, however long it has had to wait
 * for them. */
enum { EVALUATION_SLICE = 200, USUAL_SLICES = 100, DEEPER_SLICES = 500, USUAL_LINES = 3 };

typedef struct {
    Task task;
    Visit visit;
    Ply ply; /* for an evaluation, only its actor */
    Analyst *analyst;
    State *view;
    int lines;
    int64_t slices, most_slices; /* with 0, there is no most */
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
    Question question = {work->lines, .again = work->slices > 0, .deadline = deadline};
    Opinion opinion;
    Json json;
    if (!begin_step(work, &json))
        return;
    game_view(table->game, table->state, seat, work->view);
    analyst_rate(work->analyst, work->view, seat, &question, &opinion);
    write_opinion(table, seat, &opinion, &json);
    work->settled = opinion.settled || work->slices == work->most_slices;
}

static void judge(Task *task, Deadline cancel) {
    PositionTask *work = (PositionTask *)task;
    Table *table = &work->visit.table;
    Judgement judgement;
    Json json;
    if (!begin_step(work, &json) ||
        !judge_ply(work->analyst, table->game, table->state, work->view, work->ply,
                   service_review_nodes(task->service, table->game), cancel, &judgement))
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

static bool submit(Call *call, Visit *visit, const PositionTask *wanted, const TaskKind *kind) {
    PositionTask *work = malloc(sizeof *work);
    if (!work)
        return FAIL_NO_MEMORY(&call->error);
    *work = *wanted;
    work->visit = *visit;
    *visit = (Visit){0};
    return task_submit(&work->task, kind, call);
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

static bool begin_evaluation(Call *call, Visit *visit) {
    static const TaskKind kind = {.priority = TASK_EVALUATE,
                                  .slice = EVALUATION_SLICE,
                                  .step = deepen,
                                  .report = send_findings,
                                  .destroy = end_work};
    const EvaluateRequest *request = &call->request.evaluate;
    const Service *service = call->service;
    int deeper_slices =
        service->config.personal ? 0 : USUAL_SLICES + service_wait(service, DEEPER_SLICES);
    PositionTask work = {.lines = request->lines == ABSENT ? USUAL_LINES : request->lines,
                         .most_slices = request->deeper ? deeper_slices : USUAL_SLICES};
    return check_analyst(visit->table.game, &call->error) &&
           choose_seat(call, &visit->table, &work.ply) && submit(call, visit, &work, &kind);
}

static bool serve_evaluate(Call *call) {
    return replay_to_node(call, call->request.evaluate.node, begin_evaluation);
}

bool handle_evaluate(Call *call) {
    return serve_analysis(call, call->request.evaluate.analysis, serve_evaluate);
}

static bool begin_judgement(Call *call, Visit *visit) {
    static const TaskKind kind = {
        .priority = TASK_EVALUATE, .step = judge, .report = send_findings, .destroy = end_work};
    const JudgeRequest *request = &call->request.judge;
    const Table *table = &visit->table;
    PositionTask work = {.ply.actor = request->seat};
    return check_analyst(table->game, &call->error) &&
           game_read_move(table->game, table->state, request->move, &work.ply, &call->error) &&
           submit(call, visit, &work, &kind);
}

static bool serve_judge(Call *call) {
    return replay_to_node(call, call->request.judge.node, begin_judgement);
}

bool handle_judge(Call *call) {
    const JudgeRequest *request = &call->request.judge;
    if (request->analysis)
        return request->node ? serve_analysis(call, request->analysis, serve_judge)
                             : bad_field("node", &call->error);
    if (!request->game)
        return bad_field("analysis", &call->error);
    Visit visit = {0};
    bool begun = read_line_of_play(request->game, request->seats, request->options, request->plies,
                                   &visit.table, &call->error) &&
                 begin_judgement(call, &visit);
    visit_destroy(&visit);
    return begun;
}
