/* The cheapest way to split a set into pairs. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define COST_MAX (INT64_C(1) << 52)

/* From 0 to COST_MAX, for `a` < `b`. */
typedef int64_t PairCost(const void *context, int a, int b);

/* Gives each of 0 to `count` - 1 its partner, so that the costs have the least sum. With an odd
 * count, one gets `count` itself, at the cost of that pair. False when memory runs out. */
bool match_cheapest(int count, PairCost *cost, const void *context, int *partners);
