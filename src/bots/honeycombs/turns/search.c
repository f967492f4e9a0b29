#include "bots/honeycombs/turns/search.h"

enum { POLL_NODES = 256 };

void turns_search_start(TurnsSearch *search, const Choice *choice, BotLimits limits) {
    search->seat = choice->seat;
    search->limits = limits;
    search->deadline = choice->deadline;
    search->next_poll = POLL_NODES;
    search->stopped = false;
    search->random = choice->random;
    turns_load(&search->root, &search->board, choice->view);
    search->judge.network =
        search->root.seats == 2 ? &turns_network_for_two : &turns_network_for_more;
    search->judge.board = &search->board;
    search->judge.nodes = 0;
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
