#include "support/test.h"

#include "bots/honeycombs/search.h"
#include "games/honeycombs/honeycombs.h"
#include "games/honeycombs/tidy.h"

static const Comb no_comb;

static TileSet default_tiles(void) {
    TileSet tiles;
    require(tile_set_parse(&tiles, honey_default_tiles, NULL));
    return tiles;
}

/* Tiles of the first so many symbols, with no wild side. They need not differ. */
static TileSet random_tiles(int symbols, Random *random) {
    TileSet tiles = {.count = HONEY_TILES};
    for (int tile = 0; tile < HONEY_TILES; tile++)
        for (int side = 0; side < HEX_SIDES; side++)
            tiles.faces[tile] |= side_as_face(1U << random_below(random, symbols), side);
    return tiles;
}

static Set deal(Set *bag, int count, Random *random) {
    Set hand = 0;
    while (set_size(hand) < count)
        hand |= *bag & set_of(random_below(random, HONEY_TILES));
    *bag &= ~hand;
    return hand;
}

/* By the rules' own tidying; -1 for a comb that it would cut. */
static int worth_of(const CombTask *task, const Comb *comb) {
    Tidied tidied = comb_tidy(comb, task->limit_singles);
    return set_size(tidied.kept) < comb->count
               ? -1
               : tidied_points(tidied) + task->tile_worth * comb->count;
}

/* Solves, and checks the answer against the rules. */
static CombAnswer solve(const CombTask *task, CombEffort effort, uint64_t seed) {
    CombAnswer answer;
    Random random = random_stream(seed, 0);
    require(comb_solve(task, &effort, &random, &answer));
    Comb comb = *task->comb;
    assert_memory_equal(answer.comb.laid, comb.laid, (size_t)comb.count * sizeof(LaidTile));
    while (comb.count < answer.comb.count) {
        LaidTile tile = answer.comb.laid[comb.count];
        HoneyMove lay = {HONEY_LAY, tile.tile, tile.turns, .cell = {tile.q, tile.r}};
        require(building_check(task->tiles, &comb, task->hand, lay, NULL));
        require(lay.turns < face_distinct_turns(task->tiles->faces[lay.tile]));
        require(!comb.count || comb_needs(&comb, lay.cell));
        building_apply(task->tiles, &comb, lay);
    }
    assert_int_equal(answer.worth, worth_of(task, &comb));
    require(answer.worth <= answer.bound);
    return answer;
}

static CombEffort nodes(uint64_t count) {
    return (CombEffort){.limits.nodes = count};
}

typedef struct {
    const CombTask *task;
    Comb comb;
    bool refused[COMB_GRID][COMB_GRID];
} Brute;

static bool *refusal(Brute *brute, Hex cell) {
    return &brute->refused[cell.r & (COMB_GRID - 1)][cell.q & (COMB_GRID - 1)];
}

/* Every comb once, with no pruning: an open cell gets each tile that fits, or stays empty. */
static int brute_force(Brute *brute, Set hand) {
    const TileSet *tiles = brute->task->tiles;
    Hex cells[COMB_OPEN_MAX];
    int open = hand ? comb_open_cells(&brute->comb, cells) : 0;
    while (open && (!building_in_reach(cells[open - 1]) || *refusal(brute, cells[open - 1])))
        open--;
    if (!open)
        return worth_of(brute->task, &brute->comb);
    Hex cell = cells[open - 1];
    *refusal(brute, cell) = true;
    int best = brute_force(brute, hand);
    *refusal(brute, cell) = false;
    for (Set rest = hand; rest;) {
        HoneyMove lay = {HONEY_LAY, set_take(&rest), .cell = cell};
        Face face = tiles->faces[lay.tile];
        if (rest && face == tiles->faces[set_first(rest)])
            continue;
        for (; lay.turns < (brute->comb.count ? face_distinct_turns(face) : 1); lay.turns++) {
            if (building_mismatches(tiles, &brute->comb, lay))
                continue;
            building_apply(tiles, &brute->comb, lay);
            best = max_int(best, brute_force(brute, hand & ~set_of(lay.tile)));
            comb_lift(&brute->comb, brute->comb.count - 1);
        }
    }
    return best;
}

