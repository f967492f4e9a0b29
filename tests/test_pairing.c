/* Seeded tournaments with latecomers, withdrawals and corrections, held against a matching and a
 * recount that share no code with the real ones. */
#include "community/tournaments/matching.h"
#include "community/tournaments/pairing.h"
#include "community/tournaments/standings.h"
#include "support/test.h"

#include <math.h>
#include <time.h>

enum { MOST = 512, SMALL = 14, PRIME = 1000003, STRIDE = SANITIZED ? 13 : 1 };

static Random dice;
static Entrant entrants[MOST + 1];
static Contest contest;
static int round_number;
static int64_t now;

/* What the test itself has seen of the boards so far. */
static struct {
    int met[MOST + 1][MOST + 1];
    int firsts[MOST + 1], games[MOST + 1], byes[MOST + 1], last_rival[MOST + 1];
    double fair_firsts[MOST + 1];
} seen;

static int roll(int sides) {
    return random_below(&dice, sides);
}

static const Board *end_of(const Boards *boards) {
    return boards->count ? boards->items + boards->count : boards->items;
}

static void add_player(void) {
    entrants[++contest.entrant_count] = (Entrant){.rating = 1400 + 50 * roll(5), .joined = now};
}

static void begin(Format format, int seats, int players, int seed) {
    free(contest.boards.items);
    memset(&seen, 0, sizeof seen);
    dice = random_stream((uint64_t)format * 10 + (uint64_t)seats,
                         (uint64_t)players * 100 + (uint64_t)seed);
    contest = (Contest){.format = format, .seats = seats, .entrants = entrants};
    contest.seed = random_next(&dice);
    round_number = 0;
    while (contest.entrant_count < players)
        add_player();
}

static bool is_active(int player) {
    return entrants[player].status == ENTRANT_ACTIVE;
}

static void give_result(Board *board) {
    for (int seat = 0; seat < board->seats; seat++)
        board->ranks[seat] = board->seats == 1 ? 1 : roll(20) ? 1 + roll(2 * board->seats) : 0;
    board->ended = ++now;
}

static void store(Board board) {
    board.round = round_number;
    for (int seat = 0; seat < board.seats; seat++) {
        int player = board.players[seat];
        seen.byes[player] += board.seats == 1;
        seen.games[player] += board.seats > 1;
        seen.firsts[player] += board.seats > 1 && !seat;
        seen.fair_firsts[player] += board.seats > 1 ? 1.0 / board.seats : 0;
        for (int other = 0; other < board.seats; other++) {
            seen.met[player][board.players[other]] += other != seat;
            seen.last_rival[player] =
                other != seat ? board.players[other] : seen.last_rival[player];
        }
    }
    require(boards_add(&contest.boards, &board));
}

static void play_round(Boards *round) {
    round_number++;
    for (int i = 0; i < round->count; i++) {
        give_result(&round->items[i]);
        store(round->items[i]);
    }
    free(round->items);
}

static void have_mishaps(void) {
    if (!roll(3))
        add_player();
    Entrant *entrant = &entrants[1 + roll(contest.entrant_count)];
    if (!roll(3) && contest_count(&contest, ENTRANT_ACTIVE) > 2)
        entrant->status = (EntrantStatus)(ENTRANT_PAUSED + roll(3));
    else if (!roll(2))
        entrant->status = ENTRANT_ACTIVE;
    Board *board = contest.boards.count ? &contest.boards.items[roll(contest.boards.count)] : NULL;
    if (board && board->ended) {
        int64_t ended = board->ended;
        give_result(board);
        board->ended = ended;
    }
}

/* How often each player has a board in the round. */
static const int *count_places(const Boards *round) {
    static int places[MOST + 1];
    memset(places, 0, sizeof places);
    for (int i = 0; i < round->count; i++) {
        for (int seat = 0; seat < round->items[i].seats; seat++) {
            assert_true(is_active(round->items[i].players[seat]));
            places[round->items[i].players[seat]]++;
        }
    }
    return places;
}

static double first_move_lead(int player) {
    return seen.firsts[player] - seen.fair_firsts[player];
}

/* The recount. */

