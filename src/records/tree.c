#include "records/tree.h"

#include "core/scan.h"
#include "records/dialect.h"
#include "records/source.h"

#include <stdlib.h>
#include <string.h>

void path_destroy(Path *path) {
    free(path->nodes);
    *path = (Path){0};
}

void node_id_advance(char id[NODE_ID_SIZE], const char *text) {
    static const char digits[] = "0123456789abcdefghjkmnpqrstvwxyz";
    uint64_t hash = mix_text(mix_text(0, id), text);
    for (int i = 0; i < NODE_ID_SIZE - 1; i++, hash >>= 5)
        id[i] = digits[hash & 31];
    id[NODE_ID_SIZE - 1] = '\0';
}

bool path_extend(Path *path, const Record *record, int node, Error *error) {
    int *nodes = array_grow(path->nodes, path->plies + 1, &path->capacity, sizeof *nodes);
    if (!nodes)
        return FAIL_NO_MEMORY(error);
    path->nodes = nodes;
    nodes[++path->plies] = node;
    node_id_advance(path->id, record->nodes[node].text);
    return true;
}

/* Starts at the root, with room for any path that the record has. */
static bool path_init(Path *path, const Record *record, Error *error) {
    path_destroy(path);
    path->capacity = record->node_count;
    path->nodes = calloc((size_t)path->capacity, sizeof *path->nodes);
    return path->nodes || FAIL_NO_MEMORY(error);
}

/* Searches what follows the end of a path. It recurs only as deep as the variations nest. */
static bool search(const Record *record, const char *id, Path *path) {
    while (strcmp(path->id, id) != 0) {
        int next = record->nodes[path_end(path)].next;
        if (!next)
            return false;
        for (int other = next; (other = record->nodes[other].alternative);) {
            Path fork = *path;
            path_extend(path, record, other, NULL);
            if (search(record, id, path))
                return true;
            path->plies = fork.plies;
            memcpy(path->id, fork.id, NODE_ID_SIZE);
        }
        path_extend(path, record, next, NULL);
    }
    return true;
}

bool tree_find(const Record *record, const char *id, Path *path, Error *error) {
    if (!path_init(path, record, error))
        return false;
    if (!search(record, id, path))
        path_destroy(path);
    return true;
}

bool tree_find_main_line(const Record *record, Path *path, Error *error) {
    bool found = path_init(path, record, error);
    while (found && path->plies < record->plies)
        found = path_extend(path, record, record->nodes[path_end(path)].next, error);
    return found;
}

bool tree_is_main(const Record *record, const Path *path) {
    for (int ply = 0; ply < path->plies; ply++)
        if (record->nodes[path->nodes[ply]].next != path->nodes[ply + 1])
            return false;
    return path->plies <= record->plies;
}

int tree_find_reply(const Record *record, int parent, const char *text) {
    int reply = record->nodes[parent].next;
    while (reply && strcmp(record->nodes[reply].text, text) != 0)
        reply = record->nodes[reply].alternative;
    return reply;
}

static void remove_reply(Record *record, int parent, int reply) {
    Node *nodes = record->nodes;
    int before = 0;
    for (int at = nodes[parent].next; at != reply; at = nodes[at].alternative)
        before = at;
    *(before ? &nodes[before].alternative : &nodes[parent].next) = nodes[reply].alternative;
    if (nodes[parent].last_reply == reply)
        nodes[parent].last_reply = before;
    nodes[reply].alternative = 0;
}

static void append_replies(Record *record, int parent, int first, int last) {
    Node *node = &record->nodes[parent];
    if (!first)
        return;
    *(node->next ? &record->nodes[node->last_reply].alternative : &node->next) = first;
    node->last_reply = last;
}

static void absorb(Record *record, int node, const Node *twin) {
    Node *kept = &record->nodes[node];
    kept->glyph = kept->glyph ? kept->glyph : twin->glyph;
    record_append_comments(record, &kept->after, twin->before);
    record_append_comments(record, &kept->after, twin->after);
    append_replies(record, node, twin->next, twin->last_reply);
}

typedef struct {
    int parent, node;
} Slot;

/* The replies that have been kept, by a hash of their parent and ply. A node may have thousands. */
typedef struct {
    Slot *slots;
    size_t size;
} Replies;

/* Gives the reply with the same ply that came first, which may be this one. */
static int first_of_its_ply(Replies *replies, const Node nodes[], int parent, int node) {
    Ply ply = nodes[node].ply;
    uint64_t key = (uint64_t)(parent * ACTORS + ply.actor) << 32 | ply.move;
    for (size_t slot = mix64(key) % replies->size;; slot = (slot + 1) % replies->size) {
        int other = replies->slots[slot].node;
        if (!other) {
            replies->slots[slot].parent = parent;
            return replies->slots[slot].node = node;
        }
        if (replies->slots[slot].parent == parent && nodes[other].ply.actor == ply.actor &&
            nodes[other].ply.move == ply.move)
            return other;
    }
}

