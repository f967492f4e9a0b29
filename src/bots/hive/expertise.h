/* The Hive engine as an analyst. */
#pragma once

#include "bots/strategy.h"

extern const Expertise hive_expertise;