static double result_against(const Board *board, int own, int other) {
    int mine = board->ranks[own] ? board->ranks[own] : 99;
    int theirs = board->ranks[other] ? board->ranks[other] : 99;
    return mine == 99 || mine > theirs ? 0 : mine == theirs ? 0.5 : 1;
}

typedef struct {
    double points, buchholz, berger, direct, wins, performance;
    int games;
} Count;

static Count counts[MOST + 1];

static void recount_points(int player) {
    Count *count = &counts[player];
    bool won[2] = {false, false};
    *count = (Count){0};
    for (const Board *board = contest.boards.items; board != end_of(&contest.boards); board++) {
        int own = board_seat(board, player);
        if (own == NO_SEAT || !board->ended)
            continue;
        double share = board->seats == 1;
        for (int other = 0; other < board->seats; other++)
            share += other == own ? 0 : result_against(board, own, other) / (board->seats - 1);
        count->points +=
            contest.format != FORMAT_ARENA ? share : share * (won[0] && won[1] ? 4 : 2);
        won[0] = won[1];
        won[1] = share > 0.99 && board->seats > 1;
        count->wins += won[1];
        count->games += board->seats > 1;
    }
}

static bool near(double a, double b) {
    return fabs(a - b) < 1e-6;
}

static bool has_standing(int player) {
    return is_staying(entrants[player].status) ||
           (entrants[player].status == ENTRANT_WITHDRAWN && seen.games[player] + seen.byes[player]);
}

static void recount_rivals(const Board *board, bool direct) {
    for (int own = 0; own < board->seats && board->ended; own++) {
        for (int other = 0; other < board->seats; other++) {
            Count *mine = &counts[board->players[own]];
            const Count *theirs = &counts[board->players[other]];
            double weight = own == other ? 0 : 1.0 / (board->seats - 1);
            double result = result_against(board, own, other);
            bool level =
                has_standing(board->players[other]) && near(mine->points, theirs->points) &&
                (contest.format != FORMAT_SWISS ||
                 (near(mine->buchholz, theirs->buchholz) && near(mine->berger, theirs->berger)));
            if (direct) {
                mine->direct += level ? weight * result : 0;
                continue;
            }
            mine->buchholz += weight * theirs->points;
            mine->berger += weight * result * theirs->points;
            mine->performance +=
                weight * (entrants[board->players[other]].rating + 1000 * result - 500);
        }
    }
}

static void list_keys(int player, double keys[1 + TIE_BREAKS_MAX]) {
    const Count *c = &counts[player];
    const double all[FORMATS][1 + TIE_BREAKS_MAX] = {
        {c->points, c->buchholz, c->berger, c->direct, c->wins},
        {c->points, c->direct, c->berger, c->wins},
        {c->points, c->games ? floor(c->performance / c->games + 0.5 + 1e-6) : 0}};
    memcpy(keys, all[contest.format], sizeof all[0]);
}

static bool is_ahead(const double *a, const double *b) {
    for (int i = 0; i <= TIE_BREAKS_MAX; i++)
        if (!near(a[i], b[i]))
            return a[i] > b[i];
    return false;
}

static void check_standings(void) {
    static double keys[MOST + 1][1 + TIE_BREAKS_MAX];
    Ranking ranking;
    int ranked = 0;
    require(ranking_make(&contest, &ranking));
    for (int player = 1; player <= contest.entrant_count; player++)
        recount_points(player);
    for (int pass = 0; pass < 2; pass++)
        for (int i = 0; i < contest.boards.count; i++)
            recount_rivals(&contest.boards.items[i], pass);
    for (int player = 1; player <= contest.entrant_count; player++) {
        list_keys(player, keys[player]);
        ranked += has_standing(player);
    }
    assert_int_equal(ranking.count, ranked);
    for (const Standing *line = ranking.lines; line < ranking.lines + ranked; line++) {
        int ahead = 0;
        for (int other = 1; other <= contest.entrant_count; other++)
            ahead += has_standing(other) && is_ahead(keys[other], keys[line->player]);
        assert_true(has_standing(line->player) &&
                    (line == ranking.lines || line[-1].rank <= line->rank));
        assert_int_equal(line->rank, ahead + 1);
        assert_int_equal(line->games, counts[line->player].games);
        assert_true(near((double)line->points / POINT, keys[line->player][0]));
        for (int tie = 0; tie < TIE_BREAKS_MAX; tie++)
            assert_true(near((double)line->ties[tie] / TIE_UNIT, keys[line->player][1 + tie]));
    }
    ranking_destroy(&ranking);
}

