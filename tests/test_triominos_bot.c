/* The Tri-Ominos bot: its own form of the rules, its deals, its ending and its choices. */
#include "support/test.h"

#include "bots/triominos/chains.h"
#include "bots/triominos/search.h"

enum { GAMES = SANITIZED ? 2 : 12 };

static TriTiles tiles;

static Triominos start_game(int seats, const char *options) {
    Table table = start_table("triominos", seats, options);
    Triominos game = *(const Triominos *)table.state;
    table_destroy(&table);
    tri_tiles_init(&tiles);
    return game;
}

static void apply(Triominos *game, Move move) {
    tri_apply(game, (Ply){game->on_turn, move}, NULL);
}

/* Lets the bag act, and lists the moves of the seat on turn. False once the game is over. */
static bool next_turn(Triominos *game, Random *random) {
    while (game->phase == TRI_DEALING || game->phase == TRI_DRAWING)
        tri_apply(game, (Ply){ACTOR_BAG, triominos_game.draw(game, random)}, NULL);
    game_list_moves(&triominos_game, game, game->on_turn, &listed);
    return game->phase != TRI_OVER;
}

/* Favours the last move, which is the draw where there is one, so that wells run dry. */
static Move any_move(Random *random) {
    return listed
        .moves[random_below(random, 3) ? random_below(random, listed.count) : listed.count - 1];
}

static Triominos view_of(const Triominos *game) {
    Triominos view;
    game_view(&triominos_game, game, game->on_turn, &view);
    return view;
}

/* With every hand in sight. */
static TriRound round_of(const Triominos *game) {
    TriRound round;
    tri_round_recall(&round, &tiles, game);
    return round;
}

static Move choice_of(BotSpec spec, const Triominos *game, Deadline deadline) {
    Triominos view = view_of(game);
    Bot *bot = bot_create(&triominos_game, spec, (Random){7});
    Move move = 0;
    require(bot && bot_choose(bot, &view, game->on_turn, deadline, &move));
    require(game_check(&triominos_game, game, (Ply){game->on_turn, move}, NULL));
    bot_destroy(bot);
    return move;
}

static BotSpec at_skill(int skill) {
    return (BotSpec){BOT_SEARCH, .skill = skill};
}

/* Visits each position of random games after a round's opening, with the moves listed. */
static void visit_games(int games, void (*visit)(const Triominos *game, Random *random)) {
    const char *options[] = {"target=200", "rules=european target=60"};
    Random random = {1};
    for (int i = 0; i < games * 6; i++) {
        Triominos game = start_game(2 + i % 3, options[i % 2]);
        while (next_turn(&game, &random)) {
            Move move = any_move(&random);
            if (game.board.count)
                visit(&game, &random);
            apply(&game, move);
        }
    }
}

static void check_move(const Triominos *game, const TriRound *before, Move move) {
    Triominos real = *game;
    TriRound round = *before;
    TriOption option = tri_round_option(before, move);
    apply(&real, move);
    tri_round_play(&round, option);
    bool ended = real.phase == TRI_DEALING || real.phase == TRI_OVER;
    assert_memory_equal(round.scores, real.scores, sizeof real.scores);
    assert_int_equal(round.reached, real.reached);
    assert_int_equal(tri_round_would_end(before, option), ended);
    assert_int_equal(round.winner, ended ? real.last_winner : NO_SEAT);
    Standings standings = game_standings(&triominos_game, &real);
    assert_int_equal(ended ? tri_round_champions(&round) : 0, standings_winners(&standings));
}

static void check_rules(const Triominos *game, Random *random) {
    (void)random;
    TriRound round = round_of(game);
    assert_int_equal(round.on_turn, game->on_turn);
    assert_int_equal(round.well_count, game->pool.bag_count);
    assert_memory_equal(round.counts, game->pool.hand_counts, sizeof round.counts);
    TriOptions options;
    tri_round_list(&round, &options);
    assert_int_equal(options.count, listed.count);
    for (int i = 0; i < options.count; i++) {
        int matches = 0;
        for (int j = 0; j < listed.count; j++)
            matches += tri_same_option(options.at[i], tri_round_option(&round, listed.moves[j]));
        assert_int_equal(matches, 1);
        check_move(game, &round, listed.moves[i]);
    }
}

