/* The requests that read an analysis. */
#include "server/requests/errand.h"
#include "server/study/review_json.h"
#include "server/study/study_json.h"

static bool write_analysis(Errand *errand) {
    Json *json = &errand->json;
    if (!errand_load(errand, errand->fields) || !errand_load_review(errand))
        return false;
    json_put_text(json, "analysis", errand->study.row.id);
    json_put_bool(json, "editable", errand_check_token(errand, NULL));
    write_header(&errand->study.record, false, json);
    if (errand->review.length)
        json_put_raw(json, "review", errand->review.chars, errand->review.length);
    else
        json_put_text(json, "review", NULL);
    return write_tree(&errand->study.record, json, &errand->error);
}

bool handle_analysis(Request *request) {
    static const ErrandKind kind = {.run = write_analysis};
    return errand_send(request, &kind);
}

static bool write_summaries(Errand *errand) {
    const json_t *ids = json_object_get(errand->fields, "analyses");
    if (!json_is_array(ids) || json_array_size(ids) > LISTED_MAX)
        return bad_field("analyses", &errand->error);
    json_open_list(&errand->json, "analyses");
    for (size_t i = 0; i < json_array_size(ids); i++) {
        const char *id = json_string_value(json_array_get(ids, i));
        Text summary = {0};
        if (id)
            database_analysis_summary(errand->database, id, &summary);
        if (summary.length)
            json_put_raw(&errand->json, NULL, summary.chars, summary.length);
        text_destroy(&summary);
    }
    json_close_list(&errand->json);
    return true;
}

bool handle_analyses(Request *request) {
    static const ErrandKind kind = {.run = write_summaries};
    return errand_send(request, &kind);
}

static bool write_visit(Errand *errand) {
    return errand_visit(errand, errand->fields) &&
           write_asked_position(errand->fields, &errand->table, &errand->moves, &errand->json,
                                &errand->error);
}

bool handle_visit(Request *request) {
    static const ErrandKind kind = {.run = write_visit};
    return errand_send(request, &kind);
}

static bool annotate(Errand *errand) {
    Record *record = &errand->study.record;
    Error *error = &errand->error;
    return errand_load_review(errand) &&
           (errand->review.length ||
            FAIL(error, "not-reviewed", "this main line has not been reviewed")) &&
           tree_split_sequel(record, error) &&
           annotate_by_review(errand->review.chars, record, error) && tree_join(record, error) &&
           study_rewrite(&errand->study, error);
}

static bool write_export(Errand *errand) {
    const json_t *annotated = json_object_get(errand->fields, "annotated");
    if (!is_absent(errand->fields, "annotated") && !json_is_boolean(annotated))
        return bad_field("annotated", &errand->error);
    if (!errand_load(errand, errand->fields) || (json_is_true(annotated) && !annotate(errand)))
        return false;
    json_put_text(&errand->json, "record", errand->study.pgn.chars);
    return true;
}

bool handle_export(Request *request) {
    static const ErrandKind kind = {.run = write_export};
    return errand_send(request, &kind);
}