/* The other matching. By Tutte and Lovász, a graph's largest matching covers as many vertices as
 * the rank of its skew-symmetric matrix with random entries. */

static int64_t matrix[MOST + 1][MOST + 1];

static int rank_of_matrix(int size) {
    int rank = 0;
    for (int column = 0; column < size; column++) {
        int pivot = rank;
        while (pivot < size && !matrix[pivot][column])
            pivot++;
        if (pivot == size)
            continue;
        for (int i = column; i < size; i++) {
            int64_t kept = matrix[rank][i];
            matrix[rank][i] = matrix[pivot][i];
            matrix[pivot][i] = kept;
        }
        for (int row = rank + 1; row < size; row++)
            for (int i = matrix[row][column] ? size : 0; --i >= column;)
                matrix[row][i] = (matrix[row][i] * matrix[rank][column] -
                                  matrix[rank][i] * matrix[row][column]) %
                                 PRIME;
        rank++;
    }
    return rank;
}

static int fewest_byes(void) {
    int fewest = INT32_MAX;
    for (int player = 1; player <= contest.entrant_count; player++)
        fewest = is_active(player) ? min_int(fewest, seen.byes[player]) : fewest;
    return fewest;
}

/* A bye is a game against player 0, whom only those with the fewest byes may meet. */
static bool round_without_rematch_exists(void) {
    int players[MOST + 1] = {0};
    int count = contest_count(&contest, ENTRANT_ACTIVE) % 2;
    int fewest = fewest_byes();
    for (int player = 1; player <= contest.entrant_count; player++)
        if (is_active(player))
            players[count++] = player;
    for (int a = 0; a < count; a++) {
        matrix[a][a] = 0;
        for (int b = a + 1; b < count; b++) {
            bool open =
                players[a] ? !seen.met[players[a]][players[b]] : seen.byes[players[b]] == fewest;
            matrix[a][b] = open ? 1 + roll(PRIME - 1) : 0;
            matrix[b][a] = -matrix[a][b];
        }
    }
    return rank_of_matrix(count) == count;
}

static int count_rematches(const Boards *round) {
    int rematches = 0;
    for (const Board *board = round->items; board != end_of(round); board++)
        for (int a = 0; a < board->seats; a++)
            for (int b = a + 1; b < board->seats; b++)
                rematches += seen.met[board->players[a]][board->players[b]] > 0;
    return rematches;
}

/* Gives how many had met before. */
static int play_swiss_round(void) {
    Boards round = {0};
    require(swiss_pair(&contest, &round));
    const int *places = count_places(&round);
    int byes = 0;
    for (int player = 1; player <= contest.entrant_count; player++)
        assert_int_equal(places[player], is_active(player));
    for (const Board *board = round.items; board != end_of(&round); board++) {
        byes += board->seats == 1;
        assert_in_range(board->seats, 1, contest.seats);
        assert_true(board->seats > 1 || seen.byes[board->players[0]] == fewest_byes());
    }
    assert_int_equal(byes, contest_count(&contest, ENTRANT_ACTIVE) % contest.seats == 1);
    int rematches = count_rematches(&round);
    if (contest.seats == 2 && rematches)
        assert_false(round_without_rematch_exists());
    play_round(&round);
    return rematches;
}

static double worst_lead(void) {
    double worst = 0;
    for (int player = 1; player <= contest.entrant_count; player++)
        worst = fmax(worst, fabs(first_move_lead(player)));
    return worst;
}

static int64_t costs[SMALL + 1][SMALL + 1];

static int64_t listed_cost(const void *context, int a, int b) {
    (void)context;
    return costs[a][b];
}

