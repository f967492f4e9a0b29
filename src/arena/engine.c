#include "arena/engine.h"

#include "core/scan.h"
#include "uhp/player.h"

#include <stdio.h>
#include <string.h>

static const char *const prefixes[] = {[ENGINE_UHP] = "uhp:", [ENGINE_EXEC] = "exec:"};

EngineSpec engine_named(const char *player) {
    for (int kind = 0; kind < COUNT_OF(prefixes); kind++)
        if (starts_with(player, prefixes[kind]))
            return (EngineSpec){(EngineKind)kind, player + strlen(prefixes[kind])};
    return (EngineSpec){0};
}

bool engine_check(EngineSpec spec, const Game *game, Error *error) {
    if (is_blank(spec.command))
        return FAIL(error, "bad-player", "%s needs the engine's command after it",
                    prefixes[spec.kind]);
    return spec.kind == ENGINE_EXEC || uhp_check_game(game, error);
}

bool engine_start(Engine *engine, EngineSpec spec, double patience, const atomic_int *cancelled,
                  Error *error) {
    *engine = (Engine){.kind = spec.kind};
    return spec.kind == ENGINE_UHP
               ? uhp_client_start(&engine->uhp, spec.command, patience, cancelled, error)
               : process_start(&engine->exec.process, spec.command, patience, cancelled, error);
}

void engine_stop(Engine *engine) {
    uhp_client_stop(&engine->uhp);
    process_stop(&engine->exec.process);
    *engine = (Engine){0};
}

const EngineProcess *engine_process(const Engine *engine) {
    return engine->kind == ENGINE_UHP ? &engine->uhp.process : &engine->exec.process;
}

void engine_leave_game(Engine *engine) {
    uhp_client_leave_game(&engine->uhp);
    engine->exec.in_game = false;
}

bool engine_choose(Engine *engine, const Table *table, int seat, SearchLimits limits, Ply *ply,
                   Error *error) {
    return engine->kind == ENGINE_UHP ? uhp_client_choose(&engine->uhp, table, limits, ply, error)
                                      : exec_choose(&engine->exec, table, seat, limits, ply, error);
}

/* A program sends no greeting, so its first answer includes the time that it took to start. */
bool engine_check_time(const Engine *engine, double margin, Error *error) {
    const EngineProcess *process = engine_process(engine);
    if (process->granted <= 0 || process->taken <= process->granted + margin ||
        engine->exec.answers == 1)
        return true;
    char times[2][32];
    snprintf(times[0], sizeof *times, "%.3f", process->taken);
    snprintf(times[1], sizeof *times, "%g", process->granted);
    return FAIL(error, "engine-late", "the engine took %s s over a move of %s s", times[0],
                times[1]);
}
