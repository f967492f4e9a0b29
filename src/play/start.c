#include "play/start.h"

#include "core/scan.h"
#include "play/due.h"
#include "play/seats.h"

#include <stdlib.h>
#include <string.h>

#define FAIL_UNRATEABLE(error) FAIL(error, "unrateable", "such a game cannot be rated")

bool check_rateable_setup(const Setup *setup, Error *error) {
    int tiles = setup_find(setup, "tiles");
    bool own_tiles =
        tiles >= 0 && !same_text(setup_value(setup, tiles), setup->game->options[tiles].fallback);
    return !(own_tiles || *setup->position || setup->game->cooperative) || FAIL_UNRATEABLE(error);
}

bool check_playable_setup(const Setup *setup, Error *error) {
    State *state = game_start(setup, error);
    bool playable = state && (!game_is_over(setup->game, state) ||
                              FAIL(error, "game-over", "the game is over"));
    free(state);
    return playable;
}

bool check_rateable(const Plan *plan, Error *error) {
    bool fair = !plan->ply_count && !plan->helped && !plan->settings.stand_ins;
    for (int seat = 0; seat < plan->setup.seats; seat++) {
        const Person *person = plan->people[seat];
        fair &= plan->settings.places[seat] == 1 && !plan->bots[seat] &&
                (person->account == ACCOUNT_MEMBER || person->account == ACCOUNT_BOT);
        for (int other = 0; other < seat; other++)
            fair &= strcmp(person->user, plan->people[other]->user) != 0 &&
                    strcmp(person->token_hash, plan->people[other]->token_hash) != 0;
    }
    return (fair || FAIL_UNRATEABLE(error)) && check_rateable_setup(&plan->setup, error);
}

/* Whoever gave a seat up gets it again, but one that was never taken stays a bot's. */
static Plan plan_again(const Play *play, int shift) {
    Plan plan = {.settings = play->settings, .setup = play->table.setup};
    memset(plan.settings.place_invite_hashes, 0, sizeof plan.settings.place_invite_hashes);
    *plan.settings.tournament = '\0';
    for (int seat = 0; seat < plan.setup.seats; seat++) {
        int from = (seat + shift) % plan.setup.seats;
        int count = 0;
        for (Set places = taken_places(play) & places_of(from); places;)
            plan.people[seat][count++] = *person_at(play, set_take(&places));
        plan.settings.places[seat] = count + set_size(open_places(play) & places_of(from));
        plan.bots[seat] = plan.settings.places[seat] ? 0 : play->seats[from].bot;
    }
    return plan;
}

Plan plan_rematch(const Play *play) {
    Plan plan = plan_again(play, 1);
    *plan.settings.shuffle = '\0';
    plan.settings.rated &= check_rateable(&plan, NULL);
    return plan;
}

/* As after any take-back, only someone alone with bots keeps the same bag. */
Plan plan_undo(const Play *play, int seat, int plies) {
    Plan plan = plan_again(play, 0);
    plan.plies = play->table.log;
    plan.ply_count = plies;
    plan.helped = play->helped | set_of(seat);
    if (set_size(people_seats(play)) > 1)
        *plan.settings.shuffle = '\0';
    return plan;
}

static void add_seat(Decision *decision, const Plan *plan, int seat) {
    if (plan->bots[seat])
        decision_add_bot(decision, EVENT_FORFEIT, seat, plan->bots[seat], ENDING_RULES);
    for (int place = 0; place < plan->settings.places[seat]; place++) {
        Event event = decision_event(decision, EVENT_SIT, seat);
        event.sit.place = place;
        event.sit.person = plan->people[seat][place];
        if (*event.sit.person.token_hash)
            decision_add(decision, &event);
    }
    Event hint = decision_event(decision, EVENT_HINT, seat);
    if (set_has(plan->helped, seat))
        decision_add(decision, &hint);
}

bool play_start(const Plan *plan, const Situation *situation, Decision *decision, Error *error) {
    *decision = (Decision){.situation = situation, .error = error};
    if ((plan->settings.rated && !check_rateable(plan, error)) ||
        (*plan->setup.position && !check_playable_setup(&plan->setup, error)) ||
        !play_init(&decision->next, &plan->settings, &plan->setup, error))
        return false;
    for (int seat = 0; seat < plan->setup.seats; seat++)
        add_seat(decision, plan, seat);
    for (int i = 0; i < plan->ply_count && !decision->failed; i++) {
        Event event = decision_ply_event(decision, plan->plies[i]);
        event.ply.given = true;
        decision_add(decision, &event);
    }
    decision_add_due(decision);
    if (decision->failed)
        decision_destroy(decision);
    return !decision->failed;
}
