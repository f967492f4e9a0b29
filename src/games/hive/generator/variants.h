/* What the three builds of the generator offer one another. */
#pragma once

#include "games/hive/generator.h"

extern const HiveGenerator hive_avx2_generator;

void hive_generate_wide(const HivePosition *position, HiveMoveSets *sets);
void hive_survey_wide(const HivePosition *position, HiveSurvey *survey);
void hive_mark_cells_wide(const HivePosition *position, const uint16_t *cells, int count,
                          uint8_t *marks);
int hive_list_wide(const HiveMoveSets *sets, HiveMove *moves);
