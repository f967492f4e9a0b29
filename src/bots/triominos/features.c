#include "bots/triominos/features.h"

#include "bots/triominos/chains.h"
#include "core/processor.h"

/* The weights are fitted to this order: after any change here, train them again. */
enum {
    GAME_FEATURES = 3,
    STANDING_FEATURES = 4,
    RIVAL_FEATURES = 12,
    SEAT_FEATURES = STANDING_FEATURES + RIVAL_FEATURES,
    RIVALS_START = TRI_DUEL_FEATURES - SEAT_FEATURES
};

enum { ONE = TRI_ONE };

/* A position after a move, and where its next feature goes. */
typedef struct {
    const TriRound *round;
    const TriOutlook *outlook;
    const TriFrontier *frontier;
    Set hand;
    int count;
    Set fitting_twice; /* the tiles that fit two gaps or more */
    int stuck_draws;   /* how many tiles a seat that cannot lay may expect to draw, in ONEs */
    int lucky_draw;    /* the chance that the last of them earns a bonus */
    int16_t *next;
} Scene;

static void put(Scene *scene, int value) {
    *scene->next++ = (int16_t)value;
}

static void put_flag(Scene *scene, bool flag) {
    put(scene, flag * ONE);
}

static void put_game(Scene *scene) {
    put_flag(scene, true);
    put_flag(scene, scene->round->layout.european);
    put_flag(scene, scene->round->seats == SEATS_MAX);
}

static void put_standing(Scene *scene, int seat, int gain) {
    int need = clamp_int(scene->round->target - scene->round->scores[seat] - gain, -400, 900);
    bool reached = need <= 0 || set_has(scene->round->reached, seat);
    put(scene, (250 - need) * 2);
    put(scene, reached ? ONE : max_int(0, ONE - need * 3 / 2));
    put(scene, reached ? ONE : max_int(0, ONE - need * 4));
    put_flag(scene, reached);
}

/* The race to go out is decided by the last few tiles. */
static void put_count(Scene *scene, int count) {
    put(scene, count * ONE / 8);
    put(scene, 2 * ONE / (count + 1));
    put_flag(scene, count == 1);
    put_flag(scene, count == 2);
}

static void put_rival(Scene *scene, const TriRival *rival) {
    int count = scene->round->counts[rival->seat];
    Set scoring = scene->frontier->scoring & scene->outlook->unseen;
    Set prepared = scoring & scene->round->clues[rival->seat].prepared;
    int stuck = tri_chance_of_none(rival, scene->frontier->fitting);
    put_standing(scene, rival->seat, 0);
    put_count(scene, count);
    put(scene, clamp_int(count - scene->count, -3, 2) * ONE / 2);
    put_flag(scene, count > scene->count);
    put(scene, stuck);
    put(scene, stuck * scene->stuck_draws / (4 * ONE));
    put(scene, stuck * scene->lucky_draw * 2 / ONE);
    put(scene, tri_rival_holds(rival, scoring & ~prepared) * 2);
    put(scene, tri_rival_holds(rival, prepared) * 2);
    put(scene, set_size(prepared) * ONE / 2);
}

static void put_table(Scene *scene, TriOption option) {
    const TriRound *round = scene->round;
    Set unseen = scene->outlook->unseen;
    int hidden = set_size(unseen);
    int fitting = set_size(scene->frontier->fitting & unseen);
    int scoring = set_size(scene->frontier->scoring & unseen);
    int most_draws = min_int(round->well_count, round->layout.european ? 3 : TRI_TILES);
    scene->stuck_draws = min_int((round->well_count + 1) * ONE / (fitting + 1), most_draws * ONE);
    scene->lucky_draw = most_draws && scoring ? scoring * ONE / fitting : 0;
    put_flag(scene, true);
    put_flag(scene, option.action == TRI_DRAW);
    put(scene, option.action == TRI_DRAW ? round->draws * ONE / 2 : 0);
    put(scene, round->well_count * ONE / 32);
    put_flag(scene, !round->well_count);
    put(scene, scene->frontier->count * ONE / 12);
    put(scene, fitting * 2 * ONE / (hidden + 1));
    put_flag(scene, !fitting);
    put(scene, scene->stuck_draws / 4);
    put(scene, scoring * ONE / 2);
    put(scene, (scene->outlook->unseen_mean - 15 * ONE / 2) / 2);
}

