/* Rates One Big Honeycomb's moves with level 5's two searches. */
#include "bots/evaluation/deepening.h"
#include "bots/evaluation/trial.h"
#include "bots/honeycombs/turns/chances.h"
#include "bots/honeycombs/turns/search.h"

/* A trifle for each point of lead, so that a game that is as good as decided is rated with sense.
 */
enum { POINT_WORTH = TRIAL_CERTAIN >> 16 };

typedef struct {
    TurnsSearch search;
    bool solving;
    TurnsDealer dealer;
    TurnsDeal deal;
    Trial trial;
    Deepening deepening;
    TurnsGlance glance;
    Candidates candidates;
} Memory;

static Option option_of(const TurnsSearch *search, Move move) {
    return move == HONEY_PASS ? (Option){.waits = true}
                              : (Option){.lay = board_read_move(&search->board, move)};
}

static Option candidate_option(const TurnsSearch *search, const Candidate *candidate) {
    return option_of(search, candidate->waits ? HONEY_PASS : candidate->move);
}

static Set leaders(const TurnsPosition *position) {
    Set seats = 0;
    for (int seat = 0; seat < position->seats; seat++)
        seats |= turns_lead(position, seat) >= 0 ? set_of(seat) : 0;
    return seats;
}

static Finding find_chances(const TurnsPosition *position, int seat, int promise) {
    if (turns_is_over(position))
        return finding_from_winners(seat, 0, leaders(position), 1);
    Forecast forecast = turns_forecast(position, seat, promise);
    double chances[SEATS_MAX];
    forecast_chances(&forecast, &turns_stage_weights, chances);
    /* A seat that is behind and has laid its last tile is out of the running. */
    Set running = turns_holders(position) | leaders(position) | set_of(seat);
    for (int other = 0; other < position->seats; other++)
        chances[other] *= set_has(running, other);
    return finding_from_chances(seat, 0, chances);
}

/* A trial's worths are chances, and those of deepening are leads. */
static Finding judge(const Memory *memory, const TurnsPosition *position, int promise) {
    int seat = memory->search.seat;
    Finding finding = find_chances(position, seat, promise);
    int lead = turns_lead(position, seat) * TURNS_POINT + promise;
    finding.worth = memory->solving
                        ? lead / TURNS_POINT
                        : (int)(finding.chance * TRIAL_CERTAIN) + lead * POINT_WORTH / TURNS_POINT;
    return finding;
}

static TurnsPosition position_after(const TurnsSearch *search, Option option) {
    TurnsPosition after = search->root;
    if (option.waits)
        turns_wait(&after, search->seat);
    else
        turns_advance(&after, &search->board, search->seat, option.lay);
    return after;
}

static Finding judge_option(Memory *memory, const Outlook *outlook, Option option) {
    TurnsSearch *search = &memory->search;
    TurnsPosition after = position_after(search, option);
    int worth = turns_worth(&search->judge, outlook, &search->root, option);
    return judge(memory, &after, worth - option.lay.points * TURNS_POINT);
}

static void next_deal(void *context) {
    Memory *memory = context;
    memory->deal = turns_next_deal(&memory->dealer, &memory->search);
}

static Finding play_out(void *context, const Candidate *candidate) {
    Memory *memory = context;
    TurnsSearch *search = &memory->search;
    TurnsDeal deal = memory->deal;
    int promise = turns_play_out(search, &deal, candidate_option(search, candidate));
    return judge(memory, &deal.position, promise);
}

static bool is_spent(void *context) {
    return turns_search_is_spent(&((Memory *)context)->search);
}

/* A lead that a narrow search finds is taken to be as sure as one with a tile each to come. */
static double chance_of_lead(int lead) {
    TurnsPosition last = {.unlaid = set_below(2), .seats = 2, .hand_counts = {1, 1}};
    Forecast forecast = turns_forecast(&last, 0, lead * TURNS_POINT);
    forecast.judge = NO_SEAT;
    double chances[SEATS_MAX];
    forecast_chances(&forecast, &turns_stage_weights, chances);
    return chances[0];
}

static bool solve(void *context, const Candidate *candidate, int depth, int floor,
                  Finding *finding) {
    TurnsSearch *search = &((Memory *)context)->search;
    Option option = candidate_option(search, candidate);
    int width = 1;
    for (int step = 2; step < depth; step++)
        width *= ENDING_WIDENING;
    bool exact;
    int lead = turns_solve_option(search, option, width, floor, &exact);
    if (turns_search_is_spent(search))
        return false;
    TurnsPosition after = position_after(search, option);
    *finding = find_chances(&after, search->seat, 0);
    finding->worth = lead;
    finding->chance = chance_of_lead(lead);
    finding->exact = exact;
    /* No more than one pass comes between two lays. */
    int plies = max_int(2 * set_size(after.unlaid), 1);
    finding->decided = !exact || !lead ? 0 : lead > 0 ? plies : -plies;
    return true;
}

static void start(Memory *memory, const Choice *choice) {
    TurnsSearch *search = &memory->search;
    Candidates *candidates = &memory->candidates;
    turns_search_start(search, choice, (BotLimits){choice->limits.nodes, TURNS_MOVES});
    memory->solving = turns_is_ending(&search->root, search->seat);
    Outlook outlook = turns_outlook(&search->root, &search->board, search->seat);
    for (int i = 0; i < choice->moves->count; i++) {
        Option option = option_of(search, choice->moves->moves[i]);
        candidates_add(candidates, choice->moves->moves[i],
                       (uint64_t)option.lay.cell << 8 | option.lay.tile,
                       judge_option(memory, &outlook, option));
    }
    if (search->seat != search->root.on_turn)
        candidates_add_waiting(candidates, judge_option(memory, &outlook, (Option){.waits = true}));
    if (memory->solving) {
        deepening_start(&memory->deepening, candidates);
        return;
    }
    candidates_shorten(candidates, SHORTLIST_MAX, SHORTLIST_TWINS);
    memory->dealer = turns_dealer(search);
    trial_start(&memory->trial, candidates);
}

static void rate(Choice *choice, const Question *question, Opinion *opinion) {
    Memory *memory = choice->memory;
    if (candidates_open(&memory->candidates, choice, question))
        start(memory, choice);
    turns_search_resume(&memory->search, choice->limits.nodes, choice->deadline);
    if (memory->solving)
        deepening_run(&memory->deepening, &memory->candidates, &(MoveSearch){solve, memory});
    else
        trial_run(&memory->trial, &memory->candidates,
                  &(Sampler){next_deal, play_out, is_spent, memory});
    candidates_opinion(&memory->candidates, opinion);
}

static void estimate(void *memory, const State *state, double chances[SEATS_MAX]) {
    Forecast forecast = turns_glance(&((Memory *)memory)->glance, state, NO_SEAT);
    forecast_chances(&forecast, &turns_stage_weights, chances);
}

static uint64_t hash_weights(void) {
    uint64_t hash = mix_bytes(0, &turns_stage_weights, sizeof turns_stage_weights);
    hash = mix_bytes(hash, turns_network(2), sizeof(TurnsNetwork));
    return mix_bytes(hash, turns_network(3), sizeof(TurnsNetwork));
}

const AnalystKind turns_analyst_kind = {.rate = rate,
                                        .estimate = estimate,
                                        .hash_weights = hash_weights,
                                        .memory_size = sizeof(Memory),
                                        .version = 2,
                                        .nodes_per_second = 2500000};
