#include "support/sitting.h"

#include "play/clocks.h"
#include "play/due.h"
#include "play/seats.h"
#include "service/tables/rows.h"

static Random shuffle(const char *secret, int draw) {
    return random_stream(mix_text(0, secret), (uint64_t)draw);
}

Plan plan_of(const char *game, const char *options, const char *seats) {
    Plan plan = {.settings = {.id = "table",
                              .created = 1000000,
                              .shuffle = "shuffle",
                              .host_hash = "host",
                              .invite_hash = "invite"},
                 .setup = {game_named(game, NULL), .seats = 1}};
    require(plan.setup.game && setup_parse(&plan.setup, options, NULL));
    for (const char *at = seats; *at; at++) {
        int seat = plan.setup.seats - 1;
        if (*at == ' ') {
            plan.setup.seats++;
        } else if (is_digit(*at)) {
            plan.bots[seat] = *at - '0';
        } else {
            Person *person = &plan.people[seat][plan.settings.places[seat]++];
            *person->name = *person->token_hash = *at == '?' ? '\0' : *at;
        }
    }
    return plan;
}

static void apply_all(Sitting *sitting, Decision *decision) {
    for (int i = 0; i < decision->events.count; i++)
        require(play_apply(&sitting->play, &decision->events.items[i], NULL, NULL));
    decision_destroy(decision);
}

void sitting_begin(Sitting *sitting, const Plan *plan) {
    Decision decision;
    *sitting =
        (Sitting){.situation = {.now = plan->settings.created, .speed = 1, .random = shuffle},
                  .rows = query_create("table")};
    require(play_start(plan, &sitting->situation, &decision, NULL));
    rows_add_table(sitting->rows, &decision, 1);
    require(play_init(&sitting->play, &plan->settings, &plan->setup, NULL));
    apply_all(sitting, &decision);
    for (Set places = taken_places(&sitting->play); places;)
        sitting_connect(sitting, person_at(&sitting->play, set_take(&places))->token_hash, true);
}

void sitting_end(Sitting *sitting) {
    play_destroy(&sitting->play);
    query_destroy(sitting->rows);
}

bool sitting_try(Sitting *sitting, const char *token, Command command) {
    Decision decision;
    command.token_hash = token;
    if (!play_decide(&sitting->play, &command, &sitting->situation, &decision, &sitting->error))
        return false;
    if (decision.events.count)
        rows_add_events(sitting->rows, &decision, 1);
    apply_all(sitting, &decision);
    sitting->situation.returned = 0;
    return true;
}

void sitting_do(Sitting *sitting, const char *token, Command command) {
    if (!sitting_try(sitting, token, command))
        fail_with("command %d was refused: %s", command.kind, sitting->error.text);
}

void sitting_refuse(Sitting *sitting, const char *token, Command command, const char *code) {
    assert_false(sitting_try(sitting, token, command));
    assert_string_equal(sitting->error.code, code);
}

Command move_command(const Sitting *sitting, int seat, const char *text, char room[MOVE_TEXT_MAX]) {
    const Table *table = &sitting->play.table;
    if (!text) {
        game_list_moves(table->game, table->state, seat, &listed);
        require(listed.count);
        table->game->format_move(table->state, (Ply){seat, listed.moves[0]}, room);
    }
    return (Command){COMMAND_MOVE, .seat = seat, .move = {{text ? text : room}, 1, .plies = -1}};
}

void sitting_move(Sitting *sitting, int seat, int lag) {
    char text[MOVE_TEXT_MAX];
    Command command = move_command(sitting, seat, NULL, text);
    command.move.lag = lag;
    sitting_do(sitting, sitting->play.seats[seat].people[0].token_hash, command);
}

void sitting_wait(Sitting *sitting, int milliseconds) {
    Situation *situation = &sitting->situation;
    int64_t end = situation->now + milliseconds;
    for (Due due; (due = play_due(&sitting->play, situation)).at <= end;) {
        situation->now = later_of(situation->now, due.at);
        sitting_do(sitting, NULL, (Command){.kind = COMMAND_WAIT});
    }
    situation->now = end;
}

void sitting_connect(Sitting *sitting, const char *token, bool connected) {
    Situation *situation = &sitting->situation;
    Set places = token_places(&sitting->play, token);
    for (Set each = places & situation->places; each;)
        situation->seen_at[set_take(&each) / TEAM_MAX] = situation->now;
    situation->places = connected ? situation->places | places : situation->places & ~places;
    situation->returned = connected ? seats_of(&sitting->play, places) : 0;
    if (!situation->places || !situation->watched_since)
        situation->watched_since = situation->places ? situation->now : 0;
    sitting_do(sitting, NULL, (Command){.kind = COMMAND_WAIT});
}

void sitting_restart(Sitting *sitting, int milliseconds) {
    Situation *situation = &sitting->situation;
    int64_t back = situation->now + milliseconds;
    sitting->excuse =
        (Excuse){set_below(ACTORS), situation->now, back, back + grace_milliseconds(1)};
    play_destroy(&sitting->play);
    sitting->play = sitting_replay(sitting);
    *situation = (Situation){back,
                             1,
                             shuffle,
                             .seen_at = {back, back, back, back},
                             .excuses = &sitting->excuse,
                             .excuse_count = 1};
    sitting_do(sitting, NULL, (Command){.kind = COMMAND_WAIT});
    situation->excuse_count = 0;
}

/* A row's columns are its statement's parameters, after those of its key. */
static Rows row_of(const Query *query, int index, int key_columns) {
    const Step *step = &query->steps[index];
    return (Rows){&query->parameters, step->first_parameter + key_columns,
                  step->first_parameter + step->parameters};
}

Play sitting_replay(const Sitting *sitting) {
    const Query *query = sitting->rows;
    Play play;
    require(rows_read_table(row_of(query, 0, 1), "table", &play, NULL));
    for (int index = 1; index < query->step_count; index++) {
        if (query->steps[index].statement != SQL_ADD_EVENT)
            continue;
        Rows row = row_of(query, index, 2);
        Event event = rows_read_event(&row);
        if (event.kind == EVENT_SIT) {
            Rows participant = row_of(query, index + 1, 3);
            rows_copy_text(&participant, event.sit.person.name, NAME_SIZE);
            rows_copy_text(&participant, event.sit.person.token_hash, HASH_SIZE);
        }
        require(play_apply(&play, &event, NULL, NULL));
    }
    return play;
}

View sitting_view(const Sitting *sitting, const char *token) {
    int viewer = play_next_viewer(&sitting->play, token_seats(&sitting->play, token), SPECTATOR);
    return play_view(&sitting->play, token, viewer, &sitting->situation, &listed);
}