TEST(the_search_plays_by_the_rules) {
    visit_games(GAMES, check_rules);
}

/* Only the tile that a gap's mates promise may come to score beside it. */
static void check_preview(TriRound *round, TriOption lay) {
    TriGap gap = round->layout.frontier.gaps[lay.gap];
    TriRound after = *round;
    TriFrontier preview;
    tri_layout_preview(&round->layout, lay.gap, lay.tile, &preview);
    tri_layout_withdraw(&round->layout, lay.gap);
    tri_round_play(&after, lay);
    assert_int_equal(preview.count, after.layout.frontier.count);
    assert_int_equal(preview.fitting, after.layout.frontier.fitting);
    assert_int_equal(preview.scoring, after.layout.frontier.scoring);
    if (gap.locked || gap.mates[TRI_MATES - 1] != TRI_NO_EDGE || round->layout.european)
        return;
    int promised = tiles.completing[gap.mates[0]][tri_third_number(&tiles, lay.tile, gap.edge)];
    assert_int_equal(preview.scoring & ~round->layout.frontier.scoring & ~set_of(promised), 0);
}

static void check_previews(const Triominos *game, Random *random) {
    (void)random;
    TriRound round = round_of(game);
    TriOptions options;
    tri_round_list(&round, &options);
    for (int i = 0; i < options.count && options.at[i].action == TRI_LAY; i++)
        check_preview(&round, options.at[i]);
}

TEST(a_preview_shows_what_a_lay_would_leave) {
    visit_games(GAMES, check_previews);
}

/* Every way of laying a few tiles of a hand, beside each other or not. */
static void lay_all(const TriLayout *layout, Set hand, int place, TriChains *found) {
    found->reached[place] |= layout->frontier.fitting & hand;
    found->closers[place] |= layout->frontier.scoring & hand;
    for (int gap = 0; place < 2 && gap < layout->frontier.count; gap++) {
        for (Set fits = layout->frontier.gaps[gap].fits & hand; fits;) {
            int tile = set_take(&fits);
            TriLayout after = *layout;
            tri_layout_lay(&after, gap, tile);
            lay_all(&after, hand & ~set_of(tile), place + 1, found);
        }
    }
}

static int far_bonuses;

static void check_chains(const Triominos *game, Random *random) {
    (void)random;
    Set hand = game->pool.hands[game->on_turn];
    if (game->european || set_size(hand) > 10)
        return;
    TriRound round = round_of(game);
    TriOutlook outlook;
    tri_outlook(&round, &outlook);
    TriChains chains =
        tri_find_chains(&round.layout, &round.layout.frontier, hand, 3, outlook.safety);
    TriChains all = {0};
    lay_all(&round.layout, hand, 0, &all);
    assert_int_equal(chains.reached[0], all.reached[0]);
    assert_int_equal(chains.closers[0], all.closers[0]);
    assert_int_equal(all.reached[1] & ~all.reached[0] & ~chains.reached[1], 0);
    for (int place = 1; place < TRI_CHAIN_MAX; place++) {
        assert_int_equal(chains.reached[place] & ~all.reached[place], 0);
        assert_int_equal(chains.closers[place] & ~all.closers[place], 0);
    }
    far_bonuses += chains.closers[2] != 0;
}

TEST(chains_can_be_laid_and_earn_their_bonuses) {
    visit_games(12, check_chains);
    assert_true(far_bonuses > 0);
}

static bool agrees(const TriBatches *batches, Set hand) {
    int older = 0;
    for (int i = 0; i < batches->count; i++) {
        older += batches->sizes[i];
        if (set_size(hand & ~batches->lacks[i]) < older)
            return false;
    }
    return older == set_size(hand);
}

