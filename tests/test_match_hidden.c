/* No bot may gain from tiles that it cannot see. */
#include "support/test.h"

enum { POSITIONS = SANITIZED ? 6 : 24, PLIES_BETWEEN = SANITIZED ? 11 : 3, POLLS = 40 };

/* This keeps the long searches short, and unlike a clock, it ends each at the same place. */
static bool after_enough_polls(void *polls) {
    return ++*(int *)polls > POLLS;
}

/* What a freshly seeded bot does in a seat, when the host holds `state` as the truth. */
static Cue cue_in(const Table *table, State *state, int seat, BotSpec spec) {
    Table truth = *table;
    Host host;
    truth.state = state;
    require(host_init(&host, &truth, NULL) && host_seat_bot(&host, seat, spec, NULL));
    host_stand_by(&host);
    int polls = 0;
    Cue cue = host_next(&host, (Deadline){after_enough_polls, &polls});
    host_destroy(&host);
    return cue;
}

static void assert_blind(const Table *table, State *shuffled, int seat) {
    static const char *const players[] = {"random", "greedy", "bot:1", "bot:2",
                                          "bot:3",  "bot:4",  "bot:5"};
    for (int i = 0; i < COUNT_OF(players); i++) {
        BotSpec spec;
        require(bot_parse(table->game, players[i], &spec, NULL));
        Cue dealt = cue_in(table, table->state, seat, spec);
        Cue other = cue_in(table, shuffled, seat, spec);
        if (dealt.kind != other.kind || dealt.ply.move != other.ply.move)
            fail_with("%s for %d, ply %d: %s in seat %d saw a hidden tile", table->game->name,
                      table->setup.seats, table->plies, players[i], seat + 1);
    }
}

/* Tries each seat that can act, in turn or out of it. Gives how many had anything hidden. */
static int shuffle_for_actors(const Table *table, Random *random) {
    const Game *game = table->game;
    State *shuffled = game_clone(game, table->state);
    int changed = 0;
    require(shuffled);
    for (Set seats = game_actors(game, table->state) & set_below(SEATS_MAX); seats;) {
        int seat = set_take(&seats);
        game_view(game, table->state, seat, shuffled);
        game->sample(shuffled, random);
        if (memcmp(shuffled, table->state, game->state_size) != 0) {
            assert_blind(table, shuffled, seat);
            changed++;
        }
    }
    free(shuffled);
    return changed;
}

TEST(shuffling_the_hidden_tiles_never_changes_a_move) {
    static const char *const tables[] = {"", "", "greedy random", "greedy random greedy",
                                         "greedy random greedy random"};
    Random random = {1};
    const Game *game;
    for (int index = 0; (game = game_at(index)); index++) {
        for (int seats = game->min_seats; game->sample && seats <= game->max_seats; seats++) {
            Table table = start_table(game->name, seats, "");
            int changed = 0;
            for (int position = 0; position < POSITIONS && !table_is_over(&table); position++) {
                while (set_has(table_turn(&table).must, ACTOR_BAG))
                    require(table_play(&table, table_draw(&table), NULL, NULL));
                changed += shuffle_for_actors(&table, &random);
                play_bots(&table, tables[seats], table.plies + PLIES_BETWEEN);
            }
            /* A view that hid nothing would leave nothing to shuffle. */
            assert_true(changed >= POSITIONS / 2 || !game->hides_hands);
            table_destroy(&table);
        }
    }
}

RUN(CASE(shuffling_the_hidden_tiles_never_changes_a_move))
