#include "arena/runner.h"

#include <pthread.h>
#include <string.h>

/* Searches recurse deeply, and some systems give a thread very little. */
enum { STACK_BYTES = 16 << 20 };

typedef struct {
    const Match *match;
    const MatchWatcher *watcher;
    atomic_int *stop;

    pthread_mutex_t lock; /* over all that follows, and the watcher */
    Results *results;
    int next;
    bool failed;
    Error error;
} Run;

static bool is_wanted(const Match *match, const Results *results, int number) {
    return shard_has(match->shard, match->setup.seats, number) && !results_has(results, number);
}

int games_to_play(const Match *match, const Results *results) {
    int count = 0;
    for (int number = 0; number < match->games && !results->test.verdict; number++)
        count += is_wanted(match, results, number);
    return count;
}

static bool take_game(Run *run, int *number) {
    pthread_mutex_lock(&run->lock);
    while (run->next < run->match->games && !is_wanted(run->match, run->results, run->next))
        run->next++;
    *number = run->next++;
    pthread_mutex_unlock(&run->lock);
    return *number < run->match->games && !*run->stop;
}

/* A failure stops the others before the lock is let go, so that nothing follows a half-saved game.
 */
static void hand_in(Run *run, const PlayedGame *game) {
    pthread_mutex_lock(&run->lock);
    if (!*run->stop) {
        results_add(run->results, game->number, &game->outcome);
        run->failed = !run->watcher->on_game(run->watcher->context, game, &run->error);
    }
    if (run->failed || run->results->test.verdict)
        *run->stop = true;
    pthread_mutex_unlock(&run->lock);
}

/* What goes wrong after the stop is only an effect of it. */
static void give_up(Run *run, const Error *error) {
    pthread_mutex_lock(&run->lock);
    if (!*run->stop) {
        run->failed = true;
        run->error = *error;
    }
    *run->stop = true;
    pthread_mutex_unlock(&run->lock);
}

static void *work(void *context) {
    Run *run = context;
    Referee referee = {.match = run->match, .cancelled = run->stop};
    for (int number; take_game(run, &number);) {
        PlayedGame game;
        Error error;
        if (referee_play(&referee, number, &game, &error))
            hand_in(run, &game);
        else
            give_up(run, &error);
        table_destroy(&game.table);
    }
    referee_destroy(&referee);
    return NULL;
}

static bool start_worker(Run *run, pthread_t *thread) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    int failure = pthread_create(thread, &attributes, work, run);
    pthread_attr_destroy(&attributes);
    if (failure) {
        Error error;
        message_set(&error, "no-thread", "cannot start so many jobs: %s", strerror(failure));
        give_up(run, &error);
    }
    return !failure;
}

bool run_match(const Match *match, int jobs, Results *results, const MatchWatcher *watcher,
               atomic_int *stop, Error *error) {
    Run run = {match, watcher, NULL, PTHREAD_MUTEX_INITIALIZER, .results = results};
    run.stop = stop;
    pthread_t threads[JOBS_MAX];
    int wanted = min_int(min_int(jobs, JOBS_MAX), games_to_play(match, results));
    int started = 0;
    while (started < wanted && start_worker(&run, &threads[started]))
        started++;
    while (started)
        pthread_join(threads[--started], NULL);
    *error = run.error;
    return !run.failed;
}