static void check_deal(const Triominos *game, Random *random) {
    Triominos view = view_of(game);
    TriRound deal = round_of(&view);
    tri_round_deal(&deal, random);
    Set all = 0;
    for (int i = 0; i < deal.well_count; i++)
        all |= set_of(deal.well[i]);
    for (int seat = 0; seat < game->seats; seat++) {
        assert_true(agrees(&deal.clues[seat].sure, game->pool.hands[seat]));
        assert_int_equal(set_size(deal.hands[seat]), game->pool.hand_counts[seat]);
        assert_int_equal(view.pool.hands[seat] & ~deal.hands[seat], 0);
        assert_true(game->seats > 2 || agrees(&deal.clues[seat].sure, deal.hands[seat]));
        all |= deal.hands[seat];
    }
    assert_int_equal(all, deal.layout.unlaid);
}

/* Random seats draw by choice and miss bonuses, so what is likely is often false here. */
TEST(clues_allow_the_true_hands_and_deals_follow_them) {
    visit_games(GAMES, check_deal);
}

static Set tiles_named(const char *names) {
    Set set = 0;
    for (size_t at = 0; at < strlen(names); at += TRI_CORNERS + 1) {
        TriFace face;
        int tile, turn;
        for (size_t corner = 0; corner < TRI_CORNERS; corner++)
            face.at[corner] = (uint8_t)(names[at + corner] - '0');
        require(tri_identify(face, &tile, &turn));
        set |= set_of(tile);
    }
    return set;
}

/* A game of two in which the first seat holds 333, and the second no triple and no pair of 3s. */
static Triominos after(const char *options, const char *plies) {
    const char *hands[] = {"333 001 002 003 004 005 011 012 013",
                           "014 015 022 023 024 025 034 035 044"};
    Table table = start_table("triominos", 2, options);
    for (int seat = 0; seat < 2; seat++) {
        for (Set hand = tiles_named(hands[seat]); hand;) {
            Move move = tri_pack((TriMove){TRI_RECEIVE, set_take(&hand), .seat = seat});
            require(table_play(&table, (Ply){ACTOR_BAG, move}, NULL, NULL));
        }
    }
    play(&table, plies);
    Triominos game = *(const Triominos *)table.state;
    table_destroy(&table);
    tri_tiles_init(&tiles);
    return game;
}

/* In how many of 200 deals the second seat holds any of these tiles. */
static int deals_with(const Triominos *game, const char *names) {
    Triominos view = view_of(game);
    Random random = {3};
    int count = 0;
    for (int i = 0; i < 200; i++) {
        TriRound deal = round_of(&view);
        tri_round_deal(&deal, &random);
        count += (deal.hands[1] & tiles_named(names)) != 0;
    }
    return count;
}

TEST(the_opening_and_a_draw_give_tiles_away) {
    const char *plies = "p1 333@0,0;p2 draw;bag p2 555;p2 draw;bag p2 335;p2 533@0,1";
    Triominos classic = after("", plies);
    Triominos european = after("rules=european", plies);
    assert_int_equal(deals_with(&classic, "033 133 233 334"), 0);
    assert_in_range(deals_with(&european, "033 133 233 334"), 30, 100);
    /* Only the tile that it drew and kept can be a higher triple. */
    assert_in_range(deals_with(&classic, "444 555"), 2, 25);
    assert_in_range(deals_with(&classic, "111 222"), 55, 120);
}

TEST(a_rivals_choices_suit_its_true_hand_better_than_others) {
    static TriEvidence evidence;
    Random random = {4};
    int true_hands = 0, others = 0, nodes = 0;
    for (int i = 0; i < 6; i++) {
        Triominos game = start_game(2 + i % 2, "target=200");
        for (; next_turn(&game, &random);
             apply(&game, choice_of(at_skill(300), &game, (Deadline){0}))) {
            if (!game.board.count)
                continue;
            Triominos view = view_of(&game);
            TriRound truth = round_of(&game), deal = round_of(&view);
            tri_gather_evidence(&evidence, &deal, &view);
            tri_round_deal(&deal, &random);
            if (evidence.count < TRI_SIGHTINGS)
                continue;
            true_hands += tri_evidence_allows(&evidence, TRI_SIGHTINGS, &truth, &random, &nodes);
            others += tri_evidence_allows(&evidence, TRI_SIGHTINGS, &deal, &random, &nodes);
        }
    }
    assert_true(others > 0 && true_hands > 2 * others);
}

