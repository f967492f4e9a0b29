/* The requests that change an analysis. Each may be sent twice. */
#include "server/requests/errand.h"
#include "server/study/study_json.h"

#include <string.h>

static bool begin_edit(Errand *errand) {
    return errand_visit(errand, errand->fields) && errand_check_token(errand, &errand->error);
}

/* Goes on by a ply, which is added unless it is there, and writes its node. */
static bool follow(Errand *errand, Ply ply) {
    Record *record = &errand->study.record;
    Table *table = &errand->table;
    Error *error = &errand->error;
    char text[PLY_TEXT_MAX];
    char id[NODE_ID_SIZE];
    game_format_ply(table->game, table->state, ply, text);
    memcpy(id, errand->path.id, NODE_ID_SIZE);
    int node = tree_find_reply(record, path_end(&errand->path), text);
    if (!node)
        node = record_add_ply(record, path_end(&errand->path), table->state, ply, error);
    return node && path_extend(&errand->path, record, node, error) &&
           play_and_write_node(record, node, table, id, &errand->json, error);
}

static bool follow_draws(Errand *errand) {
    const Record *record = &errand->study.record;
    while (set_has(table_turn(&errand->table).must, ACTOR_BAG)) {
        int drawn = record->nodes[path_end(&errand->path)].next;
        if (!follow(errand, drawn ? record->nodes[drawn].ply
                                  : study_next_draw(&errand->study, &errand->table)))
            return false;
    }
    return true;
}

/* Whether the new nodes of the path, which are those from `first_new` on, lengthen the main line.
 * A declared game stays as it ended, unless it has no ply for a variation to hang from. */
static bool continues_main_line(const Errand *errand, int first_new) {
    const Record *record = &errand->study.record;
    Path old = errand->path;
    while (path_end(&old) >= first_new)
        old.plies--;
    return old.plies == record->plies && tree_is_main(record, &old) &&
           (!record->declared || !record->plies);
}

static bool promote_path(Errand *errand) {
    tree_promote(&errand->study.record, &errand->path);
    return study_conclude(&errand->study, &errand->error);
}

static bool branch(Errand *errand) {
    const Record *record = &errand->study.record;
    Ply ply;
    if (!begin_edit(errand) || !need_ply(errand->fields, &errand->table, &ply, &errand->error))
        return false;
    int first_new = record->node_count;
    json_open_list(&errand->json, "nodes");
    if (!follow(errand, ply) || !follow_draws(errand))
        return false;
    json_close_list(&errand->json);
    json_put_text(&errand->json, "node", errand->path.id);
    bool added = record->node_count > first_new;
    if (added && continues_main_line(errand, first_new) && !promote_path(errand))
        return false;
    json_put_int(&errand->json, "plies", record->plies);
    return !added || errand_store(errand);
}

bool handle_branch(Request *request) {
    static const ErrandKind kind = {true, branch, NULL};
    return errand_send(request, &kind);
}

static bool need_comment(const json_t *fields, const char **text, Error *error) {
    if (!need_text(fields, "comment", text, error))
        return false;
    int characters = 0;
    for (const char *at = *text; *at; at += utf8_length(at, 4))
        characters++;
    return characters <= COMMENT_CHARACTERS_MAX ||
           FAIL(error, "comment-too-long", "a comment may have at most %d characters",
                COMMENT_CHARACTERS_MAX);
}

static bool write_stored_comment(Errand *errand) {
    const Record *record = &errand->study.record;
    char id[NODE_ID_SIZE];
    memcpy(id, errand->path.id, NODE_ID_SIZE);
    Text text = {0};
    if (tree_find(record, id, &errand->path, NULL) && errand->path.nodes)
        tree_join_comments(record, record->nodes[path_end(&errand->path)].after, &text);
    json_put_text(&errand->json, "comment", text_string(&text));
    errand->answer.failed |= text.failed || !errand->path.nodes;
    text_destroy(&text);
    return true;
}

static bool comment(Errand *errand) {
    const char *text;
    return need_comment(errand->fields, &text, &errand->error) && begin_edit(errand) &&
           tree_set_comment(&errand->study.record, path_end(&errand->path), text, &errand->error) &&
           errand_store(errand) && write_stored_comment(errand);
}

bool handle_comment(Request *request) {
    static const ErrandKind kind = {true, comment, NULL};
    return errand_send(request, &kind);
}

static bool promote(Errand *errand) {
    return begin_edit(errand) && (tree_is_main(&errand->study.record, &errand->path) ||
                                  (promote_path(errand) && errand_store(errand)));
}

bool handle_promote(Request *request) {
    static const ErrandKind kind = {true, promote, NULL};
    return errand_send(request, &kind);
}

static bool prune(Errand *errand) {
    Study *study = &errand->study;
    Error *error = &errand->error;
    /* A node that is gone has been pruned already. */
    if (!begin_edit(errand))
        return strcmp(error->code, "no-such-node") == 0 && errand_check_token(errand, error);
    if (!errand->path.plies)
        return bad_field("node", error);
    bool was_main = tree_is_main(&study->record, &errand->path);
    tree_prune(&study->record, &errand->path);
    return (!was_main || study_conclude(study, error)) && errand_store(errand);
}

bool handle_prune(Request *request) {
    static const ErrandKind kind = {true, prune, NULL};
    return errand_send(request, &kind);
}
