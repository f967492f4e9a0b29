#include "protocol/state.h"

#include "bots/strength.h"
#include "play/clocks.h"
#include "play/outcome.h"
#include "play/seats.h"
#include "protocol/position.h"

void write_clock(int initial, int increment, Json *json) {
    if (!initial) {
        json_put_text(json, "clock", NULL);
        return;
    }
    json_open(json, "clock");
    if (initial >= DAY) {
        json_put_int(json, "days", initial / DAY);
    } else {
        json_put_int(json, "initial", initial);
        json_put_int(json, "increment", increment);
    }
    json_close(json);
}

static void write_remarks(const Outcome *outcome, int seat, Json *json) {
    json_put_text(json, "forfeit", ending_name(outcome->forfeits[seat]));
    json_put_bool(json, "standIn", set_has(outcome->stood_in, seat));
    json_put_bool(json, "helped", set_has(outcome->helped, seat));
}

static void write_bot(const Play *play, int seat, Json *json) {
    int strength = play->seats[seat].bot;
    int rating = strength_rating(play->table.game, strength);
    json_put_int(json, "bot", strength_level(play->table.game, strength));
    if (rating)
        json_put_int(json, "botRating", rating);
}

static void write_settings(const Play *play, Json *json) {
    const Settings *settings = &play->settings;
    json_put_text(json, "table", settings->id);
    json_put_text(json, "game", play->table.game->name);
    write_options(&play->table.setup, json);
    write_clock(settings->initial, settings->increment, json);
    json_put_int(json, "pause", settings->pause);
    json_put_bool(json, "standIns", settings->stand_ins);
    json_put_bool(json, "rated", settings->rated);
    if (*settings->tournament)
        json_put_text(json, "tournament", settings->tournament);
}

static void write_players(const Play *play, const View *view, int seat, Json *json) {
    json_open_list(json, "players");
    for (Set places = (taken_places(play) | open_places(play)) & places_of(seat); places;) {
        int place = set_take(&places);
        const Person *person = person_at(play, place);
        json_open(json, NULL);
        json_put_text(json, "name", person->name);
        if (person->account)
            json_put_text(json, "account", account_name(person->account));
        json_put_bool(json, "open", !*person->token_hash);
        json_put_bool(json, "connected", set_has(view->connected, place));
        json_close(json);
    }
    json_close_list(json);
}

static void write_seats(const Play *play, const View *view, Json *json) {
    Standings standings = table_standings(&play->table);
    json_open_list(json, "seats");
    for (int seat = 0; seat < standings.seats; seat++) {
        json_open(json, NULL);
        write_players(play, view, seat, json);
        write_bot(play, seat, json);
        json_put_int(json, "score", standings.scores[seat]);
        json_put_int(json, "rank", view->outcome.ranks[seat]);
        json_put_optional(json, "clock", view->clocks[seat]);
        json_put_bool(json, "replaceable", set_has(view->replaceable, seat));
        json_put_bool(json, "ready", set_has(play->ready, seat));
        write_remarks(&view->outcome, seat, json);
        json_close(json);
    }
    json_close_list(json);
}

static void write_times(const View *view, Json *json) {
    json_put_optional(json, "running", view->running);
    json_put_optional(json, "timeLeft", view->time_left);
    json_put_int(json, "pauseLeft", view->pause_left);
    json_put_optional(json, "firstMoveLeft", view->first_move_left);
    json_put_optional(json, "resumeLeft", view->resume_left);
    if (view->claimant == NO_SEAT) {
        json_put_text(json, "claim", NULL);
        return;
    }
    json_open(json, "claim");
    json_put_int(json, "seat", view->claimant);
    json_put_int(json, "timeLeft", view->claim_left);
    json_close(json);
}

static void write_offer(const Play *play, OfferKind kind, const char *key, Json *json) {
    json_open(json, key);
    json_put_text(json, "kind", offer_name(kind));
    json_put_int(json, "seat", play->offers[kind].seat);
    json_put_set(json, "waiting", play->offers[kind].waiting);
    json_close(json);
}

static void write_offers(const Play *play, const View *view, Json *json) {
    if (view->offer == OFFER_KINDS)
        json_put_text(json, "offer", NULL);
    else
        write_offer(play, view->offer, "offer", json);
    json_open_list(json, "offers");
    for (OfferKind kind = 0; kind < OFFER_KINDS; kind++)
        if (play->offers[kind].number)
            write_offer(play, kind, NULL, json);
    json_close_list(json);
}

static void write_you(const View *view, Json *json) {
    json_open(json, "you");
    json_put_set(json, "seats", view->seats);
    json_put_optional(json, "viewer", view->viewer);
    json_put_bool(json, "host", view->host);
    json_put_bool(json, "canAct", view->can_act);
    json_put_bool(json, "canClaim", view->can_claim);
    json_put_bool(json, "canHint", view->can_hint);
    json_put_bool(json, "canTakeBack", view->can_take_back);
    json_put_bool(json, "canOfferDraw", view->can_offer_draw);
    json_put_bool(json, "canAbort", view->can_abort);
    json_put_bool(json, "canClaimWin", view->can_claim_win);
    json_close(json);
}

void write_state(const Play *play, const View *view, int spectators, MoveList *moves, Json *json) {
    const Table *table = &play->table;
    json_put_text(json, "type", "state");
    write_settings(play, json);
    json_put_text(json, "status", status_name(view->status));
    json_put_int(json, "ply", table->plies);
    write_seats(play, view, json);
    write_actors(view->turn, json);
    write_times(view, json);
    write_offers(play, view, json);
    json_put_text(json, "ending", ending_name(view->outcome.ending));
    json_put_text(json, "rematch", *play->rematch ? play->rematch : NULL);
    json_put_int(json, "spectators", spectators);
    write_you(view, json);
    write_view(table->game, table->state, view->viewer, json);
    write_legal_moves(table, view->status == STATUS_PLAYING ? view->viewer : SPECTATOR, moves,
                      json);
}

void write_summary(const Play *play, Json *json) {
    Standings standings = table_standings(&play->table);
    Outcome outcome = play_outcome(play);
    json_open(json, NULL);
    json_put_text(json, "table", play->settings.id);
    json_put_text(json, "game", play->table.game->name);
    json_put_text(json, "status", status_name(play_status(play)));
    json_put_text(json, "ending", ending_name(outcome.ending));
    json_put_int(json, "ply", play->table.plies);
    json_put_int(json, "updated", play->timed_from);
    if (play->from_position)
        json_put_bool(json, "fromPosition", true);
    json_put_set(json, "must",
                 play_is_over(play) ? 0 : table_turn(&play->table).must & all_seats(play));
    json_open_list(json, "seats");
    for (int seat = 0; seat < standings.seats; seat++) {
        json_open(json, NULL);
        /* A name that changes is found in the stored text by these two. */
        json_put_int(json, "seat", seat);
        json_open_list(json, "names");
        for (Set places = taken_places(play) & places_of(seat); places;)
            json_put_text(json, NULL, person_at(play, set_take(&places))->name);
        json_close_list(json);
        write_bot(play, seat, json);
        json_put_int(json, "score", standings.scores[seat]);
        json_put_int(json, "rank", outcome.ranks[seat]);
        write_remarks(&outcome, seat, json);
        json_close(json);
    }
    json_close_list(json);
    json_close(json);
}
