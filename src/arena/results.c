#include "arena/results.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

bool results_reserve(Results *results, int games, Error *error) {
    if (games <= results->games)
        return true;
    GameOutcome *outcomes = calloc((size_t)games, sizeof *outcomes);
    if (!outcomes)
        return FAIL_NO_MEMORY(error);
    if (results->games)
        memcpy(outcomes, results->outcomes, (size_t)results->games * sizeof *outcomes);
    free(results->outcomes);
    results->outcomes = outcomes;
    results->games = games;
    if (results->sprt)
        results->test = sprt_state(results->sprt, &results->tested, results->seats);
    return true;
}

void results_destroy(Results *results) {
    free(results->outcomes);
    *results = (Results){0};
}

bool results_has(const Results *results, int number) {
    return number < results->games && results->outcomes[number].winners;
}

bool results_are_contested(const Results *results) {
    return results->seats > 1 && !results->game->cooperative;
}

double outcome_share(const GameOutcome *outcome, int place) {
    return set_has(outcome->winners, place) ? 1.0 / set_size(outcome->winners) : 0;
}

static bool test_next_set(Results *results) {
    int first = (int)results->tested.games;
    double total = 0;
    for (int number = first; number < first + results->seats; number++) {
        if (!results_has(results, number))
            return false;
        total += outcome_share(&results->outcomes[number], 0);
    }
    sample_add(&results->tested, results->seats, total);
    results->test = sprt_state(results->sprt, &results->tested, results->seats);
    return true;
}

void results_add(Results *results, int number, const GameOutcome *outcome) {
    results->outcomes[number] = *outcome;
    for (bool more = results->sprt; more && !results->test.verdict;)
        more = test_next_set(results);
}

static void count_game(PlayerTotals *totals, const GameOutcome *outcome, int place,
                       bool contested) {
    bool alone = contested && outcome->winners == set_of(place);
    bool lost = !set_has(outcome->winners, place);
    totals->wins += alone;
    totals->draws += !alone && !lost;
    totals->losses += lost;
    if (outcome->fault && outcome->culprit == place) {
        totals->faults[FAULT_NONE]++;
        totals->faults[outcome->fault]++;
    }
    const Thinking *thinking = &outcome->thinking[place];
    totals->thinking.moves += thinking->moves;
    totals->thinking.total += thinking->total;
    totals->thinking.longest = fmax(totals->thinking.longest, thinking->longest);
}

static void count_set(const Results *results, int first, int place, Totals *all) {
    Lineup lineup = lineup_of_game(results->players, results->seats, first);
    PlayerTotals *totals = &all->players[lineup.players[place]];
    int games = 0;
    double score = 0;
    double points = 0;
    for (int number = first; number < first + results->seats; number++) {
        if (!results_has(results, number))
            continue;
        const GameOutcome *outcome = &results->outcomes[number];
        count_game(totals, outcome, place, results_are_contested(results));
        games++;
        score += outcome_share(outcome, place);
        points += outcome->points[place];
    }
    if (games) {
        sample_add(&totals->score, games, score);
        sample_add(&totals->points, games, points);
        for (int rival = 0; rival < results->seats; rival++)
            if (rival != place)
                sample_add(&totals->against[lineup.players[rival]], games, score);
    }
}

static int compare_keys(const void *a, const void *b) {
    uint64_t first = *(const uint64_t *)a;
    uint64_t second = *(const uint64_t *)b;
    return (first > second) - (first < second);
}

/* Without the memory to look, it finds none. */
static int count_repeats(const Results *results, int end) {
    uint64_t *keys = calloc((size_t)end + 1, sizeof *keys);
    if (!keys)
        return 0;
    size_t count = 0;
    int cycle = results->seats * lineup_count(results->players, results->seats);
    for (int number = 0; number < end; number++)
        if (results_has(results, number))
            keys[count++] = results->outcomes[number].log_key + (uint64_t)(number % cycle);
    qsort(keys, count, sizeof *keys, compare_keys);
    int repeats = 0;
    for (size_t i = 1; i < count; i++)
        repeats += keys[i] == keys[i - 1];
    free(keys);
    return repeats;
}

Totals results_totals(const Results *results) {
    int end = results->test.verdict ? (int)results->tested.games : results->games;
    Totals totals = {.repeats = count_repeats(results, end)};
    for (int number = 0; number < end; number++) {
        totals.games += results_has(results, number);
        totals.reached_limit += results->outcomes[number].reached_limit;
        totals.plies += results->outcomes[number].plies;
    }
    for (int place = 0; place < results->seats; place++)
        for (int first = 0; first < end; first += results->seats)
            count_set(results, first, place, &totals);
    return totals;
}

bool results_are_rated(const Results *results) {
    return results->players > results->seats && results_are_contested(results);
}

bool results_rate(const Results *results, Estimate ratings[PLAYERS_MAX], Error *error) {
    int seats = results->seats;
    RatedSet *sets = calloc((size_t)(results->games / seats) + 1, sizeof *sets);
    if (!sets)
        return FAIL_NO_MEMORY(error);
    int count = 0;
    for (int first = 0; first < results->games; first += seats) {
        RatedSet *set = &sets[count];
        set->lineup = lineup_of_game(results->players, seats, first);
        for (int number = first; number < first + seats; number++) {
            if (!results_has(results, number))
                continue;
            set->games++;
            for (int place = 0; place < seats; place++)
                set->points[place] += outcome_share(&results->outcomes[number], place);
        }
        count += set->games > 0;
    }
    estimate_ratings(&(RatedMatch){results->players, seats, sets, count}, ratings);
    free(sets);
    return true;
}
