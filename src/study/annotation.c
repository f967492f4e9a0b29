/* Writes a review into its record. */
#include "study/review.h"

#include "records/cursor.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { GLYPH_MISTAKE = 2, GLYPH_BLUNDER = 4, GLYPH_DUBIOUS = 6, VARIATION_PLIES = 7 };

static const struct {
    uint8_t glyph;
    const char *word;
} marks[VERDICTS] = {
    [VERDICT_INACCURACY] = {GLYPH_DUBIOUS, "Inaccuracy"},
    [VERDICT_MISTAKE] = {GLYPH_MISTAKE, "Mistake"},
    [VERDICT_BLUNDER] = {GLYPH_BLUNDER, "Blunder"},
    [VERDICT_MISSED_WIN] = {GLYPH_BLUNDER, "Missed win"},
};

#define CHANCE_WORDS ": a win chance of "

/* So that a record can be reviewed again without saying everything twice. */
static bool has_verdict(const Record *record, Comments comments) {
    for (int index = comments.first; index; index = record->comments[index].next)
        if (strstr(record_string(record, record->comments[index].text), CHANCE_WORDS))
            return true;
    return false;
}

static bool has_reply(const Record *record, int parent, Ply ply) {
    for (int node = record->nodes[parent].next; node; node = record->nodes[node].alternative)
        if (record->nodes[node].ply.actor == ply.actor && record->nodes[node].ply.move == ply.move)
            return true;
    return false;
}

static bool add_better_line(Record *record, int parent, const State *before, Ply ply,
                            const MoveEvaluation *best, Error *error) {
    const Game *game = record->setup.game;
    State *state = game_clone(game, before);
    if (!state)
        return FAIL_NO_MEMORY(error);
    int node = record_add_ply(record, parent, state, ply, error);
    for (int i = 0; node && i < min_int(best->length, VARIATION_PLIES - 1); i++) {
        game->apply(state, ply, NULL);
        ply = best->line[i];
        if (!game_check(game, state, ply, NULL))
            break;
        node = record_add_ply(record, node, state, ply, error);
    }
    free(state);
    return node != 0;
}

static bool annotate_ply(Record *record, int parent, const State *state, const ReviewedPly *ply,
                         Error *error) {
    const Judgement *judgement = &ply->judgement;
    Node *node = &record->nodes[record->nodes[parent].next];
    if (!marks[judgement->verdict].glyph || has_verdict(record, node->after))
        return true;
    Ply better = {ply->seat, judgement->best.move};
    char text[PLY_TEXT_MAX] = "waiting";
    char comment[PLY_TEXT_MAX + 100];
    if (!judgement->wait)
        game_format_ply(record->setup.game, state, better, text);
    const char *word = marks[judgement->verdict].word;
    /* A move that still wins is marked only beside a win in one. */
    if (judgement->chance >= 1)
        snprintf(comment, sizeof comment, "%s" CHANCE_WORDS "100%% still, but %s wins at once.",
                 word, text);
    else
        snprintf(comment, sizeof comment, "%s" CHANCE_WORDS "%d%%, against %d%% after %s.", word,
                 chance_percent(judgement->chance), chance_percent(judgement->best_chance), text);
    if (!node->glyph)
        node->glyph = marks[judgement->verdict].glyph;
    return record_add_comment(record, &node->after, comment, error) &&
           (judgement->wait || has_reply(record, parent, better) ||
            add_better_line(record, parent, state, better, &judgement->best, error));
}

bool review_annotate(const ReviewedPly plies[], int count, Record *record, Error *error) {
    State *state = record_first_state(record, error);
    bool whole = state && (record_tag(record, "Annotator") ||
                           record_set_tag(record, "Annotator", "Waggle " WAGGLE_VERSION, error));
    const ReviewedPly *ply = plies;
    int number = 0;
    for (int node = RECORD_ROOT; whole && ply < plies + count && record->nodes[node].next;) {
        if (ply->ply == ++number)
            whole = annotate_ply(record, node, state, ply++, error);
        node = record->nodes[node].next;
        record->setup.game->apply(state, record->nodes[node].ply, NULL);
    }
    free(state);
    return whole;
}
