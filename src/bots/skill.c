#include "bots/skill.h"

int skill_between(const int *table, int step, int at) {
    const int *low = table + at / step;
    return at % step ? *low + (low[1] - *low) * (at % step) / step : *low;
}

int skill_trait(const SkillScale scale, int skill) {
    return skill_between(scale, LEVEL_SKILL, skill);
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
