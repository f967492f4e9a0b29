#include "study/edit.h"

#include "core/scan.h"
#include "records/cursor.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *const edit_kind_names[EDIT_KINDS] = {"add",   "comment", "promote", "prune",
                                                 "glyph", "name",    "group"};

bool revision_begin(Revision *revision, Analysis *analysis, Error *error) {
    *revision = (Revision){analysis, .strings_before = analysis->record.strings.length};
    return record_copy_links(&revision->before, &analysis->record, error);
}

void revision_end(Revision *revision, bool keep) {
    Record *record = &revision->analysis->record;
    if (!keep && revision->before.nodes) {
        Record changed = *record;
        *record = revision->before;
        record->strings = changed.strings;
        record->strings.length = revision->strings_before;
        record->strings.failed = false;
        changed.strings = (Text){0};
        revision->before = changed;
    }
    record_destroy(&revision->before);
    for (int i = 0; i < revision->count; i++)
        text_destroy(&revision->edits[i].text);
}

static Edit *add_edit(Revision *revision, EditKind kind, const Path *path) {
    Edit *edit = &revision->edits[revision->count++];
    *edit = (Edit){.kind = kind};
    memcpy(edit->node, path->id, NODE_ID_SIZE);
    return edit;
}

/* The main line now runs as far as the main replies do. */
static bool conclude(Analysis *analysis, Error *error) {
    Record *record = &analysis->record;
    record->declared = analysis->declared;
    record->unfinished = false;
    if (!record_conclude(record, error))
        return false;
    /* A true result takes the place in the PGN of a text that gave none. */
    if (standings_winners(&record->standings))
        text_destroy(&record->kept_result);
    return true;
}

static bool promote(Analysis *analysis, const Path *path, Error *error) {
    tree_promote(&analysis->record, path);
    return conclude(analysis, error);
}

static bool prune(Analysis *analysis, const Path *path, Error *error) {
    bool was_main = tree_is_main(&analysis->record, path);
    tree_prune(&analysis->record, path);
    return !was_main || conclude(analysis, error);
}

/* A path that goes on past a visit, through the tree and then beyond it. */
typedef struct {
    Revision *revision;
    Path *path;
    State *state;
    int draws;
    Edit *added; /* once it has left the tree */
    bool from_main_end;
} Extension;

static bool follow(Extension *extension, Ply ply, Error *error) {
    Record *record = &extension->revision->analysis->record;
    Path *path = extension->path;
    char text[PLY_TEXT_MAX];
    game_format_ply(record->setup.game, extension->state, ply, text);
    int node = tree_find_reply(record, path_end(path), text);
    if (!node && !extension->added) {
        extension->added = add_edit(extension->revision, EDIT_ADD, path);
        extension->from_main_end = path->plies == record->plies && tree_is_main(record, path);
    }
    if (!node) {
        text_printf(&extension->added->text, "%s\n", text);
        node = record_add_ply(record, path_end(path), extension->state, ply, error);
    }
    record->setup.game->apply(extension->state, ply, NULL);
    extension->draws += ply.actor == ACTOR_BAG;
    return node && path_extend(path, record, node, error);
}

/* A variation draws the tiles that the main line drew, in their order, for as long as it can. Its
 * other draws follow from their number. So no choice of move brings a luckier tile. */
static Ply next_draw(const Extension *extension) {
    const Analysis *analysis = extension->revision->analysis;
    const Game *game = analysis->record.setup.game;
    const Node *nodes = analysis->record.nodes;
    int drawn = nodes[path_end(extension->path)].next;
    if (drawn)
        return nodes[drawn].ply;
    int earlier = extension->draws;
    for (int node = nodes[RECORD_ROOT].next; node && earlier >= 0; node = nodes[node].next)
        if (nodes[node].ply.actor == ACTOR_BAG && !earlier-- &&
            game_check(game, extension->state, nodes[node].ply, NULL))
            return nodes[node].ply;
    Random random = analysis->shuffler(analysis->shuffle, extension->draws);
    return (Ply){ACTOR_BAG, game->draw(extension->state, &random)};
}

static bool follow_draw(Extension *extension, const char *text, Error *error) {
    const Game *game = extension->revision->analysis->record.setup.game;
    Ply ply;
    return game_read_ply(game, extension->state, ACTOR_BAG, text, &ply, error) &&
           (ply.actor == ACTOR_BAG ||
            FAIL(error, "draw-due", "a tile must come from the bag first")) &&
           follow(extension, ply, error);
}

/* Follows a ply, which may be NULL, and then the draws that are due. `lengthens` is set if that
 * adds to the end of the main line. */