static int64_t least_by_trying_all(int count) {
    static int64_t least[1 << SMALL];
    for (Set set = 1; set < set_of(count); set++) {
        least[set] = INT64_MAX;
        Set rest = set;
        int first = set_take(&rest);
        for (Set others = set_size(set) % 2 ? 0 : rest; others;) {
            int other = set_take(&others);
            int64_t cost = costs[first][other] + least[rest & ~set_of(other)];
            least[set] = cost < least[set] ? cost : least[set];
        }
    }
    return least[set_below(count)];
}

TEST(the_matching_is_the_cheapest_of_all) {
    dice = random_stream(1, 1);
    for (int trial = 0; trial < 4000 / STRIDE; trial++) {
        int count = 1 + roll(SMALL);
        int even = count + count % 2;
        int spread = 2 << roll(8);
        int partners[SMALL];
        int64_t sum = 0;
        /* Odd clusters that are far apart make for nested blossoms. */
        for (int a = 0; a < even; a++)
            for (int b = a + 1; b < even; b++)
                costs[a][b] = trial % 7 || roll(2)
                                  ? roll(spread) + trial % 3 * 40 * (a / 3 != b / 3)
                                  : COST_MAX;
        require(match_cheapest(count, listed_cost, NULL, partners));
        for (int a = 0; a < count; a++) {
            assert_true(partners[a] != a &&
                        (partners[a] == count ? count % 2 : partners[partners[a]] == a));
            sum += partners[a] > a ? costs[a][partners[a]] : 0;
        }
        assert_int_equal(sum, least_by_trying_all(even));
    }
}

TEST(a_swiss_of_any_size_is_fair) {
    for (int players = 2; players <= 200; players += players < 20 ? 1 : STRIDE) {
        begin(FORMAT_SWISS, 2, players, 0);
        for (int round = 0; round < swiss_default_rounds(players); round++) {
            play_swiss_round();
            have_mishaps();
        }
        check_standings();
        assert_true(worst_lead() <= 1);
    }
}

TEST(a_long_swiss_has_a_rematch_only_when_it_must) {
    int forced = 0;
    for (int players = 2; players <= 30; players++) {
        for (int seed = 0; seed < (SANITIZED ? 1 : 6); seed++) {
            begin(FORMAT_SWISS, 2, players, seed);
            for (int round = 0; round <= players; round++) {
                forced += play_swiss_round() > 0;
                if (seed % 2)
                    have_mishaps();
            }
            check_standings();
        }
    }
    assert_true(forced > 20);
}

TEST(the_last_pairs_of_a_large_field_are_found) {
    int outcomes[2] = {0};
    for (int players = 40; players <= 200; players += SANITIZED ? 23 : 7) {
        begin(FORMAT_SWISS, 2, players, 1);
        for (int a = 1; a <= players; a++)
            for (int b = a + 1; b <= players; b++)
                if (roll(players) >= 5)
                    store((Board){
                        .seats = 2, .players = {a, b}, .ranks = {1, 1 + roll(2)}, .ended = 1});
        outcomes[play_swiss_round() > 0]++;
    }
    assert_true(outcomes[0] && outcomes[1]);
}

TEST(a_swiss_pairs_by_score) {
    Boards round = {0};
    begin(FORMAT_SWISS, 2, 64, 0);
    for (int number = 1; number <= 6; number++, round.count = 0) {
        for (int player = 1; player <= 64; player++)
            recount_points(player);
        require(swiss_pair(&contest, &round));
        for (Board *board = round.items; board != end_of(&round); board++) {
            assert_true(near(counts[board->players[0]].points, counts[board->players[1]].points) ||
                        number > 3);
            board->ranks[roll(2)] = 1;
            board->ended = 1;
            store(*board);
        }
    }
    free(round.items);
}

TEST(boards_of_three_and_four_avoid_repeated_company) {
    for (int seats = 3; seats <= 4; seats++) {
        for (int players = 2; players <= 200;
             players += players < 30 && !SANITIZED ? 1 : 10 * (SANITIZED ? 5 : 1)) {
            begin(FORMAT_SWISS, seats, players, 0);
            for (int round = 0; round < swiss_default_rounds(players); round++) {
                bool roomy = contest_count(&contest, ENTRANT_ACTIVE) >=
                             max_int(seats * seats, 2 * round * (seats - 1));
                assert_true(!play_swiss_round() || !roomy);
                have_mishaps();
            }
            check_standings();
            assert_true(worst_lead() <= 1.5);
        }
    }
}

