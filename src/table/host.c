#include "table/host.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* The bag's random streams count up from 0, and the bots' from here. */
static const uint64_t first_bot_stream = (uint64_t)1 << 32;

bool host_init(Host *host, Table *table, Error *error) {
    *host = (Host){.table = table, .view = malloc(table->game->state_size)};
    return host->view || FAIL_NO_MEMORY(error);
}

void host_destroy(Host *host) {
    for (int seat = 0; seat < SEATS_MAX; seat++)
        bot_destroy(host->bots[seat]);
    free(host->view);
    *host = (Host){0};
}

Random host_bot_random(uint64_t seed, int seat) {
    return random_stream(seed, first_bot_stream + (uint64_t)seat);
}

bool host_seat_bot(Host *host, int seat, BotSpec spec, Error *error) {
    bot_destroy(host->bots[seat]);
    host->bots[seat] =
        bot_create(host->table->game, spec, host_bot_random(host->table->seed, seat));
    return host->bots[seat] || FAIL_NO_MEMORY(error);
}

Set host_guests(const Host *host) {
    Set guests = 0;
    for (int seat = 0; seat < host->table->setup.seats; seat++)
        if (!host->bots[seat])
            guests |= set_of(seat);
    return guests & ~host->outsiders.seats;
}

const State *host_view(Host *host, int viewer) {
    game_view(host->table->game, host->table->state, viewer, host->view);
    return host->view;
}

static bool ask_bot(Host *host, int seat, Deadline deadline, Ply *ply) {
    if (set_has(host->outsiders.seats, seat))
        return host->outsiders.choose(host->outsiders.context, seat, ply);
    const Timekeeper *keeper = host->timekeeper;
    if (keeper)
        deadline = keeper->start(keeper->context, seat);
    ply->actor = seat;
    bool moves = bot_choose(host->bots[seat], host_view(host, seat), seat, deadline, &ply->move);
    if (keeper)
        keeper->stop(keeper->context, seat);
    return moves;
}

static bool find_interruption(Host *host, Set bots, Deadline deadline, Ply *first) {
    const Table *table = host->table;
    bool found = false;
    while (bots) {
        Ply ply;
        if (!ask_bot(host, set_take(&bots), deadline, &ply))
            continue;
        if (!found || table->game->precedence(table->state, ply) <
                          table->game->precedence(table->state, *first))
            *first = ply;
        found = true;
    }
    return found;
}

static Cue next_in_turn(Host *host, Turn turn, Deadline deadline) {
    Set guests = host_guests(host);
    Cue cue = {.kind = CUE_PLY};
    if (turn.may & guests && !host->standing_by)
        return (Cue){CUE_OFFER, .seats = turn.may & guests};
    if (find_interruption(host, turn.may & ~guests, deadline, &cue.ply))
        return cue;
    if (turn.must & guests)
        return (Cue){CUE_TURN, .seats = turn.must};
    ask_bot(host, set_first(turn.must), deadline, &cue.ply);
    return cue;
}

static double time_limit(const Host *host) {
    const Table *table = host->table;
    return table->game->time_limit ? (double)table->game->time_limit(table->state) : HUGE_VAL;
}

/* It depends on nothing that changes before the move, so asking again gives the same. An outsider
 * has the pace of the best bot. */
static double next_move_time(const Host *host, int seat) {
    const Table *table = host->table;
    uint64_t round = mix64(table->seed + (uint64_t)table->draws * SEATS_MAX + (uint64_t)seat);
    Random random = random_stream(round, (uint64_t)(host->last_moved[seat] * 1000));
    int skill = host->bots[seat] ? bot_pace_skill(host->bots[seat]) : TOP_SKILL;
    return host->last_moved[seat] + bot_pace(skill, &random) / 1000.0;
}

/* The bot that moves soonest, or NO_SEAT. */
static int soonest_bot(const Host *host, double *time) {
    int soonest = NO_SEAT;
    *time = HUGE_VAL;
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        bool outsider = set_has(host->outsiders.seats, seat);
        if ((!host->bots[seat] && !outsider) || set_has(host->resting, seat))
            continue;
        double due = next_move_time(host, seat);
        if (due < *time) {
            soonest = seat;
            *time = due;
        }
    }
    return soonest;
}

static Cue next_at_once(Host *host, Turn turn, Deadline deadline) {
    Set guests = host_guests(host);
    host->standing_by |= !guests || (turn.must && !(turn.must & guests));
    double horizon = fmin(host->standing_by ? HUGE_VAL : host->now, time_limit(host));
    Cue cue = {.kind = CUE_PLY};
    double due;
    for (int seat; (seat = soonest_bot(host, &due)) != NO_SEAT && due <= horizon;) {
        host->last_moved[seat] = due;
        host->now = fmax(host->now, due);
        if (ask_bot(host, seat, deadline, &cue.ply))
            return cue;
        host->resting |= set_of(seat);
    }
    if (set_has(turn.may, ACTOR_CLOCK) && horizon >= time_limit(host))
        return (Cue){CUE_PLY, .ply = {ACTOR_CLOCK, host->table->game->timeout_move}};
    host->standing_by = false;
    return (Cue){CUE_TURN, .seats = guests & (turn.must ? turn.must : turn.may)};
}

Cue host_next(Host *host, Deadline deadline) {
    Turn turn = table_turn(host->table);
    if (!turn.must && !turn.may)
        return (Cue){.kind = CUE_OVER};
    if (set_has(turn.must, ACTOR_BAG))
        return (Cue){CUE_PLY, .ply = table_draw(host->table)};
    return (host->table->game->simultaneous ? next_at_once : next_in_turn)(host, turn, deadline);
}

static void restart_time(Host *host) {
    host->now = 0;
    memset(host->last_moved, 0, sizeof host->last_moved);
    host->standing_by = false;
    host->resting = 0;
}

bool host_play(Host *host, Ply ply, Report *report, Error *error) {
    if (!table_play(host->table, ply, report, error))
        return false;
    if (ply.actor == ACTOR_BAG || !host->table->game->simultaneous)
        restart_time(host);
    /* A bot that wakes has not been saving up moves. */
    while (host->resting)
        host->last_moved[set_take(&host->resting)] = host->now;
    return true;
}

void host_rewind(Host *host, int plies) {
    table_rewind(host->table, plies);
    host->standing_by = false;
    host->resting = 0;
}

void host_stand_by(Host *host) {
    host->standing_by = true;
}

void host_pass_time(Host *host, double seconds) {
    host->now += seconds;
}

double host_time_left(const Host *host) {
    return fmax(time_limit(host) - host->now, 0);
}
