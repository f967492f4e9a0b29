/* The analysts of Tri-Ominos, One Big Honeycomb and Radioactive Bees. */
#include "support/walk.h"

#include "games/honeycombs/honeycombs.h"
#include "games/triominos/triominos.h"

#include <math.h>

static const WalkKind kinds[] = {
    {"triominos", 2, "target=60"},
    {"triominos", 2, "rules=european target=1"},
    {"triominos", 3, "rules=european target=40"},
    {"triominos", 4, "target=60"},
    {"honeycombs-turns", 2, ""},
    {"honeycombs-turns", 3, ""},
    {"honeycombs-turns", 4, ""},
    {"radioactive-bees", 2, "side=3 values=0,1,3"},
    {"radioactive-bees", 3, "side=5 values=2,7"},
    {"radioactive-bees", 4, "side=3 values=0,1,3"},
};

static double loss_of(const Opinion *opinion, int seat) {
    return opinion->best[0].chances[seat] - opinion->played.chances[seat];
}

static void check_chances(const Walk *walk, const double chances[SEATS_MAX]) {
    double total = 0;
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        require(chances[seat] >= 0 && chances[seat] <= (seat < walk->table.setup.seats));
        total += chances[seat];
    }
    require(fabs(total - 1) < 1e-9);
}

static void check_evaluation(const Walk *walk, int seat, const MoveEvaluation *evaluation) {
    check_chances(walk, evaluation->chances);
    require((evaluation->decided > 0) == (evaluation->chances[seat] >= 1));
    require((evaluation->decided < 0) == (evaluation->chances[seat] <= 0));
    State *state = game_clone(walk->game, walk->state);
    require(state);
    for (int i = -1; i < evaluation->length; i++) {
        Ply ply = i < 0 ? (Ply){seat, evaluation->move} : evaluation->line[i];
        require(game_check(walk->game, state, ply, NULL));
        walk->game->apply(state, ply, NULL);
    }
    free(state);
}

static void check_opinion(const Walk *walk, int seat, Move played, const Opinion *opinion) {
    assert_in_range(opinion->count, 1, OPINION_MOVES);
    for (int i = 0; i < opinion->count; i++) {
        const MoveEvaluation *evaluation = &opinion->best[i];
        check_evaluation(walk, seat, evaluation);
        for (int j = 0; j < i; j++)
            require(opinion->best[j].move != evaluation->move &&
                    opinion->best[j].chances[seat] >= evaluation->chances[seat]);
        if (evaluation->move == played)
            assert_memory_equal(evaluation->chances, opinion->played.chances,
                                sizeof evaluation->chances);
    }
    assert_int_equal(opinion->played.move, played);
    check_evaluation(walk, seat, &opinion->played);
    require(loss_of(opinion, seat) >= 0);
    if (set_has(walk->game->turn(walk->state).must, seat))
        assert_false(opinion->better_to_wait);
    else
        require(opinion->waiting >= 0 && opinion->waiting <= 1 &&
                opinion->better_to_wait == (opinion->waiting > opinion->best[0].chances[seat]));
}

static bool is_due(void *context) {
    (void)context;
    return true;
}

/* With no time at all, and then twice with a little. */
static void check_seat(Walk *walk, int seat, Random *random) {
    game_list_moves(walk->game, walk->state, seat, &listed);
    if (!listed.count)
        return;
    Move played = listed.moves[random_below(random, listed.count)];
    Question question = {OPINION_MOVES, &played, .deadline = {is_due, NULL}};
    for (int call = 0, depth = 0; call < 3; call++) {
        Opinion opinion = walk_ask(walk, seat, question);
        check_opinion(walk, seat, played, &opinion);
        require(opinion.depth >= depth);
        depth = opinion.depth;
        question = (Question){OPINION_MOVES, &played, .again = true, .nodes = 700};
        double chances[SEATS_MAX];
        if (!call) {
            analyst_estimate(walk->analyst, walk->state, chances);
            check_chances(walk, chances);
        }
    }
}