/* The exhaustive search alone, so that no lucky attempt can hide a cut too many. */
static int exhaust(const CombTask *task, int floor) {
    CombEffort effort = nodes(BOT_ALL_NODES);
    Random random = {0};
    Search search = {task, &effort, &random, .best.worth = floor};
    bench_init(&search.bench, task->tiles, task->comb, task->hand, &random);
    require(exhaust_shapes(&search, floor, UINT32_MAX));
    return search.best.worth;
}

/* Holds the bound, the proof and the answer to the truth, and counts the kind of proof. */
static void compare_with_brute_force(const CombTask *task, uint64_t seed, int proofs[]) {
    Brute brute = {task, *task->comb, {{0}}};
    int truth = brute_force(&brute, task->hand);
    CombAnswer full = solve(task, nodes(BOT_ALL_NODES), seed);
    assert_int_equal(full.worth, truth);
    proofs[full.proof]++;
    if (truth > worth_of(task, task->comb))
        assert_int_equal(exhaust(task, truth - 1), truth);
    for (uint64_t budget = 0; budget < 20000; budget = 3 * budget + 100) {
        CombAnswer cut = solve(task, nodes(budget), seed);
        require(cut.bound >= truth);
        require(!cut.proof || cut.worth == truth);
    }
}

static void assert_both_proofs(const int proofs[]) {
    assert_int_equal(proofs[PROOF_NONE], 0);
    assert_true(proofs[PROOF_BOUND] && proofs[PROOF_EXHAUSTED]);
}

TEST(small_hands_agree_with_brute_force) {
    int proofs[3] = {0};
    for (uint64_t seed = 0; seed < (SANITIZED ? 16 : 48); seed++) {
        Random random = random_stream(seed, 1);
        TileSet tiles = random_tiles(HONEY_SYMBOLS, &random);
        /* Tiles with few symbols each often fail to join. */
        for (int tile = 0; tile < HONEY_TILES && seed % 4 >= 2; tile++)
            tiles.faces[tile] = (tiles.faces[tile] & 0x3FF) * 0x100401;
        bool racing = seed % 2;
        int size = !SANITIZED && seed % 8 < 1 ? 5 : 3 + (seed > 3);
        compare_with_brute_force(&(CombTask){&tiles, &no_comb, set_below(size), racing, racing},
                                 seed, proofs);
    }
    assert_both_proofs(proofs);
}

static void move_to_edge(Comb *comb) {
    Comb old = *comb;
    int room = HONEY_REACH;
    for (int index = 0; index < old.count; index++)
        room = min_int(room, HONEY_REACH - old.laid[index].q - max_int(old.laid[index].r, 0));
    *comb = no_comb;
    for (const LaidTile *tile = old.laid; tile < old.laid + old.count; tile++)
        comb_lay(comb, (Hex){tile->q + room, tile->r}, tile->tile, tile->turns, tile->face);
}

/* Ragged combs, some with holes or at the table's edge, where cores are at stake. */
TEST(partly_built_combs_agree_with_brute_force) {
    int proofs[3] = {0};
    for (uint64_t seed = 0; seed < (SANITIZED ? 12 : 60); seed++) {
        Random random = random_stream(seed, 2);
        TileSet tiles = seed % 2 ? default_tiles() : random_tiles(3, &random);
        Set bag = set_below(HONEY_TILES);
        CombTask task = {&tiles, &no_comb, .hand = deal(&bag, 5 + (int)seed % 9, &random)};
        Comb comb = solve(&task, (CombEffort){.glance = 1}, seed).comb;
        if (seed % 3 == 0)
            comb_lift(&comb, 0);
        if (comb_faults(&comb).detached)
            continue;
        if (seed % 5 == 0)
            move_to_edge(&comb);
        bool racing = seed % 4 >= 2;
        Set hand = deal(&bag, 2 + (seed % 9 < 5 && (seed % 2 || !SANITIZED)), &random);
        compare_with_brute_force(&(CombTask){&tiles, &comb, hand, racing, racing}, seed, proofs);
    }
    assert_both_proofs(proofs);
}

