/* Fits the hand evaluation's weights to the course of games, by logistic regression. */
#include "commands.h"

#include "bots/hive/hand_evaluation.h"

#include <math.h>

enum { PASSES = 12 };

typedef struct {
    float weights[HIVE_TERMS];
    float rate;
} Regression;

static void learn(void *context, const Example *example) {
    Regression *regression = context;
    HiveSurvey survey;
    int terms[HIVE_TERMS];
    hive_generator()->survey(example->position, &survey);
    hive_count_terms(example->position, &survey, terms);
    float score = 0;
    for (int term = 0; term < HIVE_TERMS; term++)
        score += regression->weights[term] * (float)terms[term];
    float miss = 1 / (1 + expf(-score / HIVE_LOGIT)) - example->win_chance;
    for (int term = 0; term < HIVE_TERMS; term++)
        regression->weights[term] -= regression->rate * miss * (float)terms[term];
}

void tune_terms(const Corpus *corpus, float hindsight) {
    Regression regression = {.rate = 0.2F};
    for (int term = 0; term < HIVE_TERMS; term++)
        regression.weights[term] = (float)hive_term_weights[term];
    for (int pass = 0; pass < PASSES; pass++) {
        for (int i = 0; i < corpus->count; i++)
            game_visit(&corpus->games[i], hindsight, learn, &regression);
        regression.rate *= 0.7F;
    }
    for (int term = 0; term < HIVE_TERMS; term++)
        printf("%.0f%s", (double)regression.weights[term], term < HIVE_TERMS - 1 ? ", " : "\n");
}
