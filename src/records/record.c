#include "records/record.h"

#include "core/scan.h"

#include <stdlib.h>
#include <string.h>

void record_destroy(Record *record) {
    free(record->nodes);
    free(record->comments);
    text_destroy(&record->strings);
    text_destroy(&record->kept_result);
    *record = (Record){0};
}

static void *copy_items(const void *items, int count, size_t size) {
    void *copy = malloc((size_t)count * size + 1);
    return copy && count ? memcpy(copy, items, (size_t)count * size) : copy;
}

bool record_copy_links(Record *copy, const Record *record, Error *error) {
    *copy = *record;
    copy->strings = copy->kept_result = (Text){0};
    if (record->kept_result.length)
        text_add(&copy->kept_result, record->kept_result.chars);
    copy->node_capacity = record->node_count;
    copy->comment_capacity = record->comment_count ? record->comment_count + 1 : 0;
    copy->nodes = copy_items(record->nodes, copy->node_capacity, sizeof(Node));
    copy->comments = copy_items(record->comments, copy->comment_capacity, sizeof(Comment));
    if (copy->nodes && copy->comments && !copy->kept_result.failed)
        return true;
    record_destroy(copy);
    return FAIL_NO_MEMORY(error);
}

const char *record_string(const Record *record, size_t offset) {
    return record->strings.chars + offset;
}

static size_t store(Record *record, const char *string) {
    size_t offset = record->strings.length;
    text_add_bytes(&record->strings, string, strlen(string) + 1);
    return offset;
}

/* Without it, a file of long keys that differ only at their ends would be slow to read. */
static uint64_t hash_key(const char *key) {
    uint64_t hash = 0;
    while (*key)
        hash = mix64(hash + (uint64_t)to_lower(*key++));
    return hash;
}

static int find_tag(const Record *record, const char *key) {
    uint64_t hash = hash_key(key);
    int index = 0;
    while (index < record->tag_count &&
           (record->tags[index].key_hash != hash ||
            !same_text(record_string(record, record->tags[index].key), key)))
        index++;
    return index;
}

const char *record_tag(const Record *record, const char *key) {
    int index = find_tag(record, key);
    return index < record->tag_count ? record_string(record, record->tags[index].value) : NULL;
}

/* A value is one line with no space at either end, since nothing else would read back. */
static size_t tidy_value(Record *record, size_t offset) {
    char *value = record->strings.chars + offset;
    for (char *at = value; *at; at++)
        if ((unsigned char)*at < ' ')
            *at = ' ';
    return offset + (size_t)(trim(value) - value);
}

bool record_set_tag(Record *record, const char *key, const char *value, Error *error) {
    int index = find_tag(record, key);
    if (index == RECORD_TAGS_MAX)
        return FAIL(error, "too-many-tags", "a game may have at most %d tags", RECORD_TAGS_MAX);
    Tag tag = {.key_hash = hash_key(key)};
    tag.key = store(record, key);
    tag.value = store(record, value);
    if (record->strings.failed)
        return FAIL_NO_MEMORY(error);
    tag.value = tidy_value(record, tag.value);
    record->tags[index] = tag;
    record->tag_count += index == record->tag_count;
    return true;
}

void record_remove_tag(Record *record, const char *key) {
    int index = find_tag(record, key);
    if (index == record->tag_count)
        return;
    record->tag_count--;
    memmove(record->tags + index, record->tags + index + 1,
            (size_t)(record->tag_count - index) * sizeof(Tag));
}

const char *record_player_key(const Record *record, int seat) {
    static const char *const keys[SEATS_MAX] = {"P1", "P2", "P3", "P4"};
    return record->setup.game->seat_names ? record->setup.game->seat_names[seat] : keys[seat];
}

static Node *add_node(Record *record, Error *error) {
    if (record->node_count > PLIES_MAX) {
        message_set(error, "too-many-plies", "a game may have at most %d plies", PLIES_MAX);
        return NULL;
    }
    Node *nodes =
        array_grow(record->nodes, record->node_count, &record->node_capacity, sizeof *nodes);
    if (!nodes) {
        (void)FAIL_NO_MEMORY(error);
        return NULL;
    }
    record->nodes = nodes;
    nodes[record->node_count] = (Node){0};
    return &nodes[record->node_count++];
}