/* Tiles that are all alike let brute force go deep enough for new tiles to become cores. */
TEST(longer_endings_agree_with_brute_force) {
    int proofs[3] = {0};
    for (uint64_t seed = 0; seed < (SANITIZED ? 8 : 40); seed++) {
        Random random = random_stream(seed, 4);
        TileSet tiles = random_tiles(2, &random);
        int left = 5 + (int)seed % 3;
        for (int tile = 0; tile < left; tile++)
            tiles.faces[tile] = face_sides_present(~(Face)0);
        CombTask task = {&tiles, &no_comb, .hand = set_below(2 + (int)seed % 7) << left};
        Comb comb = solve(&task, (CombEffort){.glance = 1}, seed).comb;
        bool racing = seed % 2;
        compare_with_brute_force(&(CombTask){&tiles, &comb, set_below(left), racing, racing}, seed,
                                 proofs);
    }
    assert_both_proofs(proofs);
}

/* Whether some order of these tiles fills a flower from its centre, the one way to make a core. */
static bool makes_flower(const TileSet *tiles, Comb *comb, Set hand) {
    Hex cell = comb->count ? hex_step((Hex){0, 0}, (comb->count - 1) % HEX_SIDES) : (Hex){0, 0};
    bool made = !hand;
    for (Set rest = hand; rest && !made;) {
        HoneyMove lay = {HONEY_LAY, set_take(&rest), .cell = cell};
        for (; lay.turns < HEX_SIDES && !made; lay.turns++) {
            if (building_mismatches(tiles, comb, lay))
                continue;
            building_apply(tiles, comb, lay);
            made = makes_flower(tiles, comb, hand & ~set_of(lay.tile));
            comb_lift(comb, comb->count - 1);
        }
    }
    return made;
}

TEST(seven_tiles_make_a_core_whenever_they_can) {
    int flowers = 0;
    for (uint64_t seed = 0; seed < 20; seed++) {
        Random random = random_stream(seed, 3);
        TileSet tiles = random_tiles(HONEY_SYMBOLS, &random);
        Comb comb = no_comb;
        bool possible = makes_flower(&tiles, &comb, set_below(7));
        CombTask task = {&tiles, &no_comb, .hand = set_below(7)};
        assert_int_equal(solve(&task, nodes(BOT_ALL_NODES), seed).worth == 17, possible);
        assert_int_equal(exhaust(&task, 16) == 17, possible);
        flowers += possible;
    }
    assert_in_range(flowers, 1, 19);
}

TEST(the_ceilings_are_those_of_the_rules_and_all_are_reached) {
    const int ceilings[][2] = {{0, 0}, {1, 0}, {7, 17}, {13, 41}, {17, 61}, {26, 115}, {52, 281}};
    for (int i = 0; i < COUNT_OF(ceilings); i++)
        assert_int_equal(most_points(ceilings[i][0]), ceilings[i][1]);
    TileSet plain = random_tiles(1, &(Random){0});
    for (int count = 0; count <= HONEY_TILES; count++) {
        CombTask task = {&plain, &no_comb, .hand = set_below(count)};
        CombAnswer answer = solve(&task, nodes(1000000), 1);
        assert_int_equal(answer.worth, most_points(count));
        assert_int_equal(answer.proof, PROOF_BOUND);
        if (count && count <= 14)
            assert_int_equal(exhaust(&task, answer.worth - 1), answer.worth);
    }
}

