#include "bots/hive/policy.h"

#include "bots/skill.h"

void hive_rate_moves(const HiveNetwork *network, const HivePosition *position,
                     HiveChoices *choices) {
    choices->count = hive_legal_moves(position, choices->moves);
    choices->ratings[0] = 0;
    if (choices->count == 1)
        return;
    HiveSurvey survey;
    HiveFeatures features;
    hive_generator()->survey(position, &survey);
    hive_inference()->describe(position, &survey, &features);
    hive_inference()->rate(network, position, &survey, &features, choices->moves, choices->count,
                           choices->ratings);
}

void hive_draw_moves(HiveChoices *choices, int temperature, int most, Random *random) {
    int *ratings = choices->ratings;
    for (int i = 0; i < choices->count && temperature; i++)
        ratings[i] += skill_whim(temperature, random);
    int kept = min_int(most, choices->count);
    for (int drawn = 0; drawn < kept; drawn++) {
        int best = drawn;
        for (int i = drawn + 1; i < choices->count; i++)
            best = ratings[i] > ratings[best] ? i : best;
        HiveMove move = choices->moves[best];
        int rating = ratings[best];
        choices->moves[best] = choices->moves[drawn];
        ratings[best] = ratings[drawn];
        choices->moves[drawn] = move;
        ratings[drawn] = rating;
    }
    choices->count = kept;
}
