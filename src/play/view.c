#include "play/view.h"

#include "play/bot_clock.h"
#include "play/clocks.h"
#include "play/outcome.h"
#include "play/rights.h"
#include "play/seats.h"

static int time_until(int64_t time, int64_t now) {
    return time == NEVER ? -1 : (int)later_of(sooner_of(time - now, INT32_MAX), 0);
}

static void view_bot_clock(View *view, const Play *play, const Situation *situation, int64_t time) {
    Stretch runs = bot_clock_runs(play, situation);
    if (time < runs.from)
        return;
    int seat = bot_on_clock(play);
    view->clocks[seat] -= (int)(sooner_of(time, runs.to) - runs.from);
    if (time < runs.to && !situation->halted_at)
        view->running = seat;
}

static void view_times(View *view, const Play *play, const Situation *situation) {
    const Table *table = &play->table;
    int64_t now = later_of(situation->now, play->timed_from);
    int64_t counted = situation->halted_at ? situation->halted_at : now;
    for (int seat = 0; seat < table->setup.seats; seat++)
        view->clocks[seat] =
            (play->seats[seat].bot ? bot_has_clock(play, seat) : play->settings.initial != 0)
                ? max_int(clock_at(play, seat, counted), 0)
                : -1;
    int seat = seat_on_clock(play);
    bool runs = seat != NO_SEAT && clock_starts_at(play, seat) <= now && !situation->halted_at;
    view->running = runs ? seat : NO_SEAT;
    view_bot_clock(view, play, situation, counted);
    int excused = play->round_held ? ACTOR_CLOCK : awaited_seat(play);
    bool waits = excused != NO_SEAT && play->excused_until[excused] > now && !play_is_over(play);
    view->resume_left = waits ? time_until(play->excused_until[excused], now) : -1;
    view->first_move_left = time_until(first_move_ends_at(play, situation->speed), counted);
    view->time_left =
        view->status == STATUS_PLAYING && table->game->time_limit
            ? max_int(table->game->time_limit(table->state) * 1000 - round_time_at(play, counted),
                      0)
            : time_until(wait_ends_at(play, situation), now);
    view->pause_left = time_until(pause_ends_at(play), now);
    view->claimant = claimant_at(play, now);
    view->claim_left = time_until(play->claim_ends, now);
}

static void view_rights(View *view, const Play *play, const Situation *situation, MoveList *moves) {
    int viewer = view->viewer;
    bool seated = viewer != SPECTATOR;
    /* Out of turn, a board offers the claim first. */
    bool unclaimed = seated && play->table.game->precedence && view->claimant != viewer &&
                     !set_has(table_turn(&play->table).must, viewer);
    view->can_act = seated && !unclaimed && check_act(play, viewer, situation->now, NULL);
    view->can_claim = unclaimed && check_claim(play, viewer, situation->now, moves, NULL);
    view->can_hint = seated && check_hint(play, view->seats, NULL);
    view->can_offer_draw = view->seats && check_draw(play, NULL);
    view->can_abort = check_abort(play, situation, view->seats, view->host, NULL);
    view->can_claim_win = check_claim_win(play, situation, view->seats, NULL);
    int kept;
    for (Set seats = view->seats; seats;)
        view->can_take_back |= check_takeback(play, set_take(&seats), view->seats, &kept, NULL);
}

View play_view(const Play *play, const char *token_hash, int viewer, const Situation *situation,
               MoveList *moves) {
    View view = {.status = play_status(play),
                 .outcome = play_outcome(play),
                 .connected = situation->places,
                 .replaceable = replaceable_seats(play, situation),
                 .seats = token_seats(play, token_hash),
                 .host = is_host(play, token_hash)};
    view.viewer = is_seat(viewer) && set_has(view.seats, viewer) ? viewer : SPECTATOR;
    view.offer = foremost_offer(play, view.seats);
    if (view.status == STATUS_PLAYING)
        view.turn = table_turn(&play->table);
    view_times(&view, play, situation);
    if (view.seats || view.host)
        view_rights(&view, play, situation, moves);
    return view;
}

static void consider(int64_t *soonest, int64_t time, int64_t now) {
    if (time > now)
        *soonest = sooner_of(*soonest, time);
}

int64_t play_view_changes_at(const Play *play, const Situation *situation) {
    int64_t soonest = NEVER;
    if (play_is_over(play))
        return soonest;
    consider(&soonest, pause_ends_at(play), situation->now);
    consider(&soonest, play->claim_ends, situation->now);
    consider(&soonest, bot_clock_runs(play, situation).to, situation->now);
    for (Set seats = people_seats(play); seats;) {
        int seat = set_take(&seats);
        consider(&soonest, play->excused_until[seat], situation->now);
        consider(&soonest, absent_at(play, situation, seat), situation->now);
    }
    return soonest;
}

/* With hidden hands, a shared device shows one only if that seat has asked, and only while it has
 * the turn or the claim. */
int play_next_viewer(const Play *play, Set seats, int viewer) {
    const Table *table = &play->table;
    Set due = play_is_over(play) ? 0 : seats & table_turn(table).must;
    bool holds_viewer = viewer != SPECTATOR && set_has(seats, viewer);
    if (set_size(seats) <= 1)
        return seats ? set_first(seats) : SPECTATOR;
    if (table->game->hides_hands)
        return holds_viewer && (set_has(due, viewer) || viewer == play->claimant) ? viewer
                                                                                  : SPECTATOR;
    if (due && !table->game->simultaneous)
        return set_first(due);
    return holds_viewer ? viewer : set_first(seats);
}
