#include "cli/review_report.h"

#include "cli/cli.h"
#include "cli/json_lines.h"
#include "cli/standings.h"
#include "records/cursor.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>

enum { GRAPH_WIDTH = 24, NAME_WIDTH = 60 };

typedef void PlyWriter(const Record *record, const ReviewedPly *ply, const char *move,
                       const char *best, void *out);

/* Gives each reviewed ply with the text of its move, and of the best. */
static bool write_plies(const Record *record, const Review *review, PlyWriter *write, void *out) {
    const Game *game = record->setup.game;
    State *state = record_first_state(record, NULL);
    if (!state)
        return false;
    const ReviewedPly *reviewed = review->plies;
    for (int node = record->nodes[RECORD_ROOT].next; node; node = record->nodes[node].next) {
        Ply ply = record->nodes[node].ply;
        if (is_seat(ply.actor)) {
            char best[PLY_TEXT_MAX];
            game_format_ply(game, state, (Ply){ply.actor, reviewed->judgement.best.move}, best);
            write(record, reviewed++, record->nodes[node].text, best, out);
        }
        game->apply(state, ply, NULL);
    }
    free(state);
    return true;
}

static const char *player_name(const Record *record, int seat) {
    const char *name = record_tag(record, record_player_key(record, seat));
    return name ? name : "";
}

/* Each seat has a stretch of the bar as long as its chance. */
static void draw_bar(const double chances[], int seats, Text *out) {
    static const char fills[SEATS_MAX + 1] = "#.o=";
    double edge = 0;
    long drawn = 0;
    for (int seat = 0; seat < seats; seat++) {
        edge += chances[seat];
        for (; drawn < lround(edge * GRAPH_WIDTH); drawn++)
            text_add_char(out, fills[seat]);
    }
}

static void describe_proof(int decided, Text *out) {
    if (abs(decided) == 1)
        text_add(out, decided > 0 ? ", wins at once" : ", loses at once");
    else if (decided)
        text_printf(out, ", %s within %d plies", decided > 0 ? "wins" : "loses", abs(decided));
}

static void describe_ply(const Record *record, const ReviewedPly *ply, const char *move,
                         const char *best, void *out) {
    const Judgement *judgement = &ply->judgement;
    text_printf(out, "%5d. %-22s ", ply->ply, move);
    draw_bar(ply->chances, record->setup.seats, out);
    text_printf(out, " %3d%%  %s", chance_percent(judgement->chance),
                judgement->forced ? "forced" : verdict_names[judgement->verdict]);
    describe_proof(judgement->played.decided, out);
    if (judgement->verdict > VERDICT_GOOD) {
        text_printf(out, "; %s gives %d%%", judgement->wait ? "waiting" : best,
                    chance_percent(judgement->best_chance));
        describe_proof(judgement->wait ? 0 : judgement->best.decided, out);
    }
    text_add_char(out, '\n');
}

static void describe_seat(const Record *record, const Review *review, int seat, Text *out) {
    static const char *const words[VERDICTS][2] = {
        [VERDICT_INACCURACY] = {"inaccuracy", "inaccuracies"},
        [VERDICT_MISTAKE] = {"mistake", "mistakes"},
        [VERDICT_BLUNDER] = {"blunder", "blunders"},
        [VERDICT_MISSED_WIN] = {"missed win", "missed wins"}};
    ReviewedSeat sum = review_seat(review, seat);
    char name[NAME_WIDTH];
    copy_printable(name, sizeof name, player_name(record, seat));
    text_printf(out, *name ? "%s (%s): " : "%s%s: ", game_seat_name(record->setup.game, seat),
                name);
    if (sum.choices)
        text_printf(out, "accuracy %.0f%%", sum.accuracy);
    else
        text_add(out, "no choices");
    for (int verdict = VERDICT_INACCURACY; sum.choices && verdict < VERDICTS; verdict++)
        text_printf(out, ", %d %s", sum.verdicts[verdict],
                    plural(sum.verdicts[verdict], words[verdict][0], words[verdict][1]));
    if (record->setup.game->draw)
        text_printf(out, "; win chance lost by play %ld%%, gained by luck %+ld%%",
                    lround(100 * sum.lost), lround(100 * sum.luck));
    text_add_char(out, '\n');
}

