/* Making, changing, deleting and listing tournaments. */
#include "bots/strength.h"
#include "community/tournaments/pairing.h"
#include "community/tournaments/tournament.h"
#include "play/clocks.h"
#include "service/tables/creating.h"

#include <string.h>

enum { UNFINISHED_MAX = 200, TOURNAMENT_BYTES = 2048, LISTED = 50 };

_Static_assert((int)TITLE_SIZE <= (int)TYPED_NAME_SIZE_MAX, "a title is cut as a name is");

const char *format_name(Format format) {
    static const char *const names[FORMATS] = {"swiss", "round-robin", "arena"};
    return names[format];
}

const char *stage_name(Stage stage) {
    static const char *const names[STAGES] = {"open", "running", "finished"};
    return names[stage];
}

static bool read_title(const char *typed, char title[TITLE_SIZE], Error *error) {
    copy_typed_name(title, TITLE_SIZE, typed);
    return *title || FAIL_NAME_NEEDED(error);
}

/* Two requests have these fields. */
#define READ_SETTINGS(request, head, error)                                                \
    ((head)->rounds = max_int((request)->rounds, 0), (head)->minutes = (request)->minutes, \
     (head)->starts_at = later_of((request)->starts_at, 0), (head)->gap = (request)->gap,  \
     (head)->guests = (request)->guests, (head)->screened = (request)->screened,           \
     (head)->listed = (request)->listed, (head)->real = (request)->real,                   \
     (head)->bot = (request)->bot, read_title((request)->name, (head)->name, error))

static bool check_bot(const Head *head, const Game *game, Error *error) {
    return strength_is_level(head->bot) || check_bot_rating(game, head->bot, error);
}

/* Short boards must be playable too. */
static bool read_setup(const CreateTournamentRequest *request, Setup *setup, Error *error) {
    for (int seats = 2; seats <= request->seats; seats++) {
        *setup = (Setup){.seats = seats};
        if (!read_rival_setup(request->game, &request->options, setup, error))
            return false;
    }
    return true;
}

static bool refuse_another(Call *call) {
    return FAIL(&call->error, "too-many-tournaments",
                "you may organise at most %d tournaments at once", UNFINISHED_MAX);
}

static bool store_tournament(Call *call, const Tournament *made) {
    const char *organiser = call->client->user.id;
    char id[SECRET_SIZE];
    Text options = {0};
    call->service->ports.secrets.make(id);
    setup_format(&made->setup, &options);
    Query *query = options.failed ? NULL : query_create(id);
    sql_add(
        query,
        SQL_REQUIRE("(SELECT count(*) FROM tournaments WHERE organiser = $1 AND stage < 2) < $2"),
        "ti", organiser, UNFINISHED_MAX);
    sql_add(query,
            "INSERT INTO tournaments (id, seq, due_at, organiser, created, game, options, seats,"
            " initial, increment, format, twice, league)"
            " VALUES ($1, 1, $2, $3, now_ms(), $4, $5, $6, $7, $8, $9, $10, $11)",
            "totttiiiiii", id, made->head.starts_at, organiser, made->setup.game->name,
            text_string(&options), made->setup.seats, made->initial, made->increment,
            (int)made->contest.format, made->contest.twice, made->league);
    text_destroy(&options);
    head_store(query, id, &made->head);
    act_store(query, id, NULL, (Act){.code = "created"});
    json_put_text(call_json(call), "tournament", id);
    return call_query_or(call, query, NULL, refuse_another);
}

bool handle_create_tournament(Call *call) {
    const CreateTournamentRequest *request = &call->request.create_tournament;
    Error *error = &call->error;
    Tournament made = {0};
    Settings clock;
    while (made.contest.format < FORMATS - 1 &&
           strcmp(request->format, format_name(made.contest.format)) != 0)
        made.contest.format++;
    if (!READ_SETTINGS(request, &made.head, error) || !read_setup(request, &made.setup, error) ||
        !check_bot(&made.head, made.setup.game, error) ||
        !read_clock(request->clock, made.setup.game, &clock, error))
        return false;
    bool round_robin = made.contest.format == FORMAT_ROUND_ROBIN;
    made.initial = clock.initial;
    made.increment = clock.increment;
    made.contest.twice = round_robin && request->twice;
    made.league = round_robin &&
                  (request->pace ? strcmp(request->pace, "league") == 0 : clock.initial >= DAY);
    made.head.rounds = made.contest.format == FORMAT_SWISS ? made.head.rounds : 0;
    if (round_robin && request->seats != 2)
        return bad_field("seats", error);
    /* A first move would be missed at all boards but one. */
    if (made.league && clock.initial && clock.initial < DAY)
        return bad_field("clock", error);
    return quota_charge(call, QUOTA_TABLES, TOURNAMENT_BYTES) && store_tournament(call, &made);
}