/* How well the tiles hang together, and how hard those that fit nowhere will be to place. */
static void put_hand(Scene *scene, TriOption option) {
    static const uint8_t hardness[] = {255, 128, 85, 64, 51, 43, 37, 32, 28, 26, 23, 21, 20};
    const TriTiles *tiles = scene->round->layout.tiles;
    Set fitting = scene->hand & scene->frontier->fitting;
    Set following = 0;
    int sum = 0, openers = 0, links = 0, hard = 0, hardest = 0;
    for (Set rest = scene->hand; rest;) {
        int tile = set_take(&rest);
        bool fits = set_has(fitting, tile);
        int ways = min_int(scene->outlook->openers[tile], COUNT_OF(hardness) - 1);
        sum += tiles->sums[tile];
        openers += scene->outlook->openers[tile];
        links += scene->outlook->partners[tile];
        following |= fits ? tiles->partners[tile] : 0;
        hard += fits ? 0 : hardness[ways];
        hardest = max_int(hardest, fits ? 0 : hardness[ways]);
    }
    links -= option.action == TRI_LAY ? scene->outlook->partners[option.tile] : 0;
    Set stranded = scene->hand & ~fitting & ~following;
    int fits = set_size(fitting);
    put_count(scene, scene->count);
    put(scene, sum * ONE / 64);
    put(scene, openers * ONE / 64);
    put(scene, links * ONE / 24);
    put(scene, set_size(scene->hand & tiles->triples) * ONE / 2);
    put(scene, set_size(scene->hand & tiles->doubles) * ONE / 4);
    put(scene, fits * ONE / 4);
    put(scene, 2 * ONE / (fits + 1));
    put_flag(scene, !fits);
    put(scene, fits ? 0 : scene->stuck_draws / 4);
    put_flag(scene, fits == scene->count);
    put(scene, set_size(stranded) * ONE / 3);
    put_flag(scene, !stranded);
    put(scene, hard);
    put(scene, hardest * 2);
}

/* The bonuses that are one and two lays away. */
typedef struct {
    int points;     /* of the bonuses that the seat can take now */
    int gaps;       /* that the seat can fill */
    Set contested;  /* the tiles that fit those gaps */
    Set reserved;   /* its tiles that fit a gap which no other seat can fill */
    Set harmless;   /* its tiles that can be laid without locking a gap for an unseen tile */
    Set setting;    /* its tiles that would lock a gap for another of its own */
    Set set_up;     /* those others */
    Set spoilers;   /* the unseen tiles that could take such a place first */
    int best_setup; /* the best chance that the next seat cannot */
    int gifts;      /* how likely the next seat is to lock a gap for one of its tiles */
    int threats;    /* or for one of its own */
    int chances;    /* the ways in which one unseen tile could lock a gap for another */
} Prospects;

/* The other tiles for which a lay would lock a gap. */
static Set locked_for(const TriTiles *tiles, const TriGap *gap, int tile) {
    int number = tri_third_number(tiles, tile, gap->edge);
    Set locked = 0;
    for (int i = 0; i < TRI_MATES; i++)
        locked |= set_of(tiles->completing[gap->mates[i]][number]);
    return locked & ~set_of(tile);
}

static void weigh_own_lays(const Scene *scene, const TriGap *gap, Prospects *prospects) {
    const TriTiles *tiles = scene->round->layout.tiles;
    for (Set own = gap->fits & scene->hand; own;) {
        int tile = set_take(&own);
        Set locked = locked_for(tiles, gap, tile);
        prospects->harmless |= locked & scene->outlook->unseen ? 0 : set_of(tile);
        if (!(locked & scene->hand))
            continue;
        Set spoilers = (gap->fits | tiles->with_edge[gap->mates[0]]) & scene->outlook->unseen;
        prospects->setting |= set_of(tile);
        prospects->set_up |= locked & scene->hand;
        prospects->spoilers |= spoilers;
        prospects->best_setup =
            max_int(prospects->best_setup, tri_chance_of_none(scene->outlook->rivals, spoilers));
    }
}