TEST(the_default_tiles_make_a_perfect_comb_that_the_seed_decides) {
    TileSet tiles = default_tiles();
    CombTask task = {&tiles, &no_comb, .hand = set_below(HONEY_TILES)};
    Comb last = no_comb;
    for (uint64_t seed = 0; seed < 20; seed++) {
        CombAnswer answer = solve(&task, nodes(2000000), seed);
        assert_int_equal(answer.worth, HONEY_PERFECT_SCORE);
        assert_memory_not_equal(answer.comb.laid, last.laid, sizeof last.laid);
        last = solve(&task, nodes(2000000), seed).comb;
        assert_memory_equal(answer.comb.laid, last.laid, sizeof last.laid);
    }
}

static bool third_time(void *calls) {
    return ++*(int *)calls >= 3;
}

/* Half of the tiles match none of the other half, so the bound is out of reach. */
TEST(each_limit_ends_a_search_that_cannot_be_proven) {
    TileSet tiles = random_tiles(2, &(Random){4});
    for (int tile = 0; tile < HONEY_TILES; tile += 2)
        tiles.faces[tile] <<= 2;
    CombTask task = {&tiles, &no_comb, .hand = set_below(HONEY_TILES)};
    int calls = 0;
    const CombEffort efforts[] = {
        nodes(50000),
        {.limits = {BOT_ALL_NODES, 5}},
        {.limits.nodes = BOT_ALL_NODES, .deadline = {third_time, &calls}}};
    for (int i = 0; i < COUNT_OF(efforts); i++) {
        CombAnswer answer = solve(&task, efforts[i], 1);
        assert_int_equal(answer.proof, PROOF_NONE);
        assert_int_equal(answer.comb.count, HONEY_TILES / 2);
    }
    assert_int_equal(calls, 3);
}

TEST(it_builds_with_the_larger_of_two_families_that_cannot_join) {
    TileSet tiles = random_tiles(2, &(Random){5});
    for (int tile = 0; tile < 13; tile++)
        tiles.faces[tile] <<= 2;
    CombTask task = {&tiles, &no_comb, .hand = set_below(HONEY_TILES)};
    assert_int_equal(solve(&task, nodes(500000), 1).worth, most_points(HONEY_TILES - 13));
}

TEST(each_level_builds_a_better_puzzle) {
    const char *players[] = {"bot:1", "bot:2", "bot:3", "bot:4", "bot:5"};
    int last = 0;
    for (int i = 0; i < COUNT_OF(players); i++) {
        int total = 0;
        for (uint64_t seed = 0; seed < 5; seed++) {
            Table table = start_table("honeycombs-puzzle", 1, "");
            table.seed = seed;
            play_bots(&table, players[i], 100);
            require(table_is_over(&table));
            total += score_of(&table, 0);
            table_destroy(&table);
        }
        require(total > last);
        last = total;
    }
    assert_int_equal(last, 5 * HONEY_PERFECT_SCORE);
}

/* As the server does it: a new bot for each hint. Returns the number of lifts. */
static int follow_hints(Table *table, Move last) {
    int lifts = 0;
    for (Ply ply = {0}; ply.move != last;) {
        Bot *bot = bot_create(table->game, (BotSpec){BOT_SEARCH, TOP_SKILL, {0}},
                              random_stream(1, (uint64_t)table->plies));
        require(bot && bot_choose(bot, table->state, 0, (Deadline){0}, &ply.move));
        require(table->plies < 200 && table_play(table, ply, NULL, NULL));
        lifts += honey_unpack(ply.move).action == HONEY_LIFT;
        bot_destroy(bot);
    }
    return lifts;
}

TEST(hints_lift_strays_and_lead_to_a_perfect_comb) {
    Table table = start_table("honeycombs-puzzle", 1, "");
    play(&table, "p1 bbdbfw@2,1;p1 fhjhjh@3,1;p1 ddhhff@9,9");
    assert_int_equal(follow_hints(&table, HONEY_DONE), 2);
    assert_int_equal(score_of(&table, 0), HONEY_PERFECT_SCORE);
    table_destroy(&table);
}