static int bonuses_offered, bonuses_taken[3];

static void count_bonuses(const Triominos *game, Random *random) {
    (void)random;
    TriRound round = round_of(game);
    Set hand = round.hands[round.on_turn];
    if (game->european || !(hand & round.layout.frontier.scoring) ||
        !(hand & round.layout.frontier.fitting & ~round.layout.frontier.scoring))
        return;
    bonuses_offered++;
    for (int i = 0; i < COUNT_OF(bonuses_taken); i++) {
        TriOption lay = tri_round_option(&round, choice_of(at_skill(60 * i), game, (Deadline){0}));
        bonuses_taken[i] += round.layout.frontier.gaps[lay.gap].bonus != 0;
    }
}

TEST(the_less_its_skill_the_more_bonuses_a_bot_overlooks) {
    visit_games(12, count_bonuses);
    assert_int_equal(bonuses_taken[0], 0);
    assert_in_range(bonuses_taken[1], 1, bonuses_taken[2] - 1);
    assert_true(bonuses_taken[2] < bonuses_offered);
}

/* Minimax by the game's own rules, with nothing pruned or remembered. */
static int exhaust(const Triominos *game, Move move, int seat) {
    Triominos next = *game;
    apply(&next, move);
    if (next.phase != TRI_PLAYING) {
        TriRound result = {.seats = 2,
                           .target = next.target,
                           .winner = next.last_winner,
                           .reached = next.reached,
                           .scores = {next.scores[0], next.scores[1]},
                           .layout.european = next.european};
        return tri_judge_result(tri_network_for(2, next.european), &result, seat);
    }
    game_list_moves(&triominos_game, &next, next.on_turn, &listed);
    Move moves[TRI_OPTIONS_MAX];
    int count = listed.count;
    memcpy(moves, listed.moves, (size_t)count * sizeof(Move));
    int best = next.on_turn == seat ? INT32_MIN : INT32_MAX;
    for (int i = 0; i < count; i++)
        best = (next.on_turn == seat ? max_int : min_int)(best, exhaust(&next, moves[i], seat));
    return best;
}

static TriSolution solve(const Triominos *game, TriBudget *budget) {
    static TriEnding memory;
    TriRound round = round_of(game);
    return tri_solve_ending(&memory, &round, budget);
}

/* False for an ending too small to show much, or too large to exhaust. */
static bool check_ending(const Triominos *game) {
    TriBudget budget = {.limits = {1000, TRI_TILES}};
    TriSolution solution = solve(game, &budget);
    if (!solution.exact || budget.nodes < 150 || listed.count < 2)
        return false;
    Move moves[TRI_OPTIONS_MAX];
    int count = listed.count;
    memcpy(moves, listed.moves, (size_t)count * sizeof(Move));
    Move chosen =
        choice_of((BotSpec){BOT_SEARCH, TOP_SKILL, {BOT_ALL_NODES, 0}}, game, (Deadline){0});
    int best = INT32_MIN;
    int taken = 0;
    for (int i = 0; i < count; i++) {
        int worth = exhaust(game, moves[i], game->on_turn);
        best = max_int(best, worth);
        taken = moves[i] == chosen ? worth : taken;
    }
    assert_int_equal(solution.verdict.worth, best);
    assert_int_equal(taken, best);
    return true;
}

TEST(the_ending_agrees_with_an_exhaustive_search) {
    const char *options[] = {"rules=european", "", "rules=european target=150", "target=250"};
    Random random = {2};
    int checked = 0;
    for (int i = 0; i < GAMES * 8; i++) {
        Triominos game = start_game(2, options[i % COUNT_OF(options)]);
        while (next_turn(&game, &random)) {
            Move move = any_move(&random);
            if (!game.pool.bag_count && game.board.count > 30 && check_ending(&game)) {
                checked++;
                break;
            }
            apply(&game, move);
        }
    }
    assert_true(checked >= GAMES * 3);
}