static void play_round_robin(bool mishaps) {
    while (round_robin_rounds_left(&contest)) {
        Boards round = {0};
        require(round_robin_pair(&contest, &round));
        const int *places = count_places(&round);
        for (int player = 1; player <= contest.entrant_count; player++) {
            assert_true(mishaps || places[player] == 1);
            if (!round.count && entrants[player].status == ENTRANT_PAUSED)
                entrants[player].status = roll(2) ? ENTRANT_ACTIVE : ENTRANT_WITHDRAWN;
        }
        round_number -= !round.count;
        play_round(&round);
        if (mishaps && round_number < 6)
            have_mishaps();
        assert_true(round_number <= 3 * contest.entrant_count * (1 + contest.twice) + 6);
    }
}

static void check_all_met(void) {
    int total = -1;
    for (int a = 1; a <= contest.entrant_count; a++) {
        for (int b = 1; b < a; b++)
            assert_in_range(seen.met[a][b], is_active(a) && is_active(b) ? 1 + contest.twice : 0,
                            1 + contest.twice);
        if (is_active(a) && total >= 0)
            assert_int_equal(seen.games[a] + seen.byes[a], total);
        total = is_active(a) ? seen.games[a] + seen.byes[a] : total;
    }
    check_standings();
}

TEST(a_round_robin_has_all_meet_in_the_fewest_rounds) {
    for (int players = 2; players <= (SANITIZED ? 14 : 200); players += players < 40 ? 1 : 160) {
        for (int times = 1; times <= (players > 40 ? 1 : 2); times++) {
            begin(FORMAT_ROUND_ROBIN, 2, players, 0);
            contest.twice = times == 2;
            int rounds = (players - 1 + players % 2) * times;
            assert_int_equal(round_robin_rounds_left(&contest), rounds);
            play_round_robin(false);
            assert_int_equal(round_number, rounds);
            check_all_met();
            assert_true(worst_lead() <= (contest.twice ? 0 : 0.5));
        }
    }
}

TEST(a_round_robin_stays_even_when_people_come_and_go) {
    for (int seed = 0; seed < 300 / STRIDE; seed++) {
        begin(FORMAT_ROUND_ROBIN, 2, 2 + seed % 19, seed);
        contest.twice = seed % 4 == 0;
        play_round_robin(true);
        check_all_met();
        assert_true(worst_lead() <= 1.5);
    }
}

TEST(a_league_is_all_the_rounds_at_once) {
    Boards all = {0};
    begin(FORMAT_ROUND_ROBIN, 2, 7, 0);
    require(league_pair(&contest, 1, &all));
    assert_int_equal(all.items[all.count - 1].round, 7);
    for (int i = 0; i < all.count; i++) {
        round_number = all.items[i].round;
        store(all.items[i]);
    }
    check_all_met();
    free(all.items);
}

static void pair_arena_wave(bool *playing) {
    Boards round = {0};
    int waiting = 0;
    bool patient = roll(2);
    for (int player = 1; player <= contest.entrant_count; player++)
        waiting += is_active(player) && !playing[player];
    require(arena_pair(&contest, patient ? -1 : now, &round));
    const int *places = count_places(&round);
    int seated = 0;
    for (int player = 1; player <= contest.entrant_count; player++) {
        assert_true(places[player] + playing[player] <= 1);
        playing[player] |= places[player];
        seated += places[player];
    }
    for (const Board *board = round.items; board != end_of(&round); board++) {
        const int *pair = board->players;
        assert_in_range(board->seats, 2, contest.seats);
        if (contest.seats == 2 &&
            (seen.last_rival[pair[0]] == pair[1] || seen.last_rival[pair[1]] == pair[0]))
            assert_int_equal(waiting, 2);
    }
    /* Whoever is left over has nobody new to play. */
    for (int a = 1; a <= contest.entrant_count && contest.seats == 2; a++)
        for (int b = 1; b < a && is_active(a) && !playing[a]; b++)
            assert_true(!is_active(b) || playing[b] || seen.last_rival[a] == b ||
                        seen.last_rival[b] == a);
    assert_true(seated || waiting < 2 || (patient && waiting <= contest.seats) ||
                (contest.seats == 2 && waiting == 3));
    for (int i = 0; i < round.count; i++)
        store(round.items[i]);
    free(round.items);
}

