/* The requests about one position: given whole, or at a node of an analysis. */
#include "protocol/position.h"
#include "service/study/analyses.h"
#include "service/study/checks.h"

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

static bool answer_visit(Call *call) {
    const VisitRequest *request = &call->request.visit;
    Visit visit = {0};
    bool valid =
        analysis_visit(&live_analysis(call)->analysis, request->node, &visit, &call->error) &&
        check_seat(&visit.table, request->viewer, "viewer", &call->error);
    if (valid)
        write_position(&visit.table, request->viewer, &call->service->moves, call_json(call));
    visit_destroy(&visit);
    return valid && call_answer(call);
}

bool handle_visit(Call *call) {
    return serve_analysis(call, call->request.visit.analysis, answer_visit);
}

static bool play_on(Call *call) {
    Visit visit = {0};
    bool made = analysis_visit(&live_analysis(call)->analysis, call->request.create.from->node,
                               &visit, &call->error) &&
                create_table_from(call, &visit.table);
    visit_destroy(&visit);
    return made;
}

bool handle_create_from(Call *call) {
    return serve_analysis(call, call->request.create.from->analysis, play_on);
}