TEST(a_bot_leaves_a_partner_s_tiles_alone) {
    Table table = start_table("honeycombs-puzzle", 2, "");
    play(&table, "p2 bbdbfw@0,0;p2 fhjhjh@1,0");
    Bot *bot = bot_create(table.game, (BotSpec){BOT_SEARCH, TOP_SKILL, {0}}, (Random){1});
    for (Ply ply = {0}; ply.move != HONEY_DONE;) {
        require(bot && bot_choose(bot, table.state, 0, (Deadline){0}, &ply.move));
        require(honey_unpack(ply.move).action != HONEY_LIFT && table_play(&table, ply, NULL, NULL));
    }
    /* Tidying takes one of the two, and with it at most six matches and seven cores. */
    require(score_of(&table, 0) >= HONEY_PERFECT_SCORE - 6 - 7 * COMB_CORE_POINTS);
    bot_destroy(bot);
    table_destroy(&table);
}

TEST(a_racer_joins_up_its_single_matches_and_calls) {
    Table table = start_table("honeycombs-race", 2, "rounds=1");
    TileSet tiles = default_tiles();
    for (int tile = 0; tile < tiles.count; tile++) {
        HoneyMove draw = {HONEY_RECEIVE, tile, .receiver = tile / 26};
        require(table_play(&table, (Ply){ACTOR_BAG, honey_pack(draw)}, NULL, NULL));
    }
    play(&table, "p1 bbdbfw@0,0;p1 hbbdbh@1,0;p1 fhdbbh@2,0");
    assert_int_equal(comb_faults(&((HoneyRace *)table.state)->combs[0]).single_matches, 2);
    assert_int_equal(follow_hints(&table, HONEY_CALL), 0);
    require(score_of(&table, 0) > 100);
    table_destroy(&table);
}

/* Greedy lays all that it can, and is sometimes left with tiles that fit nowhere. */
TEST(hints_make_room_for_a_racer_s_last_tiles) {
    int rescued = 0;
    for (uint64_t seed = 0; seed < 60; seed++) {
        Table table = start_table("honeycombs-race", 4, "rounds=1");
        Random random = {seed};
        while (table_turn(&table).must)
            require(table_play(&table, (Ply){ACTOR_BAG, table.game->draw(table.state, &random)},
                               NULL, NULL));
        Bot *bot = bot_create(table.game, (BotSpec){.kind = BOT_GREEDY}, random);
        for (Ply ply = {0}; bot_choose(bot, table.state, 0, (Deadline){0}, &ply.move);)
            require(table_play(&table, ply, NULL, NULL));
        if (!table_is_over(&table))
            rescued += follow_hints(&table, HONEY_CALL) > 0;
        bot_destroy(bot);
        table_destroy(&table);
    }
    require(rescued >= 3);
}

RUN(CASE(small_hands_agree_with_brute_force), CASE(partly_built_combs_agree_with_brute_force),
    CASE(longer_endings_agree_with_brute_force), CASE(seven_tiles_make_a_core_whenever_they_can),
    CASE(the_ceilings_are_those_of_the_rules_and_all_are_reached),
    CASE(the_default_tiles_make_a_perfect_comb_that_the_seed_decides),
    CASE(each_limit_ends_a_search_that_cannot_be_proven),
    CASE(it_builds_with_the_larger_of_two_families_that_cannot_join),
    CASE(each_level_builds_a_better_puzzle), CASE(hints_lift_strays_and_lead_to_a_perfect_comb),
    CASE(a_bot_leaves_a_partner_s_tiles_alone), CASE(a_racer_joins_up_its_single_matches_and_calls),
    CASE(hints_make_room_for_a_racer_s_last_tiles))