static bool extend(Revision *revision, Visit *visit, const Ply *ply, Draws given, bool *lengthens,
                   Error *error) {
    const Table *table = &visit->table;
    Extension extension = {revision, &visit->path, game_clone(table->game, table->state),
                           .draws = table->draws};
    if (!extension.state)
        return FAIL_NO_MEMORY(error);
    bool whole = !ply || follow(&extension, *ply, error);
    for (int i = 0; whole && set_has(table->game->turn(extension.state).must, ACTOR_BAG); i++)
        whole = i < given.count ? follow_draw(&extension, given.texts[i], error)
                                : follow(&extension, next_draw(&extension), error);
    free(extension.state);
    *lengthens = extension.from_main_end;
    return whole && (!extension.added || !extension.added->text.failed || FAIL_NO_MEMORY(error));
}

static bool make_main(Revision *revision, const Path *path, Error *error) {
    add_edit(revision, EDIT_PROMOTE, path);
    return promote(revision->analysis, path, error);
}

/* Nobody could move at the end of a main line that stops while tiles are due. */
static bool finish_deal(Revision *revision, Error *error) {
    const Record *record = &revision->analysis->record;
    if (!record->setup.game->draw || record->declared)
        return true;
    Visit end = {0};
    bool lengthens;
    bool whole = tree_find_main_line(record, &end.path, error) &&
                 tree_to_table(record, &end.path, &end.table, error) &&
                 extend(revision, &end, NULL, (Draws){0}, &lengthens, error) &&
                 (end.path.plies == record->plies || make_main(revision, &end.path, error));
    visit_destroy(&end);
    return whole;
}

static bool check_size(const Revision *revision, Error *error) {
    return !revision->count || analysis_size_check(analysis_measure(revision->analysis), error);
}

bool edit_branch(Revision *revision, Visit *visit, Ply ply, Draws given, Error *error) {
    const Record *record = &revision->analysis->record;
    /* A declared game stays as it ended, unless it has no ply for a variation to hang from. */
    bool goes_on = !record->declared || !record->plies;
    bool lengthens;
    return extend(revision, visit, &ply, given, &lengthens, error) &&
           (!lengthens || !goes_on || make_main(revision, &visit->path, error)) &&
           check_size(revision, error);
}

/* What a typed comment becomes in PGN, found by writing a game that has nothing else. */
static bool tidy_comment(const Setup *setup, const char *text, Text *out, Error *error) {
    Analysis bare = {.record.setup = *setup};
    Text pgn = {0};
    bool whole = record_plant(&bare.record, error) &&
                 tree_set_comment(&bare.record, RECORD_ROOT, text, error) &&
                 analysis_rewrite(&bare, &pgn, error);
    if (whole)
        tree_join_comments(&bare.record, bare.record.nodes[RECORD_ROOT].after, out);
    analysis_destroy(&bare);
    text_destroy(&pgn);
    return whole && (!out->failed || FAIL_NO_MEMORY(error));
}

static bool is_comment(const Record *record, Comments comments, const char *text) {
    if (!comments.first || !*text)
        return !comments.first && !*text;
    return comments.first == comments.last &&
           strcmp(record_string(record, record->comments[comments.first].text), text) == 0;
}

static int count_characters(const char *text) {
    int characters = 0;
    for (; *text; text++)
        characters += (*text & 0xC0) != 0x80;
    return characters;
}

bool edit_comment(Revision *revision, const Path *path, const char *text, Error *error) {
    Record *record = &revision->analysis->record;
    if (count_characters(text) > COMMENT_CHARACTERS_MAX)
        return FAIL(error, "comment-too-long", "a comment may have at most %d characters",
                    COMMENT_CHARACTERS_MAX);
    Text *tidy = &add_edit(revision, EDIT_COMMENT, path)->text;
    if (!tidy_comment(&record->setup, text, tidy, error))
        return false;
    if (!is_comment(record, record->nodes[path_end(path)].after, text_string(tidy)))
        return tree_set_comment(record, path_end(path), text_string(tidy), error) &&
               check_size(revision, error);
    text_destroy(tidy);
    revision->count--;
    return true;
}

bool edit_glyph(Revision *revision, const Path *path, int glyph, Error *error) {
    Node *node = &revision->analysis->record.nodes[path_end(path)];
    if (node->glyph == glyph)
        return true;
    node->glyph = (uint8_t)glyph;
    Text *text = &add_edit(revision, EDIT_GLYPH, path)->text;
    text_printf(text, "%d", glyph);
    return !text->failed || FAIL_NO_MEMORY(error);
}

static const char *title_key(EditKind kind) {
    return kind == EDIT_NAME ? ANALYSIS_NAME_TAG : ANALYSIS_GROUP_TAG;
}