bool record_plant(Record *record, Error *error) {
    return record->node_count || add_node(record, error);
}

int record_add_ply(Record *record, int parent, const State *state, Ply ply, Error *error) {
    Node *node = add_node(record, error);
    if (!node)
        return 0;
    node->ply = ply;
    game_format_ply(record->setup.game, state, ply, node->text);
    Node *before = &record->nodes[parent];
    *(before->next ? &record->nodes[before->last_reply].alternative : &before->next) =
        record->node_count - 1;
    before->last_reply = record->node_count - 1;
    return before->last_reply;
}

bool record_add_comment(Record *record, Comments *comments, const char *text, Error *error) {
    int index = record->comment_count + 1;
    Comment *all = array_grow(record->comments, index, &record->comment_capacity, sizeof *all);
    if (all)
        record->comments = all;
    size_t offset = store(record, text);
    if (!all || record->strings.failed)
        return FAIL_NO_MEMORY(error);
    all[index] = (Comment){offset, 0};
    *(comments->first ? &all[comments->last].next : &comments->first) = index;
    comments->last = record->comment_count = index;
    return true;
}

void record_append_comments(Record *record, Comments *comments, Comments more) {
    if (!more.first)
        return;
    *(comments->first ? &record->comments[comments->last].next : &comments->first) = more.first;
    comments->last = more.last;
}

Message *record_warn(Record *record, int line) {
    if (record->warning_count == RECORD_WARNINGS_MAX)
        return NULL;
    Warning *warning = &record->warnings[record->warning_count++];
    warning->line = line;
    return &warning->why;
}

static const char forfeits_key[] = "Forfeits";

void record_forfeits(const Record *record, int order[SEATS_MAX]) {
    const char *names = record_tag(record, forfeits_key);
    memset(order, 0, SEATS_MAX * sizeof *order);
    for (int seat, count = 0; names && scan_actor(&names, &seat);)
        if (seat < record->setup.seats && !order[seat])
            order[seat] = ++count;
}

static bool tag_forfeits(Record *record, const int order[SEATS_MAX], Error *error) {
    Text names = {0};
    for (int count = 1; count <= SEATS_MAX; count++)
        for (int seat = 0; seat < SEATS_MAX; seat++)
            if (order[seat] == count)
                text_printf(&names, "%s%s", names.length ? " " : "", actor_name(seat));
    record_remove_tag(record, forfeits_key);
    bool set = names.failed
                   ? FAIL_NO_MEMORY(error)
                   : !names.length || record_set_tag(record, forfeits_key, names.chars, error);
    text_destroy(&names);
    return set;
}

bool record_to_table(const Record *record, uint64_t seed, Table *table, Error *error) {
    if (!table_init(table, &record->setup, seed, error))
        return false;
    for (int node = record->nodes[RECORD_ROOT].next; node; node = record->nodes[node].next) {
        if (!table_append(table, record->nodes[node].ply, NULL, error)) {
            table_destroy(table);
            return false;
        }
    }
    table->declared = record->declared;
    record_forfeits(record, table->forfeits);
    return true;
}

static bool same_ply(Ply a, Ply b) {
    return a.actor == b.actor && a.move == b.move;
}

bool record_follow_table(Record *record, const Table *table, Error *error) {
    State *state = game_clone(table->game, table->first_state);
    if (!state)
        return FAIL_NO_MEMORY(error);
    record->setup = table->setup;
    bool whole = record_plant(record, error);
    int node = RECORD_ROOT;
    for (int i = 0; i < table->plies && whole; i++) {
        int next = record->nodes[node].next;
        if (!next || !same_ply(record->nodes[next].ply, table->log[i])) {
            record->nodes[node].next = 0;
            next = record_add_ply(record, node, state, table->log[i], error);
        }
        whole = next != 0;
        table->game->apply(state, table->log[i], NULL);
        node = next;
    }
    free(state);
    if (!whole)
        return false;
    record->nodes[node].next = 0;
    record->plies = table->plies;
    record->declared = table->declared;
    record->standings = table_standings(table);
    return tag_forfeits(record, table->forfeits, error);
}
