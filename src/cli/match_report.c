#include "cli/match_report.h"

#include "cli/cli.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

static Estimate first_score(const Results *results, const Totals *totals) {
    return results_are_contested(results) ? estimate_score(&totals->players[0].score)
                                          : (Estimate){0.5, 0.5, 0.5};
}

static long elo(const Results *results, double score) {
    return results_are_contested(results) ? lround(elo_of_score(score, results->seats)) : 0;
}

static int name_width(const Results *results) {
    int width = (int)strlen("Player");
    for (int player = 0; player < results->players; player++)
        width = max_int(width, (int)strlen(results->names[player]));
    return width;
}

static void write_heading(const Results *results, Text *out) {
    text_printf(out, "%-*s", name_width(results), "Player");
    if (results_are_contested(results))
        text_printf(out, " %6s %6s %6s %7s", "Wins", "Draws", "Losses", "Score");
    if (results->game->keeps_score)
        text_printf(out, " %16s", "Points");
    text_printf(out, " %10s %10s %6s\n", "Mean move", "Longest", "Faults");
}

static void write_row(const Results *results, int player, const PlayerTotals *totals, Text *out) {
    text_printf(out, "%-*s", name_width(results), results->names[player]);
    if (results_are_contested(results))
        text_printf(out, " %6d %6d %6d %6.1f%%", totals->wins, totals->draws, totals->losses,
                    100 * estimate_score(&totals->score).mean);
    if (results->game->keeps_score) {
        Estimate points = estimate_mean(&totals->points);
        char text[64];
        snprintf(text, sizeof text, totals->points.sets > 1 ? "%.1f +/- %.1f" : "%.1f", points.mean,
                 points.high - points.mean);
        text_printf(out, " %16s", text);
    }
    const Thinking *thinking = &totals->thinking;
    text_printf(out, " %8.4f s %8.4f s %6d\n", thinking->total / fmax((double)thinking->moves, 1),
                thinking->longest, totals->faults[FAULT_NONE]);
}

static void write_faults(const char *name, const PlayerTotals *totals, Text *out) {
    if (!totals->faults[FAULT_NONE])
        return;
    text_printf(out, "Faults of %s:", name);
    const char *separator = " ";
    for (Fault fault = FAULT_HANG; fault < FAULT_KINDS; fault++) {
        if (totals->faults[fault]) {
            text_printf(out, "%s%s %d", separator, fault_name(fault), totals->faults[fault]);
            separator = ", ";
        }
    }
    text_add(out, ".\n");
}

static void write_games(const Totals *totals, Text *out) {
    text_printf(out, "%d %s, of %.0f plies on average", totals->games,
                plural(totals->games, "game", "games"), totals->plies / max_int(totals->games, 1));
    if (totals->reached_limit)
        text_printf(out, "; %d drawn by the ply limit", totals->reached_limit);
    text_add(out, ".\n");
    if (totals->repeats)
        text_printf(out, "%d of them %s another game, so the intervals are too narrow.\n",
                    totals->repeats, plural(totals->repeats, "repeats", "repeat"));
}

static void write_score(const Results *results, const Totals *totals, Text *out) {
    Estimate score = first_score(results, totals);
    text_printf(out, "%s scores %.1f%% (95%% interval %.1f%% to %.1f%%)", results->names[0],
                100 * score.mean, 100 * score.low, 100 * score.high);
    if (results->seats > 2)
        text_printf(out, "; a fair share is %.1f%%", 100.0 / results->seats);
    text_printf(out, ".\nElo %+ld (%+ld to %+ld).\n", elo(results, score.mean),
                elo(results, score.low), elo(results, score.high));
}

static void rank_players(int players, const Estimate ratings[], int order[]) {
    for (int player = 0; player < players; player++) {
        int rank = player;
        for (; rank && ratings[order[rank - 1]].mean < ratings[player].mean; rank--)
            order[rank] = order[rank - 1];
        order[rank] = player;
    }
}

static void write_ratings(const Results *results, const Totals *totals, const Estimate ratings[],
                          Text *out) {
    int order[PLAYERS_MAX];
    rank_players(results->players, ratings, order);
    text_printf(out, "\n   %-*s %6s %14s ", name_width(results), "Player", "Rating",
                "95% interval");
    for (int rank = 0; rank < results->players; rank++)
        text_printf(out, " %4d", rank + 1);
    for (int rank = 0; rank < results->players; rank++) {
        int player = order[rank];
        text_printf(out, "\n%2d %-*s %+6ld %+5ld to %+5ld ", rank + 1, name_width(results),
                    results->names[player], lround(ratings[player].mean),
                    lround(ratings[player].low), lround(ratings[player].high));
        for (int column = 0; column < results->players; column++) {
            const Sample *score = &totals->players[player].against[order[column]];
            if (score->sets > 0)
                text_printf(out, " %3.0f%%", 100 * estimate_score(score).mean);
            else
                text_add(out, "    -");
        }
    }
    text_add(
        out,
        "\nRatings are Elo above the mean. The columns are the score in games with that player.\n");
}