static const char *title_of(const Record *record, EditKind kind) {
    const char *title = record_tag(record, title_key(kind));
    return title ? title : "";
}

static bool set_title(Record *record, EditKind kind, const char *text, Error *error) {
    if (*text && !record_set_tag(record, title_key(kind), text, error))
        return false;
    if (!*text || !*title_of(record, kind))
        record_remove_tag(record, title_key(kind));
    return true;
}

bool edit_title(Revision *revision, EditKind kind, const char *text, Error *error) {
    Record *record = &revision->analysis->record;
    if (!text || strcmp(text, title_of(record, kind)) == 0)
        return true;
    Text *stored = &add_edit(revision, kind, &(Path){0})->text;
    text_add(stored, text);
    return (!stored->failed || FAIL_NO_MEMORY(error)) && set_title(record, kind, text, error) &&
           check_size(revision, error);
}

bool edit_promote(Revision *revision, const Path *path, Error *error) {
    return tree_is_main(&revision->analysis->record, path) ||
           (make_main(revision, path, error) && finish_deal(revision, error) &&
            check_size(revision, error));
}

bool edit_prune(Revision *revision, const Path *path, Error *error) {
    bool was_main = tree_is_main(&revision->analysis->record, path);
    add_edit(revision, EDIT_PRUNE, path);
    return prune(revision->analysis, path, error) && (!was_main || finish_deal(revision, error)) &&
           check_size(revision, error);
}

/* Under the rules for loading a record, as the same plies would be read in its PGN. */
static bool replay_plies(Record *record, const Path *path, const char *lines, Error *error) {
    const Game *game = record->setup.game;
    State *state = record_first_state(record, error);
    for (int ply = 1; state && ply <= path->plies; ply++)
        game->apply(state, record->nodes[path->nodes[ply]].ply, NULL);
    bool whole = state != NULL;
    for (int node = path_end(path); whole && *lines;) {
        char text[PLY_TEXT_MAX];
        size_t length = strcspn(lines, "\n");
        Ply ply;
        snprintf(text, sizeof text, "%.*s", (int)length, lines);
        lines += length + (lines[length] == '\n');
        node = game_read_ply(game, state, NO_SEAT, text, &ply, error)
                   ? record_add_ply(record, node, state, ply, error)
                   : 0;
        whole = node != 0;
        if (whole)
            game->apply(state, ply, NULL);
    }
    free(state);
    return whole;
}

static bool replay_at(Analysis *analysis, EditKind kind, const Path *path, const char *text,
                      Error *error) {
    if (kind == EDIT_ADD)
        return replay_plies(&analysis->record, path, text, error);
    if (kind == EDIT_COMMENT)
        return tree_set_comment(&analysis->record, path_end(path), text, error);
    if (kind == EDIT_PROMOTE)
        return promote(analysis, path, error);
    if (kind == EDIT_NAME || kind == EDIT_GROUP)
        return set_title(&analysis->record, kind, text, error);
    int glyph;
    if (kind == EDIT_GLYPH && path->plies && scan_int(&text, &glyph)) {
        analysis->record.nodes[path_end(path)].glyph = (uint8_t)glyph;
        return true;
    }
    return kind == EDIT_PRUNE && path->plies
               ? prune(analysis, path, error)
               : FAIL_DAMAGED_ANALYSIS(error, "an edit makes no sense");
}

bool edit_replay(Analysis *analysis, EditKind kind, const char *node, const char *text,
                 Error *error) {
    Path path = {0};
    bool made = analysis_find(analysis, node, &path, error) &&
                replay_at(analysis, kind, &path, text, error);
    path_destroy(&path);
    return made;
}

/* A record calls a draw by repetition declared, but that one does not outlast its position. */
static bool find_declared(Analysis *analysis, Error *error) {
    Table table;
    if (!record_to_table(&analysis->record, 0, &table, error))
        return false;
    Standings by_rules = game_standings(table.game, table.state);
    analysis->declared = table.declared == standings_winners(&by_rules) ? 0 : table.declared;
    table_destroy(&table);
    return true;
}

bool analysis_adopt(Analysis *analysis, Text *pgn, Error *error) {
    Record *record = &analysis->record;
    /* A record far past the limit is refused before any work is spent on it. */
    AnalysisSize half = {.plies = record->node_count / 2, .bytes = record->strings.length / 2};
    Revision revision = {.analysis = analysis};
    bool whole = analysis_size_check(half, error) && find_declared(analysis, error) &&
                 tree_join(record, error) && finish_deal(&revision, error);
    revision_end(&revision, true);
    return whole && analysis_rewrite(analysis, pgn, error) &&
           analysis_size_check(analysis_measure(analysis), error) &&
           analysis_write(analysis, pgn, error);
}
