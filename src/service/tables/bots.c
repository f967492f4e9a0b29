/* A table's bots, and hints. They search as tasks, on a copy of the position, and are shown only
 * their views. */
#include "service/tables/bots.h"

#include "bots/strength.h"
#include "play/bot_clock.h"
#include "play/due.h"
#include "play/seats.h"
#include "protocol/position.h"
#include "service/tables/table.h"
#include "table/host.h"

#include <stdlib.h>
#include <string.h>

/* The longest search; and the longest wait for a move, which is less where searches are brief. */
enum { SEARCH_MOST = 900, PATIENCE = 1400, QUICK_PATIENCE = 1000, QUICK_SKILL = 3 * LEVEL_SKILL };

struct Search {
    Task task;
    LiveTable *asker; /* NULL for a hint, and once the table has lost interest */
    int version;
    int64_t asked_at;
    Table table;            /* only its game, seats, seed and state */
    int seat;               /* the one that is asked; or NO_SEAT, for whichever bot goes next */
    BotKey keys[SEATS_MAX]; /* with no game where there is no bot */
    Bot *bots[SEATS_MAX];

    Deadline deadline;
    bool found, hurried;
    Ply ply;
};

static bool is_cut_short(void *context) {
    Search *search = context;
    search->hurried |= deadline_is_due(search->deadline);
    return search->hurried;
}

static bool seat_bots(Search *search, Host *host) {
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        BotSpec spec = {.kind = BOT_SEARCH, .skill = search->keys[seat].skill};
        host->bots[seat] = search->bots[seat];
        if (search->keys[seat].game && !host->bots[seat] &&
            !host_seat_bot(host, seat, spec, &search->task.error))
            return false;
        search->bots[seat] = host->bots[seat];
    }
    return true;
}

static void choose(Task *task, Deadline deadline) {
    Search *search = (Search *)task;
    Deadline watched = {is_cut_short, search};
    Host host;
    search->deadline = deadline;
    bool seated = host_init(&host, &search->table, &task->error) && seat_bots(search, &host);
    if (seated && search->seat == NO_SEAT) {
        host_stand_by(&host);
        Cue cue = host_next(&host, watched);
        search->found = cue.kind == CUE_PLY;
        search->ply = cue.ply;
    } else if (seated) {
        int seat = search->ply.actor = search->seat;
        search->found =
            bot_choose(host.bots[seat], host_view(&host, seat), seat, watched, &search->ply.move);
    }
    memset(host.bots, 0, sizeof host.bots);
    host_destroy(&host);
}

static void take_bots(Search *search, BotPool *pool) {
    for (int seat = 0; seat < SEATS_MAX; seat++)
        if (search->keys[seat].game)
            search->bots[seat] = bot_pool_take(pool, &search->keys[seat]);
}

static void return_bots(Search *search, BotPool *pool) {
    for (int seat = 0; seat < SEATS_MAX; seat++)
        bot_pool_put(pool, &search->keys[seat], search->bots[seat]);
}

static void lend_bots(Task *task) {
    take_bots((Search *)task, &task->service->bots);
}

bool search_pack(const Task *task, Text *out) {
    const Search *search = (const Search *)task;
    if (task->kind->step != choose)
        return false;
    text_add_bytes(out, (const char *)search, sizeof *search);
    text_add_bytes(out, search->table.state, search->table.game->state_size);
    return !out->failed;
}

void search_run_packed(void *packed, BotPool *pool, Deadline deadline) {
    Search *search = packed;
    search->table.state = game_clone(search->table.game, search + 1);
    take_bots(search, pool);
    if (search->table.state)
        choose(&search->task, deadline);
    else
        (void)FAIL_NO_MEMORY(&search->task.error);
    return_bots(search, pool);
    free(search->table.state);
}

void search_unpack(Task *task, const void *packed) {
    Search *search = (Search *)task;
    const Search *done = packed;
    task->error = done->task.error;
    search->found = done->found;
    search->hurried = done->hurried;
    search->ply = done->ply;
}

static void destroy_search(Task *task) {
    Search *search = (Search *)task;
    return_bots(search, &task->service->bots);
    if (search->asker) {
        search->asker->search = NULL;
        entry_release(&search->asker->entry);
    }
    free(search->table.state);
    free(search);
}

static Search *create_search(const LiveTable *table, int seat) {
    const Play *play = &table->play;
    Search *search = calloc(1, sizeof *search);
    State *state = game_clone(play->table.game, play->table.state);
    if (!search || !state) {
        free(search);
        free(state);
        return NULL;
    }
    Random random =
        table_service(table)->ports.secrets.random(play->settings.shuffle, -1 - play->version);
    search->task.patience = QUICK_PATIENCE;
    search->task.longest = SEARCH_MOST;
    search->version = play->version;
    search->seat = seat;
    search->table = (Table){.game = play->table.game,
                            .setup.seats = play->table.setup.seats,
                            .state = state,
                            .seed = random.state};
    return search;
}

static void add_bot(Search *search, const LiveTable *table, int seat, int skill) {
    BotKey *key = &search->keys[seat];
    *key = (BotKey){.game = search->table.game, .seat = seat, .skill = skill};
    memcpy(key->table, table->entry.id, SECRET_SIZE);
    if (skill > QUICK_SKILL)
        search->task.patience = PATIENCE;
}

