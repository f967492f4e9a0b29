#include "play/rights.h"

#include "play/clocks.h"
#include "play/outcome.h"
#include "play/seats.h"

static bool refuse_status(const Play *play, Error *error) {
    return play_is_over(play) ? FAIL(error, "game-over", "the game is over")
                              : FAIL(error, "not-playing", "play is not under way");
}

static bool check_playing(const Play *play, Error *error) {
    return play_status(play) == STATUS_PLAYING || refuse_status(play, error);
}

bool check_under_way(const Play *play, Error *error) {
    Status status = play_status(play);
    return (status != STATUS_WAITING && status != STATUS_OVER) || refuse_status(play, error);
}

static bool check_unclaimed(const Play *play, int seat, int64_t now, Error *error) {
    int claimant = claimant_at(play, now);
    return claimant == NO_SEAT || claimant == seat ||
           FAIL(error, "claimed", "%s has claimed the next tile", actor_name(claimant));
}

bool check_act(const Play *play, int seat, int64_t now, Error *error) {
    Turn turn = table_turn(&play->table);
    if (!check_playing(play, error) || !check_unclaimed(play, seat, now, error))
        return false;
    bool lapsed = set_has(play->claims_spent, seat) && claimant_at(play, now) != seat;
    if (!set_has(turn.must | turn.may, seat) || lapsed)
        return FAIL(error, "not-your-turn", "it is %s's turn",
                    game_seat_name(play->table.game, turn.must ? set_first(turn.must) : seat));
    if (set_has(turn.must, seat) && now < pause_ends_at(play))
        return FAIL(error, "paused", "wait a moment: others may steal first");
    return true;
}

/* One claim a seat for each position, so that claims cannot stall the game. */
bool check_claim(const Play *play, int seat, int64_t now, MoveList *moves, Error *error) {
    const Table *table = &play->table;
    if (!check_playing(play, error) || !check_unclaimed(play, seat, now, error))
        return false;
    moves->count = 0;
    if (table->game->precedence && set_has(table_turn(table).may & ~play->claims_spent, seat))
        game_list_moves(table->game, table->state, seat, moves);
    return moves->count ||
           FAIL(error, "nothing-to-claim", "you have no tile to lay out of turn now");
}

static bool check_no_tournament(const Play *play, Error *error) {
    return !*play->settings.tournament ||
           FAIL(error, "tournament-game", "a tournament game does not allow that");
}

bool check_unrated(const Play *play, Error *error) {
    if (!check_no_tournament(play, error))
        return false;
    return !play->settings.rated || FAIL(error, "rated-game", "a rated game does not allow that");
}

bool check_hint(const Play *play, Set seats, Error *error) {
    if (!check_unrated(play, error))
        return false;
    if (!play->table.game->cooperative && people_seats(play) & ~seats)
        return FAIL(error, "no-hints", "there are no hints against other people");
    return check_playing(play, error);
}

Set absent_seats(const Play *play, const Situation *situation) {
    Set absent = 0;
    for (Set seats = seats_of(play, taken_places(play)); seats;) {
        int seat = set_take(&seats);
        if (absent_at(play, situation, seat) <= situation->now)
            absent |= set_of(seat);
    }
    return absent;
}

Set replaceable_seats(const Play *play, const Situation *situation) {
    if (play_is_over(play))
        return 0;
    Set absent = play->settings.stand_ins ? absent_seats(play, situation) : 0;
    return ((open_seats(play) & ~seats_of(play, taken_places(play))) | absent) & ~bot_seats(play);
}

/* Those who left a timed game, and for whom no bot stands in. */
static Set deserters(const Play *play, const Situation *situation, Set seats) {
    bool contested = play_is_timed(play) && !play->table.game->cooperative && seats;
    return contested ? absent_seats(play, situation) & ~bot_seats(play) & ~seats : 0;
}

static bool someone_never_began(const Play *play) {
    return people_seats(play) & ~play->moved && !play_has_mark(play, 0, MARK_ROUND_OVER);
}

bool check_abort(const Play *play, const Situation *situation, Set seats, bool host, Error *error) {
    if (play_is_over(play))
        return refuse_status(play, error);
    if (!check_no_tournament(play, error))
        return false;
    Set gone = deserters(play, situation, seats);
    bool allowed = play_status(play) == STATUS_WAITING || !people_seats(play) ||
                   someone_never_began(play) || (gone && gone == (people_seats(play) & ~seats));
    return (allowed && (seats || (host && !(people_seats(play) & play->moved)))) ||
           FAIL(error, "no-abort", "this game has begun, and cannot be called off");
}

bool check_claim_win(const Play *play, const Situation *situation, Set seats, Error *error) {
    return check_under_way(play, error) &&
           ((deserters(play, situation, seats) && !someone_never_began(play)) ||
            FAIL(error, "no-claim", "a win is claimed only in a timed game that others have left"));
}

bool check_takeback(const Play *play, int seat, Set seats, int *kept, Error *error) {
    const Table *table = &play->table;
    *kept = table->plies - 1;
    while (*kept >= 0 && table->log[*kept].actor != seat)
        --*kept;
    bool final = play_is_over(play) && (play_outcome(play).ending != ENDING_RULES ||
                                        people_seats(play) & ~seats || forfeited_seats(play));
    /* Hands are shown when a round ends, so people cannot go back into one. */
    bool shown = *kept >= 0 && table->game->hides_hands && set_size(people_seats(play)) > 1 &&
                 play_has_mark(play, *kept, MARK_ROUND_OVER);
    return check_unrated(play, error) &&
           ((*kept >= 0 && !table->game->simultaneous && !final && !shown) ||
            FAIL(error, "no-takeback", "there is no move to take back"));
}

bool check_draw(const Play *play, Error *error) {
    if (play->table.game->keeps_score || people_seats(play) != all_seats(play))
        return FAIL(error, "no-draw", "a draw cannot be agreed at this table");
    return check_under_way(play, error);
}

OfferKind foremost_offer(const Play *play, Set seats) {
    const Offer *takeback = &play->offers[OFFER_TAKEBACK];
    const Offer *draw = &play->offers[OFFER_DRAW];
    if (!takeback->number || !draw->number)
        return takeback->number ? OFFER_TAKEBACK : draw->number ? OFFER_DRAW : OFFER_KINDS;
    if (!(takeback->waiting & seats) != !(draw->waiting & seats))
        return takeback->waiting & seats ? OFFER_TAKEBACK : OFFER_DRAW;
    return takeback->number < draw->number ? OFFER_TAKEBACK : OFFER_DRAW;
}