static bool is_opening(const Walk *walk) {
    return walk->game == &triominos_game && !((const Triominos *)walk->state)->board.count;
}

static void check_game(WalkKind kind, int stride) {
    Random random = {1};
    for (Walk walk = walk_start(kind, "random", 1); walk_on(&walk);)
        if (walk.at % stride == 0 || is_opening(&walk) || walk_plies_left(&walk) < 6)
            for (Set seats = game_actors(walk.game, walk.state); seats;)
                check_seat(&walk, set_take(&seats), &random);
}

TEST(opinions_keep_the_contract) {
    for (int i = 0; i < COUNT_OF(kinds); i++)
        check_game(kinds[i], SANITIZED ? 7 : 3);
}

/* The option for a set of two families of tiles that never meet, so that seats must pass. */
static Text clashing_tiles(const char *power) {
    Text option = {0};
    for (int i = 0; i < HONEY_TILES; i++) {
        char face[] = "bbbbbb";
        for (int side = 0; side < HEX_SIDES; side++) {
            if (i >= 45)
                face[side] = "fj"[side < i - 45];
            else if (side < 5 - i / 32)
                face[side] = "hd"[i >> side & 1];
        }
        text_printf(&option, "%s%s%s", i ? "," : "tiles=", face, power);
    }
    return option;
}

TEST(odd_options_keep_it_too) {
    check_game((WalkKind){"triominos", 2, "target=10000"}, 41);
    check_game((WalkKind){"radioactive-bees", 2, "side=3 values=0,0"}, 1);
    check_game((WalkKind){"radioactive-bees", 3, "side=3 values=0,0"}, 1);
    check_game((WalkKind){"radioactive-bees", 2, "side=3 values=10000,0,10000,1,0,9,0,0"}, 11);
    const char *const powers[] = {"", ":steal", ":wild"};
    for (int i = 0; i < COUNT_OF(powers); i++) {
        Text tiles = clashing_tiles(powers[i]);
        check_game((WalkKind){"honeycombs-turns", 2 + i % 2, text_string(&tiles)}, 13);
        text_destroy(&tiles);
    }
}

/* A search that is cut off over and over must come to the same end. Gives whether it was. */
static bool compare_with_slices(Walk *walk) {
    int seat = walk->ply.actor;
    Opinion whole = walk_review(walk, 3000);
    if (!whole.settled || !whole.best[0].decided)
        return false;
    Opinion sliced = walk_review(walk, 1);
    bool cut = !sliced.settled;
    for (uint64_t nodes = 2; !sliced.settled && nodes < 1000; nodes++)
        sliced =
            walk_ask(walk, seat, (Question){1, &walk->ply.move, .again = true, .nodes = nodes});
    require(sliced.settled && loss_of(&sliced, seat) == loss_of(&whole, seat));
    require(sliced.best[0].chances[seat] == whole.best[0].chances[seat]);
    return cut;
}

TEST(a_question_that_is_asked_again_goes_on) {
    const WalkKind some[] = {kinds[1], kinds[4], kinds[7], kinds[9]};
    for (int i = 0; i < COUNT_OF(some); i++) {
        int cut = 0;
        for (uint64_t seed = 0; seed < 6; seed++)
            for (Walk walk = walk_start(some[i], "random", seed); walk_on(&walk);)
                cut += walk_plies_left(&walk) <= 5 && compare_with_slices(&walk);
        require(cut);
    }
}

static Opinion fresh_opinion(const Walk *walk, const State *state) {
    Opinion opinion;
    Analyst *analyst = analyst_create(walk->game, 7);
    require(analyst);
    game_view(walk->game, state, walk->ply.actor, walk->view);
    analyst_rate(analyst, walk->view, walk->ply.actor,
                 &(Question){OPINION_MOVES, &walk->ply.move, .nodes = 2000}, &opinion);
    analyst_destroy(analyst);
    return opinion;
}

