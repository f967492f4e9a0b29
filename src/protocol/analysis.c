#include "protocol/analysis.h"

#include "protocol/position.h"
#include "study/analysis.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { BRIEF_VALUE_SIZE = 200, BRIEF_TAGS_BYTES = 2000, TITLE_SIZE = 401 };

static void write_value(const char *key, const char *value, bool brief, Json *json) {
    char cut[BRIEF_VALUE_SIZE];
    if (brief)
        copy_printable(cut, sizeof cut, value);
    json_put_text(json, key, brief ? cut : value);
}

/* As a table has them, however the file spelt them. */
static void write_plain_options(const Setup *setup, Json *json) {
    Setup plain = {.game = setup->game};
    Text text = {0};
    setup_format(setup, &text);
    json->text->failed |= text.failed || !setup_parse(&plain, text_string(&text), NULL);
    write_options(&plain, json);
    text_destroy(&text);
}

void write_header(const Record *record, bool brief, Json *json) {
    json_put_text(json, "game", record->setup.game->name);
    write_plain_options(&record->setup, json);
    json_open_list(json, "players");
    for (int seat = 0; seat < record->setup.seats; seat++) {
        const char *name = record_tag(record, record_player_key(record, seat));
        write_value(NULL, name ? name : "", brief, json);
    }
    json_close_list(json);
    json_open(json, "tags");
    size_t end = brief ? json->text->length + BRIEF_TAGS_BYTES : SIZE_MAX;
    for (int i = 0; i < record->tag_count && json->text->length < end; i++) {
        const char *key = record_string(record, record->tags[i].key);
        if (!brief || strlen(key) < BRIEF_VALUE_SIZE)
            write_value(key, record_string(record, record->tags[i].value), brief, json);
    }
    json_close(json);
    json_put_int(json, "plies", record->plies);
    json_put_set(json, "winners", standings_winners(&record->standings));
}

static void write_title(const char *key, const char *value, Json *json) {
    char cut[TITLE_SIZE];
    copy_printable(cut, sizeof cut, value ? value : "");
    if (*cut)
        json_put_text(json, key, cut);
}

void write_naming(const Record *record, Json *json) {
    write_title("name", record_tag(record, ANALYSIS_NAME_TAG), json);
    write_title("group", record_tag(record, ANALYSIS_GROUP_TAG), json);
}

void write_analysis_summary(const char *id, int64_t updated, const Record *record, Json *json) {
    json_open(json, NULL);
    json_put_text(json, "analysis", id);
    json_put_int(json, "updated", updated);
    write_naming(record, json);
    write_header(record, true, json);
    json_close(json);
}

void write_read_error(const ReadError *error, const Game *game, Json *json) {
    json_open(json, "error");
    if (game)
        json_put_text(json, "game", game->name);
    json_put_int(json, "line", error->line);
    json_put_int(json, "ply", error->ply);
    json_put_text(json, "move", error->move);
    json_put_message(json, &error->why);
    json_close(json);
}

void write_warnings(const Record *record, Json *json) {
    if (!record->warning_count)
        return;
    json_open_list(json, "warnings");
    for (int i = 0; i < record->warning_count; i++) {
        json_open(json, NULL);
        json_put_int(json, "line", record->warnings[i].line);
        json_put_message(json, &record->warnings[i].why);
        json_close(json);
    }
    json_close_list(json);
}

static void write_comments(const char *key, const Record *record, Comments comments, Json *json) {
    Text text = {0};
    tree_join_comments(record, comments, &text);
    json_put_text(json, key, text_string(&text));
    json->text->failed |= text.failed;
    text_destroy(&text);
}

static void write_remarks(const Record *record, const Node *node, Json *json) {
    json_put_text(json, "text", node->text);
    json_put_int(json, "glyph", node->glyph);
    write_comments("preface", record, node->before, json);
    write_comments("comment", record, node->after, json);
}