static const char *const verdicts[] = {
    [SPRT_UNDECIDED] = "undecided", [SPRT_H0] = "H0", [SPRT_H1] = "H1"};

static void write_test(const Results *results, Text *out) {
    const SprtState *test = &results->test;
    text_printf(out, "SPRT of Elo %g (H0) against %g (H1): LLR %.2f (%.2f to %.2f), %s%s.\n",
                results->sprt->elo0, results->sprt->elo1, test->llr, test->lower, test->upper,
                verdicts[test->verdict], test->verdict ? " accepted" : "");
}

static void write_summary(const Results *results, const Totals *totals, const Estimate ratings[],
                          Text *out) {
    if (!totals->games) {
        text_add(out, "No games.\n");
        return;
    }
    write_heading(results, out);
    for (int player = 0; player < results->players; player++)
        write_row(results, player, &totals->players[player], out);
    text_add_char(out, '\n');
    write_games(totals, out);
    for (int player = 0; player < results->players; player++)
        write_faults(results->names[player], &totals->players[player], out);
    if (results_are_rated(results))
        write_ratings(results, totals, ratings, out);
    else if (results_are_contested(results))
        write_score(results, totals, out);
    if (results->sprt)
        write_test(results, out);
}

static void put_number(Json *json, const char *key, double value) {
    char text[64];
    int length = snprintf(text, sizeof text, "%.10g", round(value * 1e4) / 1e4 + 0.0);
    json_put_raw(json, key, text, (size_t)length);
}

static void put_games(const PlayerTotals *totals, Json *json) {
    json_put_int(json, "games", totals->wins + totals->draws + totals->losses);
    json_put_int(json, "wins", totals->wins);
    json_put_int(json, "draws", totals->draws);
    json_put_int(json, "losses", totals->losses);
}

static void put_player(const Results *results, int player, const PlayerTotals *totals,
                       Estimate rating, Json *json) {
    json_open(json, NULL);
    json_put_text(json, "name", results->names[player]);
    if (results_are_contested(results))
        put_number(json, "score", estimate_score(&totals->score).mean);
    if (results->game->keeps_score) {
        Estimate points = estimate_mean(&totals->points);
        put_number(json, "points", points.mean);
        put_number(json, "points_low", points.low);
        put_number(json, "points_high", points.high);
    }
    if (results_are_rated(results)) {
        put_games(totals, json);
        json_put_int(json, "rating", lround(rating.mean));
        json_put_int(json, "rating_low", lround(rating.low));
        json_put_int(json, "rating_high", lround(rating.high));
    }
    json_put_int(json, "faults", totals->faults[FAULT_NONE]);
    json_close(json);
}

/* It holds no times, so that the same games always give the same line. */
static void write_json(const Results *results, const Totals *totals, const Estimate ratings[],
                       Text *out) {
    Json json = {.text = out};
    Estimate score = first_score(results, totals);
    json_open(&json, NULL);
    put_games(&totals->players[0], &json);
    put_number(&json, "score", score.mean);
    json_put_int(&json, "elo", elo(results, score.mean));
    json_put_int(&json, "elo_low", elo(results, score.low));
    json_put_int(&json, "elo_high", elo(results, score.high));
    put_number(&json, "score_low", score.low);
    put_number(&json, "score_high", score.high);
    if (results_are_contested(results))
        put_number(&json, "fair_share", 1.0 / results->seats);
    if (results->sprt) {
        put_number(&json, "llr", results->test.llr);
        json_put_text(&json, "sprt", verdicts[results->test.verdict]);
    }
    if (results->players > results->seats)
        json_put_int(&json, "total_games", totals->games);
    json_open_list(&json, "players");
    for (int player = 0; player < results->players; player++)
        put_player(results, player, &totals->players[player], ratings[player], &json);
    json_close_list(&json);
    json_close(&json);
    text_add_char(out, '\n');
}

bool print_results(const Results *results, bool json) {
    Totals totals = results_totals(results);
    Estimate ratings[PLAYERS_MAX] = {0};
    Error error;
    if (results_are_rated(results) && !results_rate(results, ratings, &error)) {
        complain("%s", error.text);
        return false;
    }
    Text text = {0};
    write_summary(results, &totals, ratings, &text);
    if (json) {
        fputs(text_string(&text), stderr);
        text_clear(&text);
        write_json(results, &totals, ratings, &text);
    }
    bool printed = print_text(&text);
    text_destroy(&text);
    return printed;
}
