/* The Hive engine as an analyst. */
#pragma once

#include "bots/strategy.h"

extern const AnalystKind hive_analyst_kind;