/* Gives how far the estimate moved. */
static double compare_with_shuffled(Walk *walk, Random *random) {
    State *other = walk_shuffled(walk, random);
    Opinion opinions[] = {fresh_opinion(walk, walk->state), fresh_opinion(walk, other)};
    assert_int_equal(opinions[0].best[0].move, opinions[1].best[0].move);
    assert_memory_equal(opinions[0].played.chances, opinions[1].played.chances,
                        sizeof opinions[0].played.chances);
    double chances[2][SEATS_MAX];
    analyst_estimate(walk->analyst, walk->state, chances[0]);
    analyst_estimate(walk->analyst, other, chances[1]);
    free(other);
    return fabs(chances[0][0] - chances[1][0]);
}

TEST(hidden_tiles_move_an_estimate_but_no_opinion) {
    Random random = {2};
    for (int i = 0; i < COUNT_OF(kinds) && game_named(kinds[i].game, NULL)->hides_hands; i++) {
        double most = 0;
        for (Walk walk = walk_start(kinds[i], "bot:3", 2); walk_on(&walk);)
            if (walk.at % 5 == 0)
                most = fmax(most, compare_with_shuffled(&walk, &random));
        require(most > 0.02);
    }
}

static Set winners_in(const Game *game, const State *state) {
    Standings standings = game_standings(game, state);
    return standings_winners(&standings);
}

static bool ends_so(const Game *game, const State *state, Ply ply, int seat, int plies);

/* Whether a seat has a move that ends the game as it wishes. */
static bool can_have_its_way(const Game *game, const State *state, int actor, int seat, int plies) {
    MoveList *moves = malloc(sizeof *moves);
    require(moves);
    game_list_moves(game, state, actor, moves);
    bool wish = (actor == seat) == (plies > 0);
    bool found = false;
    for (int i = 0; i < moves->count && !found; i++)
        found = ends_so(game, state, (Ply){actor, moves->moves[i]}, seat, plies) == wish;
    free(moves);
    return found;
}

/* By the rules alone: whether after a ply the seat wins within so many, or if they are negative,
 * loses. Moves out of turn are tried first, as they are at a table. */
static bool ends_so(const Game *game, const State *state, Ply ply, int seat, int plies) {
    State *after = game_clone(game, state);
    require(after);
    game->apply(after, ply, NULL);
    Set winners = winners_in(game, after);
    bool so = plies > 0 ? winners == set_of(seat) : winners && !set_has(winners, seat);
    Turn turn = game->turn(after);
    if (!winners && abs(plies) > 1 && is_seat(set_first(turn.must))) {
        int left = plies > 0 ? plies - 1 : plies + 1;
        int actor = set_first(turn.must);
        so = can_have_its_way(game, after, actor, seat, left) == ((actor == seat) == (plies > 0));
        for (Set others = turn.may; others;) {
            actor = set_take(&others);
            bool wish = (actor == seat) == (plies > 0);
            so = so != wish && can_have_its_way(game, after, actor, seat, left) ? wish : so;
        }
    }
    free(after);
    return so;
}

/* Tri-Ominos' last move may win only by what the other hands turn out to hold. */
static bool knows_the_result(const Walk *walk) {
    const Triominos *game = walk->state;
    return walk->game != &triominos_game || (game->seats == 2 && !game->pool.bag_count) ||
           (game->pool.hand_counts[walk->ply.actor] == 1 &&
            game->scores[walk->ply.actor] + TRI_OUT_BONUS >= game->target);
}

typedef struct {
    int last_moves, longer;
} Proofs;