bool print_review(const char *path, const Record *record, const Review *review) {
    const Game *game = record->setup.game;
    char name[PATH_MAX];
    copy_printable(name, sizeof name, path);
    Text text = {0};
    text_printf(&text, "%s: %s, ", name, game->name);
    describe_result(game, &record->standings, &text);
    text_printf(&text, "\n\n%6s %-22s chances, %-*s mover's, and verdict\n", "ply", "move",
                GRAPH_WIDTH - (int)sizeof "chances,", game_seat_name(game, 0));
    bool whole = write_plies(record, review, describe_ply, &text);
    text_add_char(&text, '\n');
    for (int seat = 0; seat < record->setup.seats; seat++)
        describe_seat(record, review, seat, &text);
    whole = whole && print_text(&text);
    text_destroy(&text);
    return whole;
}

/* Adding zero turns -0 into 0. */
static json_t *rounded(double value) {
    return json_real(round(value * 1000) / 1000 + 0.0);
}

static json_t *by_seat(const double values[], int seats) {
    json_t *list = json_array();
    for (int seat = 0; seat < seats; seat++)
        json_array_append_new(list, rounded(values[seat]));
    return list;
}

static void add_ply_json(const Record *record, const ReviewedPly *ply, const char *move,
                         const char *best, void *out) {
    const Judgement *judgement = &ply->judgement;
    int seats = record->setup.seats;
    json_array_append_new(
        out, json_pack("{si ss ss so ss si so so si si sb so* so*}", "ply", ply->ply, "move", move,
                       "best", best, "win_chance", rounded(judgement->chance), "verdict",
                       verdict_names[judgement->verdict], "seat", ply->seat + 1, "best_win_chance",
                       rounded(judgement->best_chance), "chances", by_seat(ply->chances, seats),
                       "decided", judgement->played.decided, "best_decided",
                       judgement->wait ? 0 : judgement->best.decided, "forced", judgement->forced,
                       "luck", record->setup.game->draw ? by_seat(ply->luck, seats) : NULL, "wait",
                       judgement->wait ? json_true() : NULL));
}

static json_t *seat_json(const Record *record, const Review *review, int seat) {
    ReviewedSeat sum = review_seat(review, seat);
    json_t *verdicts = json_object();
    for (int verdict = 0; verdict < VERDICTS; verdict++)
        json_object_set_new(verdicts, verdict_names[verdict], json_integer(sum.verdicts[verdict]));
    return json_pack("{ss so so so so}", "name", player_name(record, seat), "accuracy",
                     sum.choices ? json_real(round(sum.accuracy * 10) / 10) : json_null(), "lost",
                     rounded(sum.lost), "luck", rounded(sum.luck), "verdicts", verdicts);
}

bool print_review_json(const char *path, const Record *record, const Review *review,
                       uint64_t nodes) {
    json_t *plies = json_array();
    json_t *seats = json_array();
    bool whole = write_plies(record, review, add_ply_json, plies) &&
                 json_array_size(plies) == (size_t)review->count;
    for (int seat = 0; seat < record->setup.seats; seat++)
        whole &= !json_array_append_new(seats, seat_json(record, review, seat));
    char engine[REVIEW_ENGINE_MAX];
    review_engine(record->setup.game, nodes, engine);
    json_t *object =
        json_pack("{so ss ss so so}", "file", path_json(path), "game", record->setup.game->name,
                  "engine", engine, "plies", plies, "seats", seats);
    if (!whole || !object) {
        json_decref(object);
        return false;
    }
    print_json(object);
    return true;
}
