/* Rates Tri-Ominos moves with level 5's two searches. */
#include "bots/evaluation/deepening.h"
#include "bots/evaluation/trial.h"
#include "bots/triominos/chances.h"
#include "bots/triominos/search.h"

_Static_assert((int)TRI_CERTAIN == (int)TRIAL_CERTAIN, "a worth serves a trial as it is");

/* An opener may choose between 000 and its best triple. */
enum { OPENINGS = 2 };

/* Over how many deals a round's last move, which scores the hidden tiles, is first judged. */
enum { LAST_MOVE_DEALS = 32 };

/* It puts a proven result beyond any chance, with any lead. */
enum { PRIZE = 4 * TRI_CERTAIN };

typedef struct {
    TriTiles tiles;
    bool opening, solving;
    TriRound rounds[OPENINGS]; /* recalled: after each opening, or else before the move */
    TriBudget budget;
    Random *random;
    Random dealing; /* where the present deal starts */
    TriSampler sampler;
    TriPlayouts playouts;
    TriEnding ending;
    Trial trial;
    Deepening deepening;
    Candidates candidates;
} Memory;

static TriRound dealt(const TriRound *round, Random random) {
    TriRound deal = *round;
    tri_round_deal(&deal, &random);
    return deal;
}

static void next_deal(void *context) {
    Memory *memory = context;
    memory->dealing = tri_sampler_next(&memory->sampler, memory->rounds, memory->random);
}

static Finding play_out(void *context, const Candidate *candidate) {
    Memory *memory = context;
    TriRound round = dealt(&memory->rounds[candidate->index], memory->dealing);
    TriOption first = tri_round_option(&round, memory->opening ? TRI_PASS : candidate->move);
    int worth = tri_sampler_play(&memory->sampler, &round, memory->opening ? NULL : &first);
    return tri_finding(&round, memory->candidates.seat, worth);
}

static bool is_spent(void *context) {
    return ((const Memory *)context)->budget.spent;
}

static bool solve(void *context, const Candidate *candidate, int depth, int floor,
                  Finding *finding) {
    Memory *memory = context;
    int plies = 2 * depth - 1;
    TriOption option = tri_round_option(memory->rounds, candidate->move);
    TriSolution solution = tri_solve_option(&memory->ending, option, plies, floor, &memory->budget);
    int worth = solution.verdict.worth;
    *finding = tri_finding(memory->rounds, memory->candidates.seat, worth);
    finding->worth = worth;
    finding->decided = worth > PRIZE ? plies : worth < TRI_CERTAIN - PRIZE ? -plies : 0;
    finding->exact = solution.exact || finding->decided;
    return !memory->budget.spent;
}

static void add_openings(Memory *memory, const Choice *choice) {
    for (int i = 0; i < choice->moves->count; i++) {
        Move move = choice->moves->moves[i];
        Triominos opened = *(const Triominos *)choice->view;
        tri_apply(&opened, (Ply){choice->seat, move}, NULL);
        tri_round_recall(&memory->rounds[i], &memory->tiles, &opened);
        tri_shorten_game(&memory->rounds[i]);
        TriRound deal = dealt(&memory->rounds[i], memory->dealing);
        int worth = tri_judge_waiting(tri_round_network(&deal), &deal, choice->seat);
        candidates_add(&memory->candidates, move, move, tri_finding(&deal, choice->seat, worth))
            ->index = i;
    }
}

/* `truth` is the round with the game's own scores, which a long game's are not. */
static Finding judge_last_move(const Memory *memory, const TriRound *truth, TriOption option) {
    int seat = truth->on_turn;
    Finding finding = {0};
    for (int i = 0; i < LAST_MOVE_DEALS; i++) {
        TriRound end = dealt(memory->rounds, random_stream(memory->dealing.state, (uint64_t)i));
        tri_round_play(&end, option);
        Finding one =
            tri_finding(&end, seat, tri_judge_result(tri_round_network(&end), &end, seat));
        finding.worth += one.worth / LAST_MOVE_DEALS;
        finding.chance += one.chance / LAST_MOVE_DEALS;
        for (int other = 0; other < end.seats; other++)
            finding.weights[other] += one.weights[other];
    }
    Set champions = tri_possible_champions(truth, option);
    if (set_size(champions) == 1)
        return finding_from_winners(seat, finding.worth, champions, 1);
    if (champions && !set_has(champions, seat))
        finding.decided = -1;
    finding.exact = finding.decided;
    return finding;
}

/* No two tiles are alike and none can be flipped, so only a lone triple is a symmetric table. */
static uint64_t kin_of(const Triominos *game, Move move) {
    if (game->board.count > 1 || !tri_is_triple(game->board.laid[0].tile))
        return move;
    TriMove parts = tri_unpack(move);
    return tri_pack((TriMove){.action = parts.action, .tile = parts.tile});
}

