#include "bots/hive/player.h"

#include "bots/hive/policy.h"
#include "bots/hive/worker.h"
#include "bots/skill.h"

/* In HIVE_LOGIT: how much its attention to each piece wavers, and to each move. */
static const SkillScale distraction = {900, 680, 100, 0, 0, 0};
static const SkillScale temperature = {256, 256, 200, 180, 150, 100};

/* What it thinks a side of a queen is worth. Beginners rush at her. */
static const SkillScale eagerness = {300, 220, 40, 0, 0, 0};

/* In hundredths: how many of the moves it sees at all. */
static const SkillScale sight = {20, 42, 100, 100, 100, 100};

/* In hundredths: how many moves it weighs, and how often it looks again if they all lose. */
static const SkillScale candidates = {100, 100, 130, 400, 1200, 6000};
static const SkillScale care = {0, 0, 0, 60, 100, 100};

enum { SEARCHING_SKILL = 200, LEAST_NODES = 2, DOUBLINGS = 18 };

/* For variety, it opens with a wandering eye and fewer candidates. */
enum { OPENING_PLIES = 6, OPENING_CANDIDATES = 3, FIRST_TEMPERATURE = 4 * HIVE_LOGIT };

/* Games end soonest at this skill: worse bots overlook the way to win, and better ones defend. */
enum { DECISIVE_SKILL = 170 };

/* After so many plies, it grows more eager with each. */
enum { PATIENT_PLIES = 90, IMPATIENCE = 10 };

/* A move that it does not see, or that draws by repetition, is a last resort. */
enum { LAST_RESORT = 16 * HIVE_LOGIT, SURROUNDED = 100 };

uint64_t hive_skill_nodes(int skill) {
    return skill_nodes(max_int(skill, SEARCHING_SKILL), SEARCHING_SKILL, LEAST_NODES, DOUBLINGS);
}

int hive_liberty_lead(HivePosition *position, HiveMove move) {
    int side = hive_side_to_move(position);
    HiveUndo undo;
    hive_generator()->make(position, move, &undo);
    int lead =
        hive_queen_pressure(position, !side) - hive_queen_pressure(position, side) +
        SURROUNDED * (hive_is_surrounded(position, !side) - hive_is_surrounded(position, side));
    hive_generator()->unmake(position, move, &undo);
    return lead;
}

static int late_plies(const HiveState *state) {
    return max_int(state->position.plies - PATIENT_PLIES, 0);
}

/* A very long game drifts towards DECISIVE_SKILL, though less and less near the top. */
static int skill_after(int skill, int late) {
    if (skill < DECISIVE_SKILL)
        return min_int(skill + late, DECISIVE_SKILL);
    int drop = 2 * late * min_int(TOP_SKILL - skill, LEVEL_SKILL) / LEVEL_SKILL;
    return max_int(skill - drop, DECISIVE_SKILL);
}

static bool is_opening(const HiveState *state) {
    return state->position.plies < OPENING_PLIES;
}

static void notice_moves(const HiveNetwork *network, const HiveState *state, int skill,
                         Random *random, HiveChoices *choices) {
    HivePosition position = state->position;
    position.tournament = true;
    hive_rate_moves(network, &position, choices);
    int wavering = max_int(skill_trait(distraction, skill), is_opening(state) * HIVE_LOGIT);
    int attention[HIVE_PIECES];
    for (int piece = 0; piece < HIVE_PIECES; piece++)
        attention[piece] = skill_whim(wavering, random);
    int late = late_plies(state);
    int eager = skill_trait(eagerness, skill) +
                min_int(IMPATIENCE * late, 2 * HIVE_LOGIT) * (TOP_SKILL - skill) / TOP_SKILL;
    for (int i = 0; i < choices->count; i++) {
        HiveMove move = choices->moves[i];
        int lead = hive_liberty_lead(&position, move);
        bool unseen = random_below(random, 100) >= skill_trait(sight, skill);
        int ending = lead / (SURROUNDED / 2) * HIVE_WIN;
        choices->ratings[i] += attention[hive_move_piece(move)] + eager * lead + ending -
                               LAST_RESORT * (unseen + hive_draws_by_repetition(state, move));
    }
}

HiveMove hive_choose(HiveEngine *engine, const HiveState *state, int skill, HiveLimits limits,
                     Random *random) {
    if (skill == TOP_SKILL)
        return hive_search(engine, state, &limits).lines[0].moves[0];
    skill = skill_after(skill, late_plies(state));
    int heat =
        hive_own_placed(&state->position) ? skill_trait(temperature, skill) : FIRST_TEMPERATURE;
    int most = (skill_trait(candidates, skill) + random_below(random, 100)) / 100;
    if (is_opening(state))
        most = max_int(min_int(most, OPENING_CANDIDATES), most / 4);
    HiveChoices choices;
    notice_moves(engine->network ? engine->network : hive_network(), state, skill, random,
                 &choices);
    hive_draw_moves(&choices, heat, most, random);
    HiveLimits narrow = limits;
    narrow.among = choices.moves;
    narrow.among_count = choices.count;
    HiveLine line = hive_search(engine, state, &narrow).lines[0];
    if (line.score < -HIVE_DECIDED && random_below(random, 100) < skill_trait(care, skill))
        line = hive_search(engine, state, &limits).lines[0];
    return line.moves[0];
}
