#include "community/feature.h"

/* One line each, in both lists. */
extern const Feature accounts_feature;
extern const Feature ratings_feature;
extern const Feature explorer_feature;
extern const Feature lobby_feature;
extern const Feature tournaments_feature;
extern const Feature chat_feature;
extern const Feature push_feature;

// clang-format off
const Feature *const features[] = {
    &accounts_feature,
    &ratings_feature,
    &explorer_feature,
    &lobby_feature,
    &tournaments_feature,
    &chat_feature,
    &push_feature,
    NULL,
};
