#include "bots/lookahead.h"

#include <stdlib.h>
#include <string.h>

enum { WIDTH_MAX = 24, HEIGHT_MAX = 48, VICTORY = 100 * LOOKAHEAD_POINT, UNBOUNDED = 1 << 30 };

typedef struct {
    int depth; /* in turns */
    int deals;
    int root_width, width;
    int budget; /* in moves looked at */
} Level;

static const Level levels[BOT_LEVELS] = {
    {2, 1, 3, 1, 20000},
    {2, 4, 6, 2, 50000},
    {3, 10, 10, 3, 150000},
    {4, 20, 16, 4, 600000},
    {10, 32, WIDTH_MAX, 5, 2500000},
};

typedef struct {
    int count;
    Move moves[WIDTH_MAX];
    int64_t promises[WIDTH_MAX];
} Shortlist;

typedef struct {
    Choice *choice;
    const Judge *judge;
    const Level *level;
    char *states; /* one for each height, and a spare */
    Random draws;
    int work;
    bool stopped;
} Search;

static State *state_at(const Search *search, int height) {
    return search->states + (size_t)height * search->choice->game->state_size;
}

/* Plays a ply from the state at `height` into the next. */
static State *play(const Search *search, int height, Ply ply) {
    const Game *game = search->choice->game;
    State *next = memcpy(state_at(search, height + 1), state_at(search, height), game->state_size);
    game->apply(next, ply, NULL);
    return next;
}

/* A seat's lead over the mean of the others. */
static int lead(const Search *search, const State *state, int seat) {
    Standings standings = game_standings(search->choice->game, state);
    int total = 0;
    for (int other = 0; other < standings.seats; other++) {
        int worth =
            standings.scores[other] * LOOKAHEAD_POINT + (standings.ranks[other] == 1) * VICTORY;
        if (search->judge->prospects && !standings.ranks[other])
            worth += search->judge->prospects(state, other);
        total += other == seat ? worth * (standings.seats - 1) : -worth;
    }
    return total / max_int(standings.seats - 1, 1);
}

static void shortlist_offer(Shortlist *list, int width, Move move, int64_t promise) {
    if (list->count == width && promise <= list->promises[width - 1])
        return;
    list->count = min_int(list->count + 1, width);
    int at = list->count - 1;
    for (; at > 0 && list->promises[at - 1] < promise; at--) {
        list->moves[at] = list->moves[at - 1];
        list->promises[at] = list->promises[at - 1];
    }
    list->moves[at] = move;
    list->promises[at] = promise;
}

static Shortlist pick_moves(Search *search, int height, int actor, int width) {
    enum { TIE_BREAKS = 64 };
    MoveList *moves = search->choice->moves;
    const State *state = state_at(search, height);
    game_list_moves(search->choice->game, state, actor, moves);
    Shortlist list = {0};
    for (int i = 0; i < moves->count; i++) {
        Ply ply = {actor, moves->moves[i]};
        int promise = search->judge->promise ? search->judge->promise(state, ply)
                                             : lead(search, play(search, height, ply), actor);
        shortlist_offer(&list, width, ply.move,
                        promise * (int64_t)TIE_BREAKS +
                            random_below(search->choice->random, TIE_BREAKS));
    }
    search->work += moves->count + 20;
    search->stopped |=
        search->work > search->level->budget || deadline_is_due(search->choice->deadline);
    return list;
}

/* The worth of a ply to the bot's seat. A turn is used up only when another seat is to move. */
static int ply_worth(Search *search, int height, Ply ply, int depth, int alpha, int beta) {
    const Game *game = search->choice->game;
    int seat = search->choice->seat;
    State *state = play(search, height, ply);
    if (game->turn(state).must == set_of(ACTOR_BAG))
        game->apply(state, (Ply){ACTOR_BAG, game->draw(state, &search->draws)}, NULL);
    Set must = game->turn(state).must;
    depth -= must != set_of(ply.actor);
    if (!(must & set_below(SEATS_MAX)) || !depth || height + 2 >= HEIGHT_MAX)
        return lead(search, state, seat);

    int actor = set_first(must);
    Shortlist replies = pick_moves(search, height + 1, actor, search->level->width);
    for (int i = 0; i < replies.count && alpha < beta && !search->stopped; i++) {
        int worth =
            ply_worth(search, height + 1, (Ply){actor, replies.moves[i]}, depth, alpha, beta);
        if (actor == seat)
            alpha = max_int(alpha, worth);
        else
            beta = min_int(beta, worth);
    }
    return actor == seat ? alpha : beta;
}

static void deal(const Search *search) {
    const Choice *choice = search->choice;
    memcpy(state_at(search, 0), choice->view, choice->game->state_size);
    if (choice->game->sample)
        choice->game->sample(state_at(search, 0), choice->random);
}

static Move search_to_depth(Search *search, const Shortlist *moves, int depth) {
    Choice *choice = search->choice;
    int deals = choice->game->sample ? search->level->deals : 1;
    int64_t totals[WIDTH_MAX] = {0};
    for (int round = 0; round < deals && !search->stopped; round++) {
        deal(search);
        /* Every move meets the same draws, so that luck does not tell them apart. */
        Random draws = {random_next(choice->random)};
        for (int i = 0; i < moves->count && !search->stopped; i++) {
            search->draws = draws;
            totals[i] += ply_worth(search, 0, (Ply){choice->seat, moves->moves[i]}, depth,
                                   -UNBOUNDED, UNBOUNDED);
        }
    }
    int best = 0;
    for (int i = 1; i < moves->count; i++)
        if (totals[i] > totals[best])
            best = i;
    return moves->moves[best];
}

bool lookahead_choose(Choice *choice, const Judge *judge, Move *move) {
    *move = choice->moves->moves[0];
    Search search = {.choice = choice, .judge = judge, .level = &levels[choice->level - 1]};
    search.states =
        choice->moves->count > 1 ? malloc((HEIGHT_MAX + 1) * choice->game->state_size) : NULL;
    if (!search.states)
        return true;
    deal(&search);
    Shortlist moves = pick_moves(&search, 0, choice->seat, search.level->root_width);
    *move = moves.moves[0];
    for (int depth = 2; depth <= search.level->depth && !search.stopped; depth++) {
        Move found = search_to_depth(&search, &moves, depth);
        if (!search.stopped)
            *move = found;
    }
    free(search.states);
    return true;
}

bool lookahead_most_points(Choice *choice, Move *move) {
    const Game *game = choice->game;
    *move = choice->moves->moves[0];
    Search search = {.choice = choice, .states = malloc(2 * game->state_size)};
    if (!search.states)
        return true;
    deal(&search);
    Best best = {0};
    for (int i = 0; i < choice->moves->count; i++) {
        Ply ply = {choice->seat, choice->moves->moves[i]};
        best_offer(&best, ply.move, game_standings(game, play(&search, 0, ply)).scores[ply.actor],
                   choice->random);
    }
    *move = best.move;
    free(search.states);
    return true;
}