TEST(an_arena_pairs_those_who_wait_with_somebody_new) {
    for (int seats = 2; seats <= 4; seats++) {
        for (int players = 2; players <= 200;
             players += players < 12 ? 1 : 47 * (SANITIZED ? 4 : 1)) {
            bool playing[MOST + 1] = {0};
            begin(FORMAT_ARENA, seats, players, 0);
            for (int wave = 0; wave < 40; wave++) {
                pair_arena_wave(playing);
                for (Board *board = contest.boards.items; board != end_of(&contest.boards);
                     board++) {
                    if (board->ended || roll(3))
                        continue;
                    give_result(board);
                    for (int seat = 0; seat < board->seats; seat++)
                        playing[board->players[seat]] = false;
                }
                have_mishaps();
            }
            check_standings();
            assert_true(worst_lead() <= 1.01);
        }
    }
}

TEST(an_arena_pairs_by_nearness_of_rank) {
    Boards round = {0};
    begin(FORMAT_ARENA, 2, 20, 0);
    for (int player = 1; player <= 20; player++)
        entrants[player].rating = 2000 - player;
    require(arena_pair(&contest, now, &round));
    assert_int_equal(round.count, 10);
    for (int i = 0; i < round.count; i++)
        assert_int_equal(round.items[i].players[0] + round.items[i].players[1], 4 * i + 3);
    free(round.items);
}

static int count_arena_boards(int64_t patient_since) {
    Boards round = {0};
    require(arena_pair(&contest, patient_since, &round));
    free(round.items);
    return round.count;
}

TEST(an_arena_repeats_a_game_only_for_two_who_have_waited_alone) {
    begin(FORMAT_ARENA, 2, 4, 0);
    for (int rival = 2; rival <= 4; rival++)
        store((Board){.seats = 2, .players = {1, rival}, .ranks = {1, 1}, .ended = 100});
    assert_int_equal(count_arena_boards(200), 1);
    store((Board){.seats = 2, .players = {2, 3}});
    assert_int_equal(count_arena_boards(99), 0);
    assert_int_equal(count_arena_boards(200), 1);
}

TEST(a_round_of_500_is_paired_within_a_second) {
    for (int seats = 2; seats <= 4 && !SANITIZED; seats += 2) {
        double slowest = 0;
        begin(FORMAT_SWISS, seats, 500, 0);
        for (int round = 0; round < 9; round++) {
            clock_t start = clock();
            assert_int_equal(play_swiss_round(), 0);
            slowest = fmax(slowest, (double)(clock() - start) / CLOCKS_PER_SEC);
        }
        print_message("boards of %d: the slowest round took %.3f s of CPU\n", seats, slowest);
        assert_true(slowest < 1);
    }
}

RUN(CASE(the_matching_is_the_cheapest_of_all), CASE(a_swiss_of_any_size_is_fair),
    CASE(a_long_swiss_has_a_rematch_only_when_it_must),
    CASE(the_last_pairs_of_a_large_field_are_found), CASE(a_swiss_pairs_by_score),
    CASE(boards_of_three_and_four_avoid_repeated_company),
    CASE(a_round_robin_has_all_meet_in_the_fewest_rounds),
    CASE(a_round_robin_stays_even_when_people_come_and_go),
    CASE(a_league_is_all_the_rounds_at_once), CASE(an_arena_pairs_those_who_wait_with_somebody_new),
    CASE(an_arena_pairs_by_nearness_of_rank),
    CASE(an_arena_repeats_a_game_only_for_two_who_have_waited_alone),
    CASE(a_round_of_500_is_paired_within_a_second))