bool change_tournament(Call *call) {
    Tournament *tournament = tournament_of(call);
    const Head *old = &tournament->head;
    Head head = *old;
    if (!READ_SETTINGS(&call->request.change_tournament, &head, &call->error) ||
        !check_bot(&head, tournament->setup.game, &call->error))
        return false;
    if (tournament->contest.format != FORMAT_SWISS)
        head.rounds = 0;
    else if (head.rounds)
        head.rounds = max_int(head.rounds, head.round);
    else if (head.started)
        head.rounds = old->rounds;
    if (head.stage == STAGE_FINISHED && head.started && head.rounds > old->rounds)
        head.stage = STAGE_RUNNING;
    Edit edit = edit_begin(tournament, call);
    edit.head = head;
    edit_log(&edit, (Act){.code = "changed"});
    return edit_commit(&edit, call_answer);
}

bool delete_tournament(Call *call) {
    static const char *const deletions[] = {"DELETE FROM tournament_log WHERE tournament = $1",
                                            "DELETE FROM tournament_boards WHERE tournament = $1",
                                            "DELETE FROM entrants WHERE tournament = $1",
                                            "DELETE FROM tournaments WHERE id = $1"};
    Tournament *tournament = tournament_of(call);
    if (tournament->head.started)
        return FAIL(&call->error, "tournament-started", "this tournament has started");
    Edit edit = edit_begin(tournament, call);
    for (int i = 0; i < COUNT_OF(deletions); i++)
        sql_add(edit.query, deletions[i], "t", tournament->entry.id);
    return edit_commit(&edit, call_answer);
}

static bool answer_lists(Call *call, const Query *query) {
    static const char *const keys[] = {"organised", "joined", "listed"};
    Json *json = call_json(call);
    for (int step = 0; step < COUNT_OF(keys); step++) {
        json_open_list(json, keys[step]);
        for (Rows rows = query_rows(query, step); rows_remain(&rows);) {
            json_open(json, NULL);
            json_put_text(json, "tournament", rows_text(&rows));
            json_put_text(json, "name", rows_text(&rows));
            json_put_text(json, "game", rows_text(&rows));
            json_put_text(json, "format",
                          format_name((Format)clamp_int(rows_int(&rows), 0, FORMATS - 1)));
            json_put_text(json, "status",
                          stage_name((Stage)clamp_int(rows_int(&rows), 0, STAGES - 1)));
            json_put_int(json, "created", rows_number(&rows));
            write_time(json, "startsAt", rows_number(&rows));
            json_put_int(json, "players", rows_number(&rows));
            json_close(json);
        }
        json_close_list(json);
    }
    return call_answer(call);
}

#define SELECT_SUMMARIES                                                                       \
    "SELECT id, name, game, format, stage, created, starts_at, (SELECT count(*) FROM entrants" \
    " WHERE tournament = id AND status IN (0, 2)) FROM tournaments WHERE "

bool handle_tournaments(Call *call) {
    const char *user = call->client->user.id;
    Query *query = query_create(NULL);
    sql_add(query, SELECT_SUMMARIES "organiser = $1 ORDER BY created DESC LIMIT $2", "ti", user,
            LISTED);
    sql_add(query,
            SELECT_SUMMARIES "id IN (SELECT tournament FROM entrants WHERE (owner = $1 OR"
                             " user_id = $1) AND status <> 4) ORDER BY created DESC LIMIT $2",
            "ti", user, LISTED);
    sql_add(query,
            SELECT_SUMMARIES "listed = 1 AND organiser IN (SELECT id FROM users WHERE banned = 0"
                             " AND id = organiser) ORDER BY stage = 2, created DESC LIMIT $1",
            "i", LISTED);
    return call_query(call, query, answer_lists);
}