static int skill_at(const LiveTable *table, int seat) {
    return strength_skill(table->play.table.game, table->play.seats[seat].bot);
}

/* A search that used all that the bot's own clock allows was not hurried by anyone else. */
static bool was_hurried(const Search *search) {
    const Task *task = &search->task;
    return search->hurried &&
           (task->longest == SEARCH_MOST || task->ends_at - task->started_at < task->longest);
}

static bool take_plan(Task *task) {
    const Search *search = (Search *)task;
    LiveTable *table = search->asker;
    histogram_add(&task->service->metrics.bots, service_now(task->service) - search->asked_at);
    table->planned_version = search->version;
    table->has_plan = search->found;
    table->plan = search->ply;
    table->plan_hurried = was_hurried(search);
    table->plan_searched = task->took;
    if (search->seat != NO_SEAT && !search->found)
        table->idle_version[search->seat] = search->version;
    return true;
}

static void start_search(LiveTable *table, int seat, Set bots) {
    static const TaskKind kind = {TASK_BOT,  SEARCH_MOST,    choose,
                                  take_plan, destroy_search, .prepare = lend_bots};
    Search *search = create_search(table, seat);
    if (!search)
        return;
    while (bots) {
        int each = set_take(&bots);
        add_bot(search, table, each, skill_at(table, each));
    }
    search->task.longest = (int)sooner_of(bot_search_time(&table->play), SEARCH_MOST);
    search->asker = table;
    search->asked_at = service_now(table_service(table));
    table->search = search;
    entry_hold(&table->entry);
    task_start(&search->task, &kind, table_service(table));
}

void table_drop_search(LiveTable *table) {
    Search *search = table->search;
    if (!search)
        return;
    table->search = NULL;
    search->asker = NULL;
    entry_release(&table->entry);
    task_cancel(&search->task);
}

/* The plan is kept, as the write may fail. Where all act at once, the bot thinks again instead. */
static bool commit_plan(LiveTable *table) {
    Command command = {COMMAND_BOT_MOVE, .seat = table->plan.actor,
                       .bot_move = {table->plan.move, table->plan_hurried, table->plan_searched}};
    Change *change = change_decide(table, &command, NULL);
    table->has_plan = change && !table->play.table.game->simultaneous;
    return change && change_commit(table, change, NULL, NULL);
}

static int64_t run_turn_bots(LiveTable *table, const Situation *situation, Set bots) {
    const Play *play = &table->play;
    if (table->search && table->search->version != play->version)
        table_drop_search(table);
    if (table->planned_version != play->version) {
        if (!table->search)
            start_search(table, NO_SEAT, bots);
        return NEVER;
    }
    int64_t time = table->has_plan ? bot_moves_at(play, situation, table->plan.actor) : NEVER;
    if (time > situation->now)
        return time;
    commit_plan(table);
    return NEVER;
}

static int64_t next_building_time(const LiveTable *table, const Situation *situation, int seat) {
    Random random = random_stream((uint64_t)situation->now, (uint64_t)seat);
    int pace = bot_pace(skill_at(table, seat), &random);
    return situation->now + max_int(situation_wait(situation, pace), 1);
}

static int64_t run_builders(LiveTable *table, const Situation *situation, Set bots) {
    int64_t soonest = NEVER;
    if (table->has_plan && commit_plan(table))
        return NEVER;
    while (bots) {
        int seat = set_take(&bots);
        int64_t *time = &table->build_at[seat];
        if (table->idle_version[seat] == table->play.version)
            continue;
        if (*time && *time <= situation->now && table->search)
            continue;
        if (*time && *time <= situation->now)
            start_search(table, seat, set_of(seat));
        if (*time <= situation->now)
            *time = next_building_time(table, situation, seat);
        soonest = sooner_of(soonest, *time);
    }
    return soonest;
}

int64_t table_run_bots(LiveTable *table, const Situation *situation) {
    Set bots = table_leads(table) ? play_bots_due(&table->play, situation) : 0;
    bool simultaneous = table->play.table.game->simultaneous;
    if (bots)
        return (simultaneous ? run_builders : run_turn_bots)(table, situation, bots);
    table_drop_search(table);
    table->has_plan &= !simultaneous;
    memset(table->build_at, 0, sizeof table->build_at);
    return NEVER;
}

static bool answer_hint(Task *task) {
    const Search *search = (Search *)task;
    Json *json = call_json(task->call);
    if (search->found) {
        json_open(json, "move");
        write_move(search->table.game, search->table.state, search->ply, json);
        json_close(json);
    } else {
        json_put_text(json, "move", NULL);
    }
    return call_answer(task->call);
}

bool table_find_hint(Call *call) {
    static const TaskKind kind = {TASK_BOT,    SEARCH_MOST,    choose,
                                  answer_hint, destroy_search, .prepare = lend_bots};
    const LiveTable *table = (LiveTable *)call->entry;
    Search *search = create_search(table, call->request.hint.seat);
    if (!search)
        return FAIL_NO_MEMORY(&call->error);
    add_bot(search, table, search->seat, TOP_SKILL);
    return task_submit(&search->task, &kind, call);
}
