/* The network in floats, with its gradients. */
#pragma once

#include "bots/hive/network/network.h"
#include "learner.h"

typedef struct {
    HIVE_LAYERS(float);
} Layers;

/* For layers that are all zeros. */
void model_randomise(Layers *layers, Random *random);

/* Rounds the weights of a learner that has finished. */
void model_coarsen(Learner *learner);

/* Each returns the loss on one position, and adds to `gradient` unless that is NULL. */
float model_value_loss(const Layers *model, const HiveFeatures *features, int side,
                       float win_chance, Layers *gradient);
float model_policy_loss(const Layers *model, const HivePosition *position, HiveMove best,
                        Layers *gradient);