static void absorb_twins(Record *record, int parent, Replies *replies) {
    Node *nodes = record->nodes;
    for (int *link = &nodes[parent].next; *link;) {
        int node = *link;
        int first = first_of_its_ply(replies, nodes, parent, node);
        if (first == node) {
            nodes[parent].last_reply = node;
            link = &nodes[node].alternative;
        } else {
            *link = nodes[node].alternative;
            absorb(record, first, &nodes[node]);
        }
    }
}

bool tree_join(Record *record, Error *error) {
    Replies replies = {.size = 2 * (size_t)record->node_count};
    replies.slots = calloc(replies.size, sizeof *replies.slots);
    int *waiting = calloc((size_t)record->node_count, sizeof *waiting);
    bool ready = replies.slots && waiting;
    for (int count = ready; count;) {
        int parent = waiting[--count];
        absorb_twins(record, parent, &replies);
        for (int node = record->nodes[parent].next; node; node = record->nodes[node].alternative)
            waiting[count++] = node;
    }
    free(replies.slots);
    free(waiting);
    return ready || FAIL_NO_MEMORY(error);
}

bool tree_split_sequel(Record *record, Error *error) {
    int parent = RECORD_ROOT;
    int last = RECORD_ROOT;
    for (int ply = 0; ply < record->plies; ply++) {
        parent = last;
        last = record->nodes[last].next;
    }
    if (last == RECORD_ROOT || !record->nodes[last].next)
        return true;
    Node *nodes =
        array_grow(record->nodes, record->node_count, &record->node_capacity, sizeof *nodes);
    if (!nodes)
        return FAIL_NO_MEMORY(error);
    record->nodes = nodes;
    int twin = record->node_count++;
    nodes[twin] =
        (Node){nodes[last].ply, .next = nodes[last].next, .last_reply = nodes[last].last_reply};
    memcpy(nodes[twin].text, nodes[last].text, PLY_TEXT_MAX);
    nodes[last].next = 0;
    append_replies(record, parent, twin, twin);
    return true;
}

/* `overrun` is set if the record goes on where the table's rules have ended the game. */
static bool follow_path(const Record *record, const Path *path, Table *table, bool *overrun,
                        Error *error) {
    for (int ply = 1; ply <= path->plies; ply++) {
        const Node *node = &record->nodes[path->nodes[ply]];
        if (!table_append(table, node->ply, NULL, error)) {
            table_destroy(table);
            return false;
        }
        *overrun |= node->next && table_is_over(table);
    }
    return true;
}

bool tree_to_table(const Record *record, const Path *path, Table *table, Error *error) {
    Setup setup = record->setup;
    bool overrun = false;
    if (!table_init(table, &setup, 0, error) || !follow_path(record, path, table, &overrun, error))
        return false;
    if (!overrun || !dialect_of(record))
        return true;
    table_destroy(table);
    return setup_parse(&setup, dialect_of(record)->loose_options, error) &&
           table_init(table, &setup, 0, error) && follow_path(record, path, table, &overrun, error);
}

/* PGN has no place for a comment ahead of a main reply: it reads as following the ply before. */
static void move_preface_up(Record *record, int parent) {
    Node *nodes = record->nodes;
    if (!nodes[parent].next)
        return;
    record_append_comments(record, &nodes[parent].after, nodes[nodes[parent].next].before);
    nodes[nodes[parent].next].before = (Comments){0};
}

void tree_promote(Record *record, const Path *path) {
    for (int ply = 0; ply < path->plies; ply++) {
        Node *parent = &record->nodes[path->nodes[ply]];
        int node = path->nodes[ply + 1];
        if (parent->next == node)
            continue;
        remove_reply(record, path->nodes[ply], node);
        record->nodes[node].alternative = parent->next;
        parent->next = node;
        move_preface_up(record, path->nodes[ply]);
    }
}

void tree_prune(Record *record, const Path *path) {
    remove_reply(record, path->nodes[path->plies - 1], path_end(path));
    move_preface_up(record, path->nodes[path->plies - 1]);
}

/* A reader changes some characters, such as a no-break space, so the text goes through one. */
static void read_as_file(const char *text, Text *out) {
    Bytes bytes = {text, strlen(text)};
    Source source;
    source_init(&source, input_from_bytes(&bytes));
    text_add(out, "");
    while (source_next_line(&source))
        text_printf(out, "%s\n", source.at);
    out->failed |= source.broken;
    source_destroy(&source);
}

bool tree_set_comment(Record *record, int node, const char *text, Error *error) {
    Text read = {0};
    read_as_file(text, &read);
    Comments *comments = &record->nodes[node].after;
    *comments = (Comments){0};
    bool set = read.failed ? FAIL_NO_MEMORY(error)
                           : is_blank(text_string(&read)) ||
                                 record_add_comment(record, comments, trim(read.chars), error);
    text_destroy(&read);
    return set;
}

void tree_join_comments(const Record *record, Comments comments, Text *out) {
    for (int index = comments.first; index; index = record->comments[index].next)
        text_printf(out, "%s%s", index == comments.first ? "" : "\n",
                    record_string(record, record->comments[index].text));
}
