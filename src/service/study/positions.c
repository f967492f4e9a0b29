/* The requests about one position: given whole, or at a node of an analysis. */
#include "protocol/position.h"
#include "service/study/checks.h"
#include "service/study/replay.h"

bool handle_position(Call *call) {
    const PositionRequest *request = &call->request.position;
    Table table;
    bool valid = read_line_of_play(request->game, request->seats, request->options, request->plies,
                                   &table, &call->error) &&
                 check_seat(&table, request->viewer, "viewer", &call->error);
    if (valid) {
        write_position(&table, request->viewer, &call->service->moves, call_json(call));
        write_table_log(&table, 0, call_json(call));
    }
    table_destroy(&table);
    return valid && call_answer(call);
}

static bool answer_visit(Call *call, Visit *visit) {
    int viewer = call->request.visit.viewer;
    if (!check_seat(&visit->table, viewer, "viewer", &call->error) ||
        !play_plies(call->request.visit.plies, &visit->table, &call->error))
        return false;
    write_position(&visit->table, viewer, &call->service->moves, call_json(call));
    return call_answer(call);
}

static bool serve_visit(Call *call) {
    return replay_to_node(call, call->request.visit.node, answer_visit);
}

bool handle_visit(Call *call) {
    return serve_analysis(call, call->request.visit.analysis, serve_visit);
}

static bool play_on(Call *call, Visit *visit) {
    return create_table_from(call, &visit->table);
}

static bool serve_create(Call *call) {
    return replay_to_node(call, call->request.create.from->node, play_on);
}

bool handle_create_from(Call *call) {
    return serve_analysis(call, call->request.create.from->analysis, serve_create);
}
