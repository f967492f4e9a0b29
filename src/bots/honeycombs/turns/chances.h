/* One Big Honeycomb's chances of winning, from the points that its network foretells. */
#pragma once

#include "bots/evaluation/forecast.h"
#include "bots/honeycombs/turns/judge.h"

extern const StageWeights turns_stage_weights;

/* The scores as they stand, with a promise in TURNS_POINT for one seat. */
Forecast turns_forecast(const TurnsPosition *position, int seat, int promise);

/* Room to work in, all zeros at first. */
typedef struct {
    TurnsJudge judge;
    Board board;
} TurnsGlance;

/* For a game that a seat is to move in: as a seat that may move sees it, or with NO_SEAT, with all
 * hands seen. */
Forecast turns_glance(TurnsGlance *glance, const HoneyTurns *game, int viewer);
