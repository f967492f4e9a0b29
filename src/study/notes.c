#include "study/notes.h"

#include "core/scan.h"
#include "records/cursor.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { THOUSAND = 1000 };

void notes_add(const Game *game, const State *state, const ReviewedPly *ply, Text *notes) {
    const Judgement *judgement = &ply->judgement;
    const MoveEvaluation *best = &judgement->best;
    Ply next = {ply->seat, best->move};
    char text[PLY_TEXT_MAX];
    game->format_move(state, next, text);
    text_printf(notes, "%d\t%d\t%s\t%d\t%ld\t%ld\t%s\t", ply->ply, ply->seat,
                verdict_names[judgement->verdict], judgement->wait,
                lround(judgement->chance * THOUSAND), lround(judgement->best_chance * THOUSAND),
                text);
    State *after = game_clone(game, state);
    notes->failed |= !after;
    for (int i = 0; after && i < best->length; i++) {
        game->apply(after, next, NULL);
        next = best->line[i];
        if (!game_check(game, after, next, NULL))
            break;
        game_format_ply(game, after, next, text);
        text_printf(notes, "%s\t", text);
    }
    text_add_char(notes, '\n');
    free(after);
}

/* The notes, and the record's main line as far as they have been read. */
typedef struct {
    const char *at;
    const Record *record;
    State *state, *scratch;
    int node, plies;
} NoteReader;

/* False at the end of the line. */
static bool read_field(NoteReader *reader, char field[PLY_TEXT_MAX]) {
    size_t length = strcspn(reader->at, "\t\n");
    if (reader->at[length] != '\t')
        return false;
    snprintf(field, PLY_TEXT_MAX, "%.*s", (int)length, reader->at);
    reader->at += length + 1;
    return true;
}

static bool read_number(NoteReader *reader, int low, int high, int *number) {
    char field[PLY_TEXT_MAX];
    return read_field(reader, field) && is_int(field, low, high, number);
}

static bool read_verdict(NoteReader *reader, Verdict *verdict) {
    char field[PLY_TEXT_MAX];
    bool read = read_field(reader, field);
    for (*verdict = 0; read && *verdict < VERDICTS; ++*verdict)
        if (strcmp(field, verdict_names[*verdict]) == 0)
            return true;
    return false;
}

static bool read_best(NoteReader *reader, int seat, MoveEvaluation *best) {
    const Game *game = reader->record->setup.game;
    char field[PLY_TEXT_MAX];
    Ply ply = {seat, 0};
    memcpy(reader->scratch, reader->state, game->state_size);
    if (!read_field(reader, field) || !game_read_move(game, reader->scratch, field, &ply, NULL))
        return false;
    best->move = ply.move;
    for (; best->length < EVALUATION_LINE_MAX; best->line[best->length++] = ply) {
        game->apply(reader->scratch, ply, NULL);
        if (!read_field(reader, field) ||
            !game_read_ply(game, reader->scratch, NO_SEAT, field, &ply, NULL))
            break;
    }
    return true;
}

static bool read_line(NoteReader *reader, ReviewedPly *ply) {
    const Record *record = reader->record;
    Judgement *judgement = &ply->judgement;
    int wait;
    int chance;
    int best_chance;
    if (!read_number(reader, reader->plies + 1, record->plies, &ply->ply) ||
        !read_number(reader, 0, record->setup.seats - 1, &ply->seat) ||
        !read_verdict(reader, &judgement->verdict) || !read_number(reader, 0, 1, &wait) ||
        !read_number(reader, 0, THOUSAND, &chance) ||
        !read_number(reader, 0, THOUSAND, &best_chance))
        return false;
    judgement->wait = wait;
    judgement->chance = (double)chance / THOUSAND;
    judgement->best_chance = (double)best_chance / THOUSAND;
    for (; reader->plies < ply->ply - 1; reader->plies++) {
        reader->node = record->nodes[reader->node].next;
        record->setup.game->apply(reader->state, record->nodes[reader->node].ply, NULL);
    }
    bool read = read_best(reader, ply->seat, &judgement->best);
    reader->at += strcspn(reader->at, "\n");
    return read && *reader->at++ == '\n';
}

bool notes_annotate(const char *notes, Analysis *analysis, Error *error) {
    Record *record = &analysis->record;
    ReviewedPly *plies = calloc((size_t)record->plies + 1, sizeof *plies);
    NoteReader reader = {notes, record, record_first_state(record, NULL),
                         .scratch = record_first_state(record, NULL)};
    bool whole = (plies && reader.state && reader.scratch) || FAIL_NO_MEMORY(error);
    int count = 0;
    while (whole && *reader.at)
        whole = (count < record->plies && read_line(&reader, &plies[count++])) ||
                FAIL_DAMAGED_ANALYSIS(error, "its review does not fit it");
    whole = whole && tree_split_sequel(record, error) &&
            review_annotate(plies, count, record, error) && tree_join(record, error);
    free(reader.state);
    free(reader.scratch);
    free(plies);
    return whole;
}
