#include "server/limit_log.h"

#include "server/log.h"

#include <inttypes.h>
#include <string.h>

enum { LOOK_INTERVAL = 1000, QUIET = 60000 };

/* The codes of limits are named alike, so that a new one needs no line here. */
static bool is_limit(const char *code) {
    static const char *const words[] = {"too-", "-full", "quota", "busy", "memory"};
    for (int i = 0; i < COUNT_OF(words); i++)
        if (strstr(code, words[i]))
            return true;
    return false;
}

static void log_news(LimitLog *log, uint64_t now) {
    for (int kind = 0; kind < log->metrics->refusal_kinds; kind++) {
        const Refusals *refusals = &log->metrics->refusals[kind];
        int64_t news = refusals->count - log->logged[kind].count;
        if (!news || now < log->logged[kind].quiet_until || !is_limit(refusals->code))
            continue;
        log_event("a limit was hit: code=%s times=%" PRId64 "%s%s", refusals->code, news,
                  *refusals->address ? " latest=" : "", refusals->address);
        log->logged[kind].count = refusals->count;
        log->logged[kind].quiet_until = now + QUIET;
    }
}

static void look(uv_timer_t *timer) {
    log_news(timer->data, uv_now(timer->loop));
}

void limit_log_start(LimitLog *log, uv_loop_t *loop, const Metrics *metrics) {
    *log = (LimitLog){.metrics = metrics};
    uv_timer_init(loop, &log->timer);
    log->timer.data = log;
    uv_timer_start(&log->timer, look, LOOK_INTERVAL, LOOK_INTERVAL);
}

void limit_log_stop(LimitLog *log) {
    log_news(log, UINT64_MAX - QUIET);
    uv_close((uv_handle_t *)&log->timer, NULL);
}