static void weigh_unseen_lays(const Scene *scene, const TriGap *gap, Prospects *prospects) {
    for (Set unseen = gap->fits & scene->outlook->unseen; unseen;) {
        int tile = set_take(&unseen);
        int chance = scene->outlook->holding[tile];
        Set locked = locked_for(scene->round->layout.tiles, gap, tile);
        prospects->gifts += locked & scene->hand ? chance : 0;
        prospects->threats +=
            chance * tri_next_holds(scene->outlook, locked & scene->outlook->unseen);
        prospects->chances += (locked & scene->outlook->unseen) != 0;
    }
}

static Prospects find_prospects(const Scene *scene) {
    Prospects prospects = {0};
    for (int i = 0; i < scene->frontier->count; i++) {
        const TriGap *gap = &scene->frontier->gaps[i];
        Set own = gap->fits & scene->hand;
        prospects.gaps += own != 0;
        prospects.points += own ? gap->bonus : 0;
        prospects.contested |= own ? gap->fits : 0;
        prospects.reserved |= own == gap->fits ? own : 0;
        if (gap->mates[0] == TRI_NO_EDGE) {
            prospects.harmless |= own;
        } else {
            weigh_own_lays(scene, gap, &prospects);
            weigh_unseen_lays(scene, gap, &prospects);
        }
    }
    return prospects;
}

static void put_prospects(Scene *scene) {
    const TriRival *next = scene->outlook->rivals;
    Prospects prospects = find_prospects(scene);
    Set secured = scene->hand & scene->frontier->scoring;
    int bonuses = set_size(secured);
    int setups = set_size(prospects.set_up & ~secured);
    put(scene, bonuses * ONE);
    put_flag(scene, bonuses);
    put(scene, min_int(prospects.points, 400) * ONE / 64);
    put(scene, prospects.gaps * ONE / 6);
    put(scene, 2 * ONE / (prospects.gaps + 1));
    put(scene, set_size(prospects.reserved) * ONE / 2);
    put_flag(scene, prospects.reserved == scene->hand);
    put_flag(scene, !prospects.harmless);
    put(scene, set_size(prospects.harmless) * ONE / 4);
    put(scene, min_int(setups, 12) * ONE / 2);
    put_flag(scene, setups);
    put(scene, set_size(prospects.setting & ~secured) * ONE / 2);
    put(scene, prospects.best_setup * 2);
    put(scene, set_size(prospects.spoilers) * ONE / 8);
    put(scene, prospects.gaps > 2 ? ONE : tri_chance_of_none(next, prospects.contested));
    put(scene, min_int(prospects.gifts, 8 * ONE));
    put(scene, min_int(prospects.threats * 2 / ONE, 8 * ONE));
    put(scene, 2 * ONE - 2 * ONE * ONE / (ONE + prospects.threats * 2 / ONE));
    put(scene, min_int(prospects.chances, 64) * ONE / 8);
    put(scene, set_size(scene->hand & ~scene->frontier->fitting & prospects.set_up) * ONE / 2);
}

/* The tiles that a lay would let in beside it. */
static Set opened_by(const TriTiles *tiles, const TriGap *gap, int tile) {
    return gap->locked ? 0 : tiles->opening[gap->edge][tri_third_number(tiles, tile, gap->edge)];
}

/* The tiles that still fit once a gap is filled. */
static Set kept_after(const Scene *scene, const TriGap *gap) {
    return scene->fitting_twice | (scene->frontier->fitting & ~gap->fits);
}

/* What the next lay of an unseen tile leaves the seat, summed over such lays by their weights. */
typedef struct {
    int weight;
    int points; /* the tile's own */
    int stuck;  /* the seat then has nothing to lay */
    int narrow; /* or at most one tile */
    int freed;  /* its tiles that then fit for the first time */
    int all_fit;
    int opened; /* the unseen tiles that then fit for the first time */
} Replies;