static void add_moves(Memory *memory, const Choice *choice) {
    TriRound truth;
    tri_round_recall(&truth, &memory->tiles, choice->view);
    memory->rounds[0] = truth;
    bool shortened = tri_shorten_game(memory->rounds);
    TriRound deal = dealt(memory->rounds, memory->dealing);
    TriOptions options = {.count = choice->moves->count};
    for (int i = 0; i < options.count; i++)
        options.at[i] = tri_round_option(&deal, choice->moves->moves[i]);
    int worths[TRI_OPTIONS_MAX];
    tri_judge_options(tri_round_network(&deal), &deal, &options, worths);
    memory->solving = deal.seats == 2 && !deal.well_count;
    if (memory->solving)
        tri_ending_start(&memory->ending, &deal, shortened ? 0 : PRIZE);
    for (int i = 0; i < options.count; i++) {
        Finding found = tri_round_would_end(&deal, options.at[i])
                            ? judge_last_move(memory, &truth, options.at[i])
                            : tri_finding(&deal, choice->seat, worths[i]);
        Move move = choice->moves->moves[i];
        candidates_add(&memory->candidates, move, kin_of(choice->view, move), found);
    }
}

static void start(Memory *memory, const Choice *choice) {
    const Triominos *view = choice->view;
    tri_tiles_init(&memory->tiles);
    memory->dealing = (Random){random_next(choice->random)};
    memory->opening = !view->board.count;
    memory->solving = false;
    (memory->opening ? add_openings : add_moves)(memory, choice);
    if (memory->solving) {
        deepening_start(&memory->deepening, &memory->candidates);
        return;
    }
    candidates_shorten(&memory->candidates, TRI_CANDIDATES, 1);
    memory->playouts.evidence.count = 0;
    if (!memory->opening)
        tri_gather_evidence(&memory->playouts.evidence, memory->rounds, view);
    memory->sampler = tri_sampler(&memory->playouts, memory->rounds, choice->seat, &memory->budget,
                                  choice->random);
    trial_start(&memory->trial, &memory->candidates);
}

/* It uses up the choice's list of moves. */
static void add_line(const Memory *memory, const Choice *choice, MoveEvaluation *evaluation) {
    TriRound round = memory->ending.frames[0].round;
    Triominos game = *(const Triominos *)choice->view;
    pool_sample(&game.pool, &(Random){0});
    Ply ply = {choice->seat, evaluation->move};
    for (TriOption option = tri_round_option(&round, ply.move);
         evaluation->length < EVALUATION_LINE_MAX;) {
        tri_round_play(&round, option);
        tri_apply(&game, ply, NULL);
        if (round.winner != NO_SEAT ||
            !tri_ending_reply(&memory->ending, &round, evaluation->length + 1, &option))
            return;
        game_list_moves(choice->game, &game, round.on_turn, choice->moves);
        ply = (Ply){round.on_turn, tri_round_move(&round, choice->moves, option)};
        evaluation->line[evaluation->length++] = ply;
    }
}

static void rate(Choice *choice, const Question *question, Opinion *opinion) {
    Memory *memory = choice->memory;
    memory->budget = (TriBudget){{choice->limits.nodes, TRI_TURNS}, .deadline = choice->deadline};
    memory->random = choice->random;
    if (candidates_open(&memory->candidates, choice, question))
        start(memory, choice);
    if (memory->solving)
        deepening_run(&memory->deepening, &memory->candidates, &(MoveSearch){solve, memory});
    else
        trial_run(&memory->trial, &memory->candidates,
                  &(Sampler){next_deal, play_out, is_spent, memory});
    candidates_opinion(&memory->candidates, opinion);
    for (int i = 0; memory->solving && i < opinion->count; i++)
        add_line(memory, choice, &opinion->best[i]);
    if (memory->solving && question->played)
        add_line(memory, choice, &opinion->played);
}

static void estimate(void *context, const State *state, double chances[SEATS_MAX]) {
    Memory *memory = context;
    tri_tiles_init(&memory->tiles);
    Forecast forecast = tri_glance(&memory->tiles, state);
    forecast_chances(&forecast, &tri_stage_weights, chances);
}

static uint64_t hash_weights(void) {
    uint64_t hash = mix_bytes(0, &tri_stage_weights, sizeof tri_stage_weights);
    hash = mix_bytes(hash, triominos_classic_network(), sizeof(TriDuelNetwork));
    hash = mix_bytes(hash, triominos_european_network(), sizeof(TriDuelNetwork));
    return mix_bytes(hash, triominos_crowd_network(), sizeof(TriCrowdNetwork));
}

const AnalystKind triominos_analyst_kind = {.rate = rate,
                                            .estimate = estimate,
                                            .hash_weights = hash_weights,
                                            .memory_size = sizeof(Memory),
                                            .version = 2,
                                            .nodes_per_second = 2500000};
