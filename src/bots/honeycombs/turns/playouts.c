/* Deals the unseen tiles, and plays an option out. Every seat in a playout sees only its own hand,
 * so no option gains by a plan that needs to know the deal. */
#include "bots/honeycombs/turns/search.h"

/* One in so many: a kept tile is one that its seat seemed to lack; or is what it hoped for. */
enum { BLUFF_ODDS = 16, HOPE_ODDS = 2 };

/* A seat lays its plain tiles first, above all while the bag is full. So in a few deals of so many,
 * a kept tile is one with a power, or one that at least fits more places than one with no bee. */
enum { EARLY_ODDS = 16, LATE_ODDS = 32, POWERED_DEALS = 2, PRIZED_DEALS = 7 };
enum { LATE_BAG = 20, PLAIN_REACH = HEX_SIDES };

/* A playout to the seat's next move finds nearly all that a longer one does, for a fifth of the
 * work. So that is as far as the first deals go. */
enum { SHORT_DEALS = 384, SHORT_MOVES = 2 };

TurnsDealer turns_dealer(const TurnsSearch *search) {
    TurnsDealer dealer = {0};
    for (Set unseen = search->root.unlaid & ~search->root.hands[search->seat]; unseen;)
        dealer.unseen[dealer.unseen_count++] = (uint8_t)set_take(&unseen);
    dealer.powered = dealer.prized = ~search->board.powered[POWER_NONE];
    for (int tile = 0; tile < HONEY_TILES; tile++)
        dealer.prized |= search->board.reach[tile] > PLAIN_REACH ? set_of(tile) : 0;
    return dealer;
}

/* The unseen tiles stand in a ring, and each deal starts one further round it. So every tile comes
 * to every place equally often, which is steadier than a new shuffle each time. */
static int ring_start(TurnsDealer *dealer, Random *random) {
    int start = dealer->deals++ % max_int(dealer->unseen_count, 1);
    for (int left = dealer->unseen_count; !start && left > 1; left--) {
        int other = random_below(random, left);
        uint8_t tile = dealer->unseen[other];
        dealer->unseen[other] = dealer->unseen[left - 1];
        dealer->unseen[left - 1] = tile;
    }
    return start;
}

static int ring_next(const TurnsDealer *dealer, int place) {
    return place + 1 < dealer->unseen_count ? place + 1 : 0;
}

/* Takes the next tile of the ring that is left and wanted; or if none is wanted, just the next. */
static int take_tile(const TurnsDealer *dealer, int *at, Set *left, Set wanted) {
    wanted = wanted & *left ? wanted & *left : *left;
    int place = *at;
    while (!set_has(wanted, dealer->unseen[place]))
        place = ring_next(dealer, place);
    *at = ring_next(dealer, *at);
    *left &= ~set_of(dealer->unseen[place]);
    return dealer->unseen[place];
}

/* What a seat's kept tile is, on this deal, of those that are left. */
static Set kept_tiles(const TurnsDealer *dealer, const TurnsSearch *search, int seat, bool first,
                      Set left) {
    Tells tells = search->root.tells[seat];
    if (first && tells.hopes & left && !random_below(search->random, HOPE_ODDS))
        return tells.hopes;
    Set likely = random_below(search->random, BLUFF_ODDS) ? left & ~tells.lacks : left;
    int roll =
        random_below(search->random, search->root.bag_count > LATE_BAG ? EARLY_ODDS : LATE_ODDS);
    Set favoured = roll < POWERED_DEALS  ? dealer->powered
                   : roll < PRIZED_DEALS ? dealer->prized
                                         : 0;
    return likely & favoured ? likely & favoured : likely;
}

TurnsDeal turns_next_deal(TurnsDealer *dealer, const TurnsSearch *search) {
    TurnsDeal deal = {search->root, .salts = {random_next(search->random)}};
    deal.moves =
        min_int(search->limits.depth, dealer->deals < SHORT_DEALS ? SHORT_MOVES : HONEY_TILES);
    TurnsPosition *position = &deal.position;
    Set left = position->unlaid & ~position->hands[search->seat];
    int at = ring_start(dealer, search->random);
    for (int seat = 0; seat < position->seats; seat++) {
        for (int i = 0; seat != search->seat && i < position->hand_counts[seat]; i++) {
            Set wanted = i < BOARD_HAND - 1 ? kept_tiles(dealer, search, seat, !i, left) : left;
            position->hands[seat] |= set_of(take_tile(dealer, &at, &left, wanted));
        }
    }
    for (int i = position->bag_count; i--;)
        deal.bag[i] = (uint8_t)take_tile(dealer, &at, &left, left);
    /* A seat is asked for its own turn only when no one has taken it. */
    if (search->seat == position->on_turn)
        position->declined = set_below(position->seats);
    return deal;
}

static void play(TurnsDeal *deal, Board *board, int seat, Option option) {
    if (option.waits)
        turns_wait(&deal->position, seat);
    else if (turns_play(&deal->position, board, seat, option.lay))
        deal->position.hands[seat] |= set_of(deal->bag[deal->position.bag_count]);
}

int turns_play_out(TurnsSearch *search, TurnsDeal *deal, Option option) {
    TurnsPosition *position = &deal->position;
    Board *board = &search->board;
    int laid = board->count;
    int horizon = search->root.bag_count - (deal->moves - 1) * position->seats;
    int seat = search->seat;
    int promise = 0;
    for (play(deal, board, seat, option); !turns_is_over(position);) {
        seat = turns_next_to_ask(position, board);
        Random salt = random_stream(deal->salts.state, (uint64_t)board->count);
        option = turns_quick_choice(&search->judge, position, seat, salt.state);
        /* Near the end, it costs little to play on to the true result. */
        if (seat == search->seat && position->bag_count <= horizon && horizon >= 2) {
            promise = option.worth;
            break;
        }
        play(deal, board, seat, option);
    }
    while (board->count > laid)
        board_lift(board);
    return promise;
}
