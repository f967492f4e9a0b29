#include "protocol/review.h"

#include "protocol/position.h"

#include <stdlib.h>

static void write_decimals(const char *key, const double values[], int count, Json *json) {
    json_open_list(json, key);
    for (int i = 0; i < count; i++)
        json_put_decimal(json, NULL, values[i]);
    json_close_list(json);
}

static void write_rated_move(const char *key, const Table *table, Ply ply, Json *json) {
    json_open(json, key);
    write_move(table->game, table->state, ply, json);
    json_close(json);
}

/* The move and its line, as far as the first draw. */
static void write_expected_entries(const Table *table, int seat, const MoveEvaluation *evaluation,
                                   Json *json) {
    const Game *game = table->game;
    State *state = game_clone(game, table->state);
    json->text->failed |= !state;
    json_open_list(json, "entries");
    for (int i = 0; state && i <= evaluation->length; i++) {
        Ply ply = i ? evaluation->line[i - 1] : (Ply){seat, evaluation->move};
        if (!is_seat(ply.actor) || !game_check(game, state, ply, NULL))
            break;
        Report report = {0};
        json_open(json, NULL);
        write_move(game, state, ply, json);
        game->apply(state, ply, &report);
        write_outcome(ply, table->plies + i + 1, &report, json);
        json_close(json);
    }
    json_close_list(json);
    free(state);
}

static void write_expected_line(const Table *table, int seat, const MoveEvaluation *evaluation,
                                Json *json) {
    const Game *game = table->game;
    State *state = game_clone(game, table->state);
    json->text->failed |= !state;
    json_open_list(json, "line");
    for (int i = 0; state && i < evaluation->length; i++) {
        char text[PLY_TEXT_MAX];
        game->apply(state, i ? evaluation->line[i - 1] : (Ply){seat, evaluation->move}, NULL);
        if (!game_check(game, state, evaluation->line[i], NULL))
            break;
        game_format_ply(game, state, evaluation->line[i], text);
        json_put_text(json, NULL, text);
    }
    json_close_list(json);
    free(state);
}

void write_opinion(const Table *table, int seat, const Opinion *opinion, Json *json) {
    json_put_int(json, "seat", seat);
    json_put_int(json, "depth", opinion->depth);
    json_open_list(json, "best");
    for (const MoveEvaluation *evaluation = opinion->best;
         evaluation < opinion->best + opinion->count; evaluation++) {
        json_open(json, NULL);
        write_rated_move("move", table, (Ply){seat, evaluation->move}, json);
        char ply[PLY_TEXT_MAX];
        game_format_ply(table->game, table->state, (Ply){seat, evaluation->move}, ply);
        json_put_text(json, "ply", ply);
        write_decimals("chances", evaluation->chances, table->setup.seats, json);
        json_put_int(json, "decided", evaluation->decided);
        write_expected_line(table, seat, evaluation, json);
        write_expected_entries(table, seat, evaluation, json);
        json_close(json);
    }
    json_close_list(json);
    json_put_bool(json, "wait", opinion->better_to_wait);
    json_put_bool(json, "settled", opinion->settled);
}

void write_judgement(const Table *table, int seat, const Judgement *judgement, Json *json) {
    json_put_text(json, "verdict", verdict_names[judgement->verdict]);
    write_rated_move("best", table, (Ply){seat, judgement->best.move}, json);
    write_expected_line(table, seat, &judgement->best, json);
    json_put_decimal(json, "chance", judgement->chance);
    json_put_decimal(json, "bestChance", judgement->best_chance);
    json_put_bool(json, "forced", judgement->forced);
    json_put_bool(json, "wait", judgement->wait);
}

void write_reviewed_ply(const Table *table, const ReviewedPly *ply, const char *node, Json *json) {
    json_put_int(json, "ply", ply->ply);
    json_put_text(json, "node", node);
    json_put_int(json, "seat", ply->seat);
    write_judgement(table, ply->seat, &ply->judgement, json);
    write_decimals("chances", ply->chances, table->setup.seats, json);
    write_decimals("luck", ply->luck, table->setup.seats, json);
}

void write_reviewed_seats(const Review *review, int seats, Json *json) {
    json_open_list(json, "seats");
    for (int seat = 0; seat < seats; seat++) {
        ReviewedSeat sum = review_seat(review, seat);
        json_open(json, NULL);
        if (sum.choices)
            json_put_decimal(json, "accuracy", sum.accuracy);
        else
            json_put_text(json, "accuracy", NULL);
        json_put_decimal(json, "luck", sum.luck);
        json_put_decimal(json, "lost", sum.lost);
        json_open(json, "verdicts");
        for (int verdict = 0; verdict < VERDICTS; verdict++)
            json_put_int(json, verdict_names[verdict], sum.verdicts[verdict]);
        json_close(json);
        json_close(json);
    }
    json_close_list(json);
}
