#include "community/feature.h"

/* One line each, in both lists. */
extern const Feature accounts_feature;

// clang-format off
const Feature *const features[] = {
    &accounts_feature,
    NULL,
};