static bool play_and_write_entry(Table *table, Ply ply, Json *json, Error *error) {
    if (ply.actor == ACTOR_BAG) {
        json_put_text(json, "entry", NULL);
        return table_append(table, ply, NULL, error);
    }
    json_open(json, "entry");
    bool played = play_and_write(table, ply, json, error);
    json_close(json);
    return played;
}

/* `id` is the parent's, and becomes the node's own. */
static bool play_and_write_node(const Record *record, int node, Table *table, char id[NODE_ID_SIZE],
                                Json *json, Error *error) {
    json_open(json, NULL);
    json_put_text(json, "parent", id);
    node_id_advance(id, record->nodes[node].text);
    json_put_text(json, "id", id);
    write_remarks(record, &record->nodes[node], json);
    bool played = play_and_write_entry(table, record->nodes[node].ply, json, error);
    json_close(json);
    return played;
}

bool write_branch(const Record *record, const Path *path, const char *parent, Table *table,
                  Json *json, Error *error) {
    char id[NODE_ID_SIZE];
    snprintf(id, sizeof id, "%s", parent);
    json_open_list(json, "nodes");
    while (table->plies < path->plies)
        if (!play_and_write_node(record, path->nodes[table->plies + 1], table, id, json, error))
            return false;
    json_close_list(json);
    json_put_text(json, "node", id);
    json_put_int(json, "plies", record->plies);
    return true;
}

void write_comment(const Record *record, int node, Json *json) {
    write_comments("comment", record, record->nodes[node].after, json);
}

typedef struct {
    const Record *record;
    Table table;
    char id[NODE_ID_SIZE];
    Json *json;
    Error *error;
} Walk;

/* Where a walk comes back to, between the replies to one node. */
typedef struct {
    State *state;
    int plies;
    char id[NODE_ID_SIZE];
} Fork;

static void return_to(Walk *walk, const Fork *fork) {
    memcpy(walk->table.state, fork->state, walk->table.game->state_size);
    walk->table.plies = fork->plies;
    memcpy(walk->id, fork->id, NODE_ID_SIZE);
}

static bool write_node(Walk *walk, int node) {
    return play_and_write_node(walk->record, node, &walk->table, walk->id, walk->json, walk->error);
}

static bool write_line(Walk *walk, int first);

/* Writes a main reply and then each variation, and leaves the walk after the main reply. */
static bool write_fork(Walk *walk, int node) {
    const Node *nodes = walk->record->nodes;
    Fork fork = {game_clone(walk->table.game, walk->table.state), walk->table.plies, ""};
    if (!fork.state)
        return FAIL_NO_MEMORY(walk->error);
    memcpy(fork.id, walk->id, NODE_ID_SIZE);
    bool written = write_node(walk, node);
    for (int other = node; written && (other = nodes[other].alternative);) {
        return_to(walk, &fork);
        written = write_node(walk, other) && write_line(walk, nodes[other].next);
    }
    return_to(walk, &fork);
    free(fork.state);
    node_id_advance(walk->id, nodes[node].text);
    return written && table_append(&walk->table, nodes[node].ply, NULL, walk->error);
}

static bool write_line(Walk *walk, int first) {
    const Node *nodes = walk->record->nodes;
    for (int node = first; node; node = nodes[node].next)
        if (!(nodes[node].alternative ? write_fork : write_node)(walk, node))
            return false;
    return true;
}

bool write_tree(const Record *record, Json *json, Error *error) {
    Walk walk = {record, .json = json, .error = error};
    if (!table_init(&walk.table, &record->setup, 0, error))
        return false;
    json_open_list(json, "nodes");
    json_open(json, NULL);
    json_put_text(json, "parent", NULL);
    json_put_text(json, "id", "");
    write_remarks(record, &record->nodes[RECORD_ROOT], json);
    json_put_text(json, "entry", NULL);
    json_close(json);
    bool written = write_line(&walk, record->nodes[RECORD_ROOT].next);
    json_close_list(json);
    table_destroy(&walk.table);
    return written;
}
