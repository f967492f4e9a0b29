#include "table/crew.h"

#include <pthread.h>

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

void thread_crew(int count, void (*job)(void *context, int index), void *context) {
    Hand hands[CREW_MAX];
    int started = 1;
    for (; started < count; started++) {
        Hand *hand = &hands[started];
        *hand = (Hand){.job = job, .context = context, .index = started};
        if (pthread_create(&hand->thread, NULL, work, hand))
            break;
    }
    job(context, 0);
    while (--started)
        pthread_join(hands[started].thread, NULL);
}
