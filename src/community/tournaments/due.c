/* What a tournament does by itself: it counts results, finishes, and starts rounds. Any node that
 * has it in memory may, and the store lets one of them win. */
#include "community/tournaments/tournament.h"

enum { RETRY = 1000, WAVE = 2000, WAVE_LEAST = 100, SETTLED_AFTER = 1000, HELD_AHEAD = 10000 };

void tournament_back_off(Tournament *tournament) {
    tournament->retry_at = service_now(tournament_service(tournament)) + RETRY;
}

static bool is_running(const Tournament *tournament, Format format) {
    return tournament->head.stage == STAGE_RUNNING && tournament->contest.format == format;
}

int64_t arena_ends_at(const Tournament *tournament) {
    const Head *head = &tournament->head;
    return tournament->contest.format == FORMAT_ARENA && head->started
               ? head->started + service_wait(tournament_service(tournament), head->minutes * 60000)
               : 0;
}

static bool has_rounds_left(const Tournament *tournament, int64_t now) {
    const Contest *contest = &tournament->contest;
    if (contest->boards.count + contest_count(contest, ENTRANT_ACTIVE) > BOARDS_MAX)
        return false;
    if (contest->format == FORMAT_ARENA)
        return now < arena_ends_at(tournament);
    return contest->format == FORMAT_SWISS ? tournament->head.round < tournament->head.rounds
                                           : tournament->rounds_left > 0;
}

int64_t next_round_at(const Tournament *tournament) {
    const Head *head = &tournament->head;
    if (head->stage == STAGE_OPEN)
        return head->starts_at;
    if (head->stage == STAGE_FINISHED || head->gap == NO_GAP || tournament->unfinished ||
        tournament->league || tournament->contest.format == FORMAT_ARENA)
        return 0;
    return tournament->last_ended + service_wait(tournament_service(tournament), head->gap * 1000);
}

/* An arena lets a few gather, so that there is a choice, and they can see how their game ended. */
static int64_t pairing_at(Tournament *tournament, int64_t now) {
    if (is_running(tournament, FORMAT_ARENA)) {
        if (tournament->waiting < 2 || !has_rounds_left(tournament, now))
            tournament->wave_at = 0;
        else if (!tournament->wave_at)
            tournament->wave_at =
                now + max_int(service_wait(tournament_service(tournament), WAVE), WAVE_LEAST);
        return tournament->wave_at ? tournament->wave_at : NEVER;
    }
    if (tournament->barren_seq == tournament->entry.seq)
        return NEVER;
    if (tournament->league && is_running(tournament, FORMAT_ROUND_ROBIN))
        return has_rounds_left(tournament, now) ? now : NEVER;
    return next_round_at(tournament) ? next_round_at(tournament) : NEVER;
}

static void finish(Tournament *tournament) {
    Edit edit = edit_begin(tournament, NULL);
    edit.head.stage = STAGE_FINISHED;
    edit_log(&edit, (Act){.code = "finished", .by = BY_SERVER});
    edit_commit(&edit, NULL);
}

/* Each edit leaves it due at once, in case its node dies before it has seen what follows. */
static void store_due(Tournament *tournament, int64_t due, int64_t now) {
    const Entry *entry = &tournament->entry;
    int64_t stored = due == NEVER ? 0 : due;
    if (stored == tournament->due_at || !tournament->due_at ||
        now < tournament->due_at + SETTLED_AFTER)
        return;
    Query *query = query_create(entry->id);
    sql_add(query, "UPDATE tournaments SET due_at = $3 WHERE id = $1 AND seq = $2", "tio",
            entry->id, entry->seq, stored);
    query_send(tournament_service(tournament), query);
    tournament->due_at = stored;
}

/* Gives when to look again. A call waits for the results that came before it, and for no others. */
static int64_t do_what_is_due(Tournament *tournament, int64_t now) {
    const Call *call = tournament->entry.calls;
    if (now < tournament->retry_at)
        return tournament->retry_at;
    if (tournament->end_count && (!call || call->received_at >= tournament->counted_at)) {
        count_game_ends(tournament);
        return now + RETRY;
    }
    if (tournament->head.stage == STAGE_RUNNING && !tournament->unfinished &&
        !tournament->head.draft && !has_rounds_left(tournament, now)) {
        finish(tournament);
        return now + RETRY;
    }
    int64_t due = pairing_at(tournament, now);
    if (due <= now && !call) {
        tournament->wave_at = 0;
        round_begin(tournament, NULL, false);
        return now + RETRY;
    }
    if (is_running(tournament, FORMAT_ARENA) && arena_ends_at(tournament) > now)
        due = sooner_of(due, arena_ends_at(tournament));
    store_due(tournament, due, now);
    return due;
}

bool tournament_act(Entry *entry) {
    Tournament *tournament = (Tournament *)entry;
    int64_t now = service_now(tournament_service(tournament));
    int64_t wake = watchers_tell(tournament, now);
    wake = sooner_of(wake, do_what_is_due(tournament, now));
    entry_wake_at(entry, wake);
    if (tournament->held != (wake < now + HELD_AHEAD)) {
        tournament->held = !tournament->held;
        (tournament->held ? entry_hold : entry_release)(entry);
    }
    return true;
}
