/* The request of the position editor. */
#include "protocol/position.h"
#include "service/handlers.h"
#include "service/study/checks.h"

static void write_findings(const Findings *findings, const Error *fault, Json *json) {
    if (fault) {
        json_open(json, "fault");
        json_put_message(json, fault);
        json_close(json);
    }
    json_put_set(json, "faulty", findings->faulty);
    json_open_list(json, "remarks");
    for (int i = 0; i < findings->remarks.count; i++) {
        json_open(json, NULL);
        json_put_message(json, &findings->remarks.notes[i].why);
        json_close(json);
    }
    json_close_list(json);
}

static void arrange(const ArrangeRequest *request, Table *table, Json *json) {
    Arrangement arrangement = {.seat = request->seat, .count = request->pieces.count};
    for (int i = 0; i < arrangement.count; i++) {
        const LaidPieceField *piece = &request->pieces.items[i];
        arrangement.pieces[i] =
            (ArrangedPiece){piece->piece, piece->x, piece->y, piece->moved_last};
    }
    Findings findings = {0};
    Error fault;
    bool sound = table->game->arrange(table->state, &arrangement, &findings, &fault);
    write_findings(&findings, sound ? NULL : &fault, json);
    if (!sound)
        return;
    write_notation("notation", table, POSITION_AS_IT_LIES, json);
    write_notation("canonical", table, POSITION_CANONICAL, json);
    json_put_bool(json, "over", game_is_over(table->game, table->state));
}

bool handle_arrange(Call *call) {
    const ArrangeRequest *request = &call->request.arrange;
    Table table;
    bool valid = read_line_of_play(request->game, request->seats, request->options, (TextList){0},
                                   &table, &call->error) &&
                 check_seat(&table, request->seat, "seat", &call->error) &&
                 game_check_positions(table.game, &call->error) &&
                 (request->pieces.count <= ARRANGED_MAX || bad_field("pieces", &call->error));
    if (valid)
        arrange(request, &table, call_json(call));
    table_destroy(&table);
    return valid && call_answer(call);
}
