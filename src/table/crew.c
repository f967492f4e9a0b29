#define _GNU_SOURCE
#include "table/crew.h"

#include <pthread.h>
#include <sched.h>

typedef struct {
    pthread_t thread;
    void (*job)(void *context, int index);
    void *context;
    int index;
} Hand;

static void *work(void *argument) {
    const Hand *hand = argument;
    hand->job(hand->context, hand->index);
    return NULL;
}

/* The kernel may queue a new thread behind its maker for milliseconds, while another core is idle.
 * So the thread is pushed off the maker's core, and then left free to go anywhere. */
static void move_to_another_core(pthread_t thread) {
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed))
        return;
    cpu_set_t others = allowed;
    CPU_CLR((size_t)sched_getcpu(), &others);
    if (!pthread_setaffinity_np(thread, sizeof others, &others))
        pthread_setaffinity_np(thread, sizeof allowed, &allowed);
#else
    (void)thread;
#endif
}

void thread_crew(int count, void (*job)(void *context, int index), void *context) {
    Hand hands[CREW_MAX];
    int started = 1;
    for (; started < count; started++) {
        Hand *hand = &hands[started];
        *hand = (Hand){.job = job, .context = context, .index = started};
        if (pthread_create(&hand->thread, NULL, work, hand))
            break;
        move_to_another_core(hand->thread);
    }
    job(context, 0);
    while (--started)
        pthread_join(hands[started].thread, NULL);
}
