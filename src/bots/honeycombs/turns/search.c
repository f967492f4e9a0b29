#include "bots/honeycombs/turns/search.h"

enum { POLL_NODES = 256 };

void turns_search_resume(TurnsSearch *search, uint64_t nodes, Deadline deadline) {
    search->limits.nodes = nodes;
    search->deadline = deadline;
    search->next_poll = POLL_NODES;
    search->stopped = false;
    search->judge.nodes = 0;
}

void turns_search_start(TurnsSearch *search, const Choice *choice, BotLimits limits) {
    search->seat = choice->seat;
    search->limits = limits;
    turns_search_resume(search, limits.nodes, choice->deadline);
    search->random = choice->random;
    turns_load(&search->root, &search->board, choice->view);
    search->judge.network = turns_network(search->root.seats);
    search->judge.board = &search->board;
}

bool turns_search_is_spent(TurnsSearch *search) {
    uint64_t nodes = search->judge.nodes;
    search->stopped |= nodes >= search->limits.nodes;
    if (!search->stopped && nodes >= search->next_poll) {
        search->next_poll = nodes + POLL_NODES;
        search->stopped = deadline_is_due(search->deadline);
    }
    return search->stopped;
}