static void check_proofs(Walk *walk, Random *random, Proofs *proofs) {
    int seat = walk->ply.actor;
    Opinion opinion = walk_review(walk, 5000);
    if (ends_so(walk->game, walk->state, walk->ply, seat, 1) && knows_the_result(walk)) {
        require(opinion.played.decided == 1 && opinion.best[0].decided == 1 && opinion.settled);
        proofs->last_moves++;
    }
    const MoveEvaluation *evaluations[] = {&opinion.played, &opinion.best[0]};
    for (int i = 0; i < COUNT_OF(evaluations); i++) {
        int decided = evaluations[i]->decided;
        if (!decided || abs(decided) > (walk->game == &honeycombs_turns_game ? 2 : 5))
            continue;
        State *state = walk_shuffled(walk, random);
        require(ends_so(walk->game, state, (Ply){seat, evaluations[i]->move}, seat, decided));
        free(state);
        proofs->longer += abs(decided) > 1;
    }
}

TEST(decided_games_are_so_by_the_rules) {
    Random random = {3};
    Proofs proofs = {0};
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        for (uint64_t seed = 0; seed < 6; seed++)
            for (Walk walk = walk_start(kinds[i], "random", seed); walk_on(&walk);)
                if (walk_plies_left(&walk) <= 3)
                    check_proofs(&walk, &random, &proofs);
        if (i + 1 == COUNT_OF(kinds) || strcmp(kinds[i].game, kinds[i + 1].game) != 0) {
            require(proofs.last_moves && proofs.longer);
            proofs = (Proofs){0};
        }
    }
}

static bool has_choice(const Walk *walk) {
    game_list_moves(walk->game, walk->state, walk->ply.actor, &listed);
    return listed.count > 1;
}

/* The mean of the chances that a player's first choices lose in some games. */
static double mean_loss(WalkKind kind, const char *player) {
    double total = 0;
    int count = 0;
    for (uint64_t seed = 0; seed < 4; seed++) {
        for (Walk walk = walk_start(kind, player, seed); walk_on(&walk);) {
            if (count >= 15 * ((int)seed + 1) || !has_choice(&walk))
                continue;
            Opinion opinion = walk_review(&walk, 3000);
            total += loss_of(&opinion, walk.ply.actor);
            count++;
        }
    }
    return total / count;
}

TEST(good_play_loses_less_than_random_play) {
    if (SANITIZED)
        skip(); /* it is slow there, and runs no code that the others do not */
    const WalkKind some[] = {kinds[0], kinds[4], kinds[7], kinds[9]};
    for (int i = 0; i < COUNT_OF(some); i++) {
        double good = mean_loss(some[i], "bot:4");
        double poor = mean_loss(some[i], "random");
        if (good >= 0.02 || poor <= 2 * good + 0.005)
            fail_with("%s: level 4 loses %.4f a move, and random %.4f", some[i].game, good, poor);
    }
}

static int points_of(const Walk *walk, Move move) {
    State *after = game_clone(walk->game, walk->state);
    require(after);
    walk->game->apply(after, (Ply){walk->ply.actor, move}, NULL);
    int points = game_standings(walk->game, after).scores[walk->ply.actor];
    free(after);
    return points - game_standings(walk->game, walk->state).scores[walk->ply.actor];
}

/* The most that a move of some games loses, among those that forgo so many points. */
static double worst_oversight(WalkKind kind, int points) {
    double worst = 0;
    for (uint64_t seed = 0; seed < 4; seed++) {
        for (Walk walk = walk_start(kind, "random", seed); walk_on(&walk);) {
            game_list_moves(walk.game, walk.state, walk.ply.actor, &listed);
            int most = 0;
            for (int i = 0; i < listed.count && worst < 0.2; i++)
                most = max_int(most, points_of(&walk, listed.moves[i]));
            if (worst >= 0.2 || most - points_of(&walk, walk.ply.move) < points)
                continue;
            Opinion opinion = walk_review(&walk, 3000);
            worst = fmax(worst, loss_of(&opinion, walk.ply.actor));
        }
    }
    return worst;
}

TEST(a_bonus_or_a_core_that_is_overlooked_can_be_a_blunder) {
    require(worst_oversight((WalkKind){"triominos", 2, "rules=european target=100"}, 35) >= 0.2);
    require(worst_oversight((WalkKind){"honeycombs-turns", 2, ""}, 7) >= 0.2);
}