static void check_fair_play(const Triominos *game, Random *random) {
    if (random_below(random, 12))
        return;
    Triominos shuffled = view_of(game);
    triominos_game.sample(&shuffled, random);
    for (int level = 1; level <= BOT_LEVELS; level++) {
        BotSpec spec = {BOT_SEARCH, level * LEVEL_SKILL, {.nodes = 400}};
        assert_int_equal(choice_of(spec, game, (Deadline){0}),
                         choice_of(spec, &shuffled, (Deadline){0}));
    }
}

TEST(shuffling_the_hidden_tiles_changes_no_move) {
    visit_games(GAMES / 2, check_fair_play);
}

static bool count_down(void *polls) {
    return --*(int *)polls < 0;
}

static void check_deadline(const Triominos *game, Random *random) {
    if (random_below(random, 8))
        return;
    int polls = random_below(random, 4);
    choice_of((BotSpec){BOT_SEARCH, TOP_SKILL, {BOT_ALL_NODES, 0}}, game,
              (Deadline){count_down, &polls});
    assert_true(polls >= -3);
}

TEST(the_deadline_stops_every_search) {
    visit_games(GAMES / 2, check_deadline);
}

static int result_for_first(int seats, int winner, int first, int others) {
    TriRound round = {.seats = seats,
                      .target = 400,
                      .winner = winner,
                      .reached = (Set)(first >= 400) | (others >= 400 ? set_below(seats) - 1 : 0),
                      .scores = {first, others, others, others}};
    int worth = tri_judge_result(tri_network_for(seats, false), &round, 0);
    return ((worth - (first - others) * TRI_POINT_WORTH) * 100 + TRI_CERTAIN / 2) / TRI_CERTAIN;
}

TEST(a_round_is_worth_its_chance_of_the_game) {
    for (int seats = 2; seats <= SEATS_MAX; seats++) {
        assert_int_equal(result_for_first(seats, 0, 410, 520), 100);
        assert_int_equal(result_for_first(seats, 1, 520, 410), 0);
        assert_int_equal(result_for_first(seats, 0, 390, 410), 0);
        assert_in_range(result_for_first(seats, 0, 200, 200), 100 / seats - 6, 100 / seats + 6);
        for (int score = 0; score < 300; score += 50)
            assert_true(result_for_first(seats, 0, score, 200) <
                        result_for_first(seats, 0, score + 50, 200));
    }
}

/* Seeded. It fails if the features change and the weights are not fitted again. The sanitizers
 * leave time only to see that the games end. */
TEST(every_network_beats_greedy_play) {
    const struct {
        int seats;
        const char *options, *players;
    } tables[] = {{2, "", "bot:3 greedy"},
                  {2, "target=1000", "bot:3 greedy"},
                  {2, "rules=european", "bot:3 greedy"},
                  {3, "rules=european", "bot:3 greedy greedy"},
                  {4, "", "bot:3 greedy greedy greedy"}};
    for (int i = 0; i < COUNT_OF(tables); i++) {
        int games = SANITIZED ? 2 : 150;
        int wins = 0;
        for (int game = 0; game < games; game++) {
            Table table = start_table("triominos", tables[i].seats, tables[i].options);
            table.seed = (uint64_t)game;
            play_bots(&table, tables[i].players, PLIES_MAX);
            assert_true(table_is_over(&table));
            wins += winners_of(&table) == set_of(0);
            table_destroy(&table);
        }
        if (!SANITIZED && wins * tables[i].seats * 4 < games * 5)
            fail_with("%s, %s: %d wins of %d", tables[i].players, tables[i].options, wins, games);
    }
}

RUN(CASE(the_search_plays_by_the_rules), CASE(a_preview_shows_what_a_lay_would_leave),
    CASE(chains_can_be_laid_and_earn_their_bonuses),
    CASE(a_rivals_choices_suit_its_true_hand_better_than_others),
    CASE(the_less_its_skill_the_more_bonuses_a_bot_overlooks),
    CASE(clues_allow_the_true_hands_and_deals_follow_them),
    CASE(the_opening_and_a_draw_give_tiles_away), CASE(the_ending_agrees_with_an_exhaustive_search),
    CASE(shuffling_the_hidden_tiles_changes_no_move), CASE(the_deadline_stops_every_search),
    CASE(a_round_is_worth_its_chance_of_the_game), CASE(every_network_beats_greedy_play))
