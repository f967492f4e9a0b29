#include "bots/evaluation/skill.h"

int skill_trait(const SkillScale scale, int skill) {
    int level = min_int(skill / LEVEL_SKILL, BOT_LEVELS - 1);
    int part = skill - level * LEVEL_SKILL;
    return scale[level] + (scale[level + 1] - scale[level]) * part / LEVEL_SKILL;
}

uint64_t skill_nodes(int skill, int from, int least, int doublings) {
    if (skill < from)
        return 0;
    int span = TOP_SKILL - from;
    int climbed = (skill - from) * doublings;
    return ((uint64_t)least << climbed / span) * (uint64_t)(span + climbed % span) / (uint64_t)span;
}

int skill_whim(int temperature, Random *random) {
    /* In hundredths, at every sixteenth of the distribution, but for its two endless tails. */
    static const int quantiles[] = {-160, -102, -73, -52, -33, -15, 2,   19, 37,
                                    55,   76,   98,  125, 157, 201, 274, 470};
    enum { STEPS = 64 };
    int at = random_below(random, (COUNT_OF(quantiles) - 1) * STEPS);
    const int *low = &quantiles[at / STEPS];
    return temperature * (low[0] + (low[1] - low[0]) * (at % STEPS) / STEPS) / 100;
}