TEST(a_steal_is_kept_for_a_better_moment) {
    int kept = 0, spent = 0;
    for (uint64_t seed = 0; seed < 3; seed++) {
        for (Walk walk = walk_start(kinds[4], "bot:4", seed); walk_on(&walk);) {
            int seat = !((const HoneyTurns *)walk.state)->on_turn;
            game_list_moves(walk.game, walk.state, seat, &listed);
            if (!listed.count)
                continue;
            bool waits = walk_ask(&walk, seat, (Question){1, .nodes = 2000}).better_to_wait;
            kept += waits && walk.ply.actor != seat;
            spent += !waits && walk.ply.actor == seat;
        }
    }
    require(kept && spent);
}

/* By how much 000 is the better opening than 555, with the other tiles dealt from a seed. */
static double lead_of_triple_zero(uint64_t seed) {
    Walk walk = walk_start((WalkKind){"triominos", 2, "target=100"}, "random", 0);
    Triominos *game = walk.state;
    pool_take_from_bag(&game->pool, 0);
    pool_add_to_hand(&game->pool, 0, 0);
    pool_take_from_bag(&game->pool, TRI_TILES - 1);
    pool_add_to_hand(&game->pool, 0, TRI_TILES - 1);
    for (Random random = {seed}; game->phase == TRI_DEALING;)
        walk.game->apply(game, (Ply){ACTOR_BAG, walk.game->draw(game, &random)}, NULL);
    Opinion opinion = walk_ask(&walk, 0, (Question){OPINION_MOVES, .nodes = 20000});
    assert_int_equal(opinion.count, 2);
    assert_int_equal(tri_unpack(opinion.best[0].move).tile, 0);
    walk_destroy(&walk);
    return opinion.best[0].chances[0] - opinion.best[1].chances[0];
}

TEST(an_opener_is_told_to_take_the_forty_points) {
    double mean = 0;
    for (uint64_t seed = 4; seed < 8; seed++)
        mean += lead_of_triple_zero(seed) / 4;
    require(mean > 0.03);
}

/* About a lone triple, a tile's three places are one. */
static int count_distinct_moves(const Walk *walk) {
    const TriBoard *board = &((const Triominos *)walk->state)->board;
    game_list_moves(walk->game, walk->state, walk->ply.actor, &listed);
    if (board->count != 1 || !tri_is_triple(board->laid[0].tile))
        return listed.count;
    int lays = 0;
    for (int i = 0; i < listed.count; i++)
        lays += tri_unpack(listed.moves[i]).action == TRI_LAY;
    return listed.count - lays + lays / TRI_CORNERS;
}

TEST(only_lays_about_a_lone_triple_are_twins) {
    int with_twins = 0;
    for (uint64_t seed = 0; seed < 40; seed++) {
        for (Walk walk = walk_start(kinds[1], "random", seed); walk_on(&walk);) {
            if (((const Triominos *)walk.state)->board.count > 6)
                continue;
            int distinct = count_distinct_moves(&walk);
            with_twins += distinct < min_int(listed.count, OPINION_MOVES);
            Opinion opinion =
                walk_ask(&walk, walk.ply.actor, (Question){OPINION_MOVES, .nodes = 100});
            assert_int_equal(opinion.count, min_int(distinct, OPINION_MOVES));
        }
    }
    require(with_twins);
}

RUN(CASE(opinions_keep_the_contract), CASE(odd_options_keep_it_too),
    CASE(a_question_that_is_asked_again_goes_on),
    CASE(hidden_tiles_move_an_estimate_but_no_opinion), CASE(decided_games_are_so_by_the_rules),
    CASE(good_play_loses_less_than_random_play),
    CASE(a_bonus_or_a_core_that_is_overlooked_can_be_a_blunder),
    CASE(a_steal_is_kept_for_a_better_moment), CASE(an_opener_is_told_to_take_the_forty_points),
    CASE(only_lays_about_a_lone_triple_are_twins))
