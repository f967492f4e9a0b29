/* The network in floats, with its gradients. */
#pragma once

#include "bots/hive/network/network.h"
#include "core/random.h"

typedef struct {
    HIVE_LAYERS(float);
} Layers;

enum { WEIGHTS = sizeof(Layers) / sizeof(float) };

typedef union {
    _Alignas(64) Layers layers;
    float weights[WEIGHTS];
} Model;

void model_randomise(Model *model, Random *random);
void model_from_network(Model *model, const HiveNetwork *network);
void model_quantise(const Model *model, HiveNetwork *network);

/* Each returns the loss on one position, and adds to `gradient` unless that is NULL. */
float model_value_loss(const Layers *model, const HiveFeatures *features, int side,
                       float win_chance, Layers *gradient);
float model_policy_loss(const Layers *model, const HivePosition *position, HiveMove best,
                        Layers *gradient);