/* `drawn` is the chance that the next seat must draw, and so comes by a given tile that fits. */
static void weigh_replies(const Scene *scene, const TriGap *gap, int drawn, Replies *replies) {
    const TriTiles *tiles = scene->round->layout.tiles;
    Set kept = kept_after(scene, gap);
    Set waiting = ~scene->frontier->fitting;
    for (Set unseen = gap->fits & scene->outlook->unseen; unseen;) {
        int tile = set_take(&unseen);
        int weight = scene->outlook->holding[tile] + drawn;
        Set opened = opened_by(tiles, gap, tile);
        Set own = (kept | opened) & scene->hand;
        replies->weight += weight;
        replies->points += weight * tiles->sums[tile];
        replies->stuck += own ? 0 : weight;
        replies->narrow += own & (own - 1) ? 0 : weight;
        replies->freed += weight * set_size(own & waiting);
        replies->all_fit += own == scene->hand ? weight : 0;
        replies->opened += weight * set_size(opened & waiting & scene->outlook->unseen);
    }
}

static void put_replies(Scene *scene) {
    const TriOutlook *outlook = scene->outlook;
    Set fitting = scene->frontier->fitting & outlook->unseen;
    int stuck = tri_chance_of_none(outlook->rivals, fitting);
    int drawn = 1 + stuck / max_int(set_size(fitting), 1);
    Replies replies = {0};
    for (int i = 0; i < scene->frontier->count; i++)
        weigh_replies(scene, &scene->frontier->gaps[i], drawn, &replies);
    int share = ONE * ONE * 4 / max_int(replies.weight, 4);
    int own_stuck = replies.stuck * share / (4 * ONE);
    put(scene, replies.points * share / (32 * ONE));
    put(scene, own_stuck);
    put(scene, own_stuck * scene->stuck_draws / (2 * ONE));
    put(scene, replies.narrow * share / (4 * ONE));
    put(scene, replies.freed * share / (4 * ONE));
    put(scene, replies.all_fit * share / (4 * ONE));
    put(scene, replies.opened * share / (16 * ONE));
    put(scene, 2 * (ONE - stuck) / scene->round->counts[outlook->rivals->seat]);
    put(scene, 2 * (ONE - own_stuck) / scene->count);
    put(scene, own_stuck * scene->lucky_draw * 2 / ONE);
}

/* The best that the seat's own next lay could do on this table, by each of four measures. */
static void put_sequels(Scene *scene) {
    enum { MANY = 24 };
    const TriTiles *tiles = scene->round->layout.tiles;
    const TriOutlook *outlook = scene->outlook;
    int points = 0, least_fed = MANY, least_open = MANY, most_own = 0;
    for (int i = 0; i < scene->frontier->count; i++) {
        const TriGap *gap = &scene->frontier->gaps[i];
        for (Set own = gap->fits & scene->hand; own;) {
            int tile = set_take(&own);
            Set fitting = (kept_after(scene, gap) | opened_by(tiles, gap, tile)) & ~set_of(tile);
            points = max_int(points, tiles->sums[tile]);
            least_fed = min_int(least_fed, set_size(fitting & outlook->rivals->allowed[0]));
            least_open = min_int(least_open, set_size(fitting & outlook->unseen));
            most_own = max_int(most_own, set_size(fitting & scene->hand));
        }
    }
    put(scene, points * ONE / 8);
    put(scene, 4 * ONE / (least_fed + 2));
    put(scene, 8 * ONE / (least_open + 2));
    put(scene, most_own * ONE / 4);
    put_flag(scene, !most_own);
    put(scene, set_size(scene->fitting_twice & scene->hand) * ONE / 3);
}

/* What the next seat can lay, and how much the seat's own tiles would add to that. */
static void put_next_hand(Scene *scene) {
    const TriOutlook *outlook = scene->outlook;
    const TriClues *clues = &scene->round->clues[outlook->rivals->seat];
    int feeding = 0;
    for (Set rest = scene->hand; rest;)
        feeding += outlook->feeding[set_take(&rest)];
    int held = tri_next_holds(outlook, scene->frontier->fitting & outlook->unseen);
    Set scoring = scene->frontier->scoring & outlook->unseen & ~clues->sure.lacks[0];
    put(scene, feeding / 16);
    put(scene, held / 2);
    put(scene, 2 * ONE * ONE / (ONE + held));
    put(scene, outlook->next_sum / 64);
    put(scene, set_size(scoring) * ONE / 2);
}

