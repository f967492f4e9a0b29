/* What `waggle match` says of its results. */
#pragma once

#include "arena/results.h"

/* Prints the summary; or with `json`, the summary on standard error and then the JSON line. */
bool print_results(const Results *results, bool json);