static void put_chains(Scene *scene) {
    /* A large hand has too many chains to follow far. */
    int longest = TRI_CHAIN_MAX - (scene->count > 9);
    TriChains chains = tri_find_chains(&scene->round->layout, scene->frontier, scene->hand, longest,
                                       scene->outlook->safety);
    Set closers = chains.closers[0], reached = chains.reached[0];
    for (int place = 1; place < TRI_CHAIN_MAX; place++) {
        Set fresh = chains.closers[place] & ~closers;
        put(scene, min_int(set_size(fresh), 8) * ONE / 2);
        put(scene, fresh ? chains.safest[place] * 2 : 0);
        put(scene, set_size(chains.reached[place] & ~reached) * ONE / 3);
        put_flag(scene, chains.reached[place]);
        closers |= fresh;
        reached |= chains.reached[place];
    }
    put(scene, min_int(chains.bonuses, 8 * ONE));
    put(scene, chains.richest);
    put(scene, set_size(scene->hand & ~reached) * ONE / 3);
    put_flag(scene, reached == scene->hand);
    put_flag(scene, scene->count <= TRI_CHAIN_MAX && chains.reached[scene->count - 1]);
}

/* The bonuses that the table's shape puts three lays away, whoever has the tiles. */
static void put_routes(Scene *scene) {
    const TriOutlook *outlook = scene->outlook;
    int theirs = 0, own = 0;
    for (int i = 0; i < scene->frontier->count; i++) {
        const TriGap *gap = &scene->frontier->gaps[i];
        int routes = tri_count_routes(&scene->round->layout, gap);
        theirs += routes ? routes * tri_next_holds(outlook, gap->fits & outlook->unseen) : 0;
        own += gap->fits & scene->hand ? routes : 0;
    }
    put(scene, theirs / 4);
    put(scene, own * ONE / 4);
}

static Set fitting_twice(const TriFrontier *frontier) {
    Set once = 0, twice = 0;
    for (int i = 0; i < frontier->count; i++) {
        twice |= once & frontier->gaps[i].fits;
        once |= frontier->gaps[i].fits;
    }
    return twice;
}

static void describe(TriRound *round, const TriOutlook *outlook, TriOption option,
                     TriFeatures *features) {
    int seat = round->on_turn;
    TriFrontier after;
    Scene scene = {round,
                   outlook,
                   &round->layout.frontier,
                   round->hands[seat],
                   round->counts[seat],
                   .next = features->at};
    if (option.action == TRI_LAY) {
        tri_layout_preview(&round->layout, option.gap, option.tile, &after);
        scene.frontier = &after;
        scene.hand &= ~set_of(option.tile);
        scene.count--;
    }
    scene.fitting_twice = fitting_twice(scene.frontier);
    *features = (TriFeatures){0};
    put_game(&scene);
    put_standing(&scene, seat, tri_round_points(round, option));
    put_table(&scene, option);
    put_hand(&scene, option);
    put_prospects(&scene);
    put_replies(&scene);
    put_sequels(&scene);
    put_next_hand(&scene);
    put_chains(&scene);
    put_routes(&scene);
    for (int i = 0; i < round->seats - 1; i++)
        put_rival(&scene, &outlook->rivals[i]);
    if (option.action == TRI_LAY)
        tri_layout_withdraw(&round->layout, option.gap);
}

FOR_AVX2 static void describe_with_avx2(TriRound *round, const TriOutlook *outlook,
                                        TriOption option, TriFeatures *features) {
    describe(round, outlook, option, features);
}

void tri_features_after(TriRound *round, const TriOutlook *outlook, TriOption option,
                        TriFeatures *features) {
    (processor_has_avx2() ? describe_with_avx2 : describe)(round, outlook, option, features);
}

void tri_features_between(const TriRound *round, int seat, TriFeatures *features) {
    Scene scene = {.round = round, .next = features->at};
    *features = (TriFeatures){0};
    put_game(&scene);
    put_standing(&scene, seat, 0);
    for (int i = 0; i < round->seats - 1; i++) {
        scene.next = &features->at[RIVALS_START + i * SEAT_FEATURES];
        put_standing(&scene, tri_rival_seat(round, seat, i), 0);
    }
}
