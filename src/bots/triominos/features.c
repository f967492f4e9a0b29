#include "bots/triominos/features.h"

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
    int stuck_draws; /* how many tiles a seat that cannot lay may expect to draw, in ONEs */
    int lucky_draw;  /* the chance that the last of them earns a bonus */
    int16_t *next;
} Scene;

static void put(Scene *scene, int value) {
    *scene->next++ = (int16_t)value;
}

static void put_flag(Scene *scene, bool flag) {
    put(scene, flag * ONE);
}

static int rival_seat(const TriRound *round, int seat, int rival) {
    int ahead = rival == 1 ? round->seats - 1 : 1 + rival / 2;
    return (seat + ahead) % round->seats;
}

static TriRival size_up(const TriRound *round, int seat, Set unseen) {
    const TriBatches *batches = &round->clues[seat].likely;
    TriRival rival = {.seat = seat, .batches = batches->count};
    double deals = 1;
    for (int i = 0, older = 0; i < rival.batches; older += rival.sizes[i++]) {
        rival.allowed[i] = unseen & ~batches->lacks[i];
        rival.sizes[i] = batches->sizes[i];
        /* Clues that cannot all be true are let go. */
        if (set_size(rival.allowed[i]) < older + rival.sizes[i])
            rival.allowed[i] = unseen;
        rival.choices[i] = set_size(rival.allowed[i]) - older;
        for (int tile = 0; tile < rival.sizes[i]; tile++)
            deals *= rival.choices[i] - tile;
    }
    rival.per_deal = 1 / deals;
    for (int i = rival.batches - 1, missing = ONE; i >= 0; i--) {
        missing -= missing * rival.sizes[i] / max_int(rival.choices[i], 1);
        rival.holding[i] = ONE - missing;
    }
    return rival;
}

void tri_outlook(const TriRound *round, TriOutlook *outlook) {
    const TriTiles *tiles = round->layout.tiles;
    Set hand = round->hands[round->on_turn];
    outlook->unseen = round->layout.unlaid & ~hand;
    int sum = 0;
    for (Set rest = outlook->unseen; rest;)
        sum += tiles->sums[set_take(&rest)];
    outlook->unseen_mean = sum * ONE / max_int(set_size(outlook->unseen), 1);
    for (Set rest = hand; rest;) {
        int tile = set_take(&rest);
        outlook->openers[tile] = (uint8_t)set_size(tiles->partners[tile] & outlook->unseen);
        outlook->partners[tile] = (uint8_t)set_size(tiles->partners[tile] & hand);
    }
    for (int i = 0; i < round->seats - 1; i++)
        outlook->rivals[i] = size_up(round, rival_seat(round, round->on_turn, i), outlook->unseen);
}

static int chance_of_tile(const TriRival *rival, int tile) {
    for (int i = 0; i < rival->batches; i++)
        if (set_has(rival->allowed[i], tile))
            return rival->holding[i];
    return 0;
}

static int expected_tiles(const TriRival *rival, Set tiles) {
    int expected = 0;
    while (tiles)
        expected += chance_of_tile(rival, set_take(&tiles));
    return expected;
}

static int chance_of_none(const TriRival *rival, Set tiles) {
    double chance = rival->per_deal * ONE;
    for (int i = 0; i < rival->batches; i++) {
        int others = rival->choices[i] - set_size(rival->allowed[i] & tiles);
        if (others < rival->sizes[i])
            return 0;
        for (int tile = 0; tile < rival->sizes[i]; tile++)
            chance *= others - tile;
    }
    return (int)chance;
}

/* Quicker than set_size for the sets here that are mostly empty. */
static int few(Set set) {
    int count = 0;
    for (; set; set &= set - 1)
        count++;
    return count;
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
    int stuck = chance_of_none(rival, scene->frontier->fitting);
    put_standing(scene, rival->seat, 0);
    put_count(scene, count);
    put(scene, clamp_int(count - scene->count, -3, 2) * ONE / 2);
    put_flag(scene, count > scene->count);
    put(scene, stuck);
    put(scene, stuck * scene->stuck_draws / (4 * ONE));
    put(scene, stuck * scene->lucky_draw * 2 / ONE);
    put(scene, expected_tiles(rival, scoring & ~prepared) * 2);
    put(scene, expected_tiles(rival, prepared) * 2);
    put(scene, few(prepared) * ONE / 2);
}

static void put_table(Scene *scene, TriOption option) {
    const TriRound *round = scene->round;
    Set unseen = scene->outlook->unseen;
    int hidden = set_size(unseen);
    int fitting = set_size(scene->frontier->fitting & unseen);
    int scoring = few(scene->frontier->scoring & unseen);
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
    put(scene, few(scene->hand & tiles->triples) * ONE / 2);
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
            max_int(prospects->best_setup, chance_of_none(scene->outlook->rivals, spoilers));
    }
}

static void weigh_unseen_lays(const Scene *scene, const TriGap *gap, Prospects *prospects) {
    const TriRival *next = scene->outlook->rivals;
    for (Set unseen = gap->fits & scene->outlook->unseen; unseen;) {
        int tile = set_take(&unseen);
        int chance = chance_of_tile(next, tile);
        Set locked = locked_for(scene->round->layout.tiles, gap, tile);
        prospects->gifts += locked & scene->hand ? chance : 0;
        prospects->threats += chance * expected_tiles(next, locked & scene->outlook->unseen);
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
    int bonuses = few(secured);
    int setups = few(prospects.set_up & ~secured);
    put(scene, bonuses * ONE);
    put_flag(scene, bonuses);
    put(scene, min_int(prospects.points, 400) * ONE / 64);
    put(scene, prospects.gaps * ONE / 6);
    put(scene, 2 * ONE / (prospects.gaps + 1));
    put(scene, few(prospects.reserved) * ONE / 2);
    put_flag(scene, prospects.reserved == scene->hand);
    put_flag(scene, !prospects.harmless);
    put(scene, set_size(prospects.harmless) * ONE / 4);
    put(scene, min_int(setups, 12) * ONE / 2);
    put_flag(scene, setups);
    put(scene, few(prospects.setting & ~secured) * ONE / 2);
    put(scene, prospects.best_setup * 2);
    put(scene, set_size(prospects.spoilers) * ONE / 8);
    put(scene, prospects.gaps > 2 ? ONE : chance_of_none(next, prospects.contested));
    put(scene, min_int(prospects.gifts, 8 * ONE));
    put(scene, min_int(prospects.threats * 2 / ONE, 8 * ONE));
    put(scene, 2 * ONE - 2 * ONE * ONE / (ONE + prospects.threats * 2 / ONE));
    put(scene, min_int(prospects.chances, 64) * ONE / 8);
    put(scene, few(scene->hand & ~scene->frontier->fitting & prospects.set_up) * ONE / 2);
}

void tri_features_after(TriRound *round, const TriOutlook *outlook, TriOption option,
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
    *features = (TriFeatures){0};
    put_game(&scene);
    put_standing(&scene, seat, tri_round_points(round, option));
    put_table(&scene, option);
    put_hand(&scene, option);
    put_prospects(&scene);
    for (int i = 0; i < round->seats - 1; i++)
        put_rival(&scene, &outlook->rivals[i]);
}

void tri_features_between(const TriRound *round, int seat, TriFeatures *features) {
    Scene scene = {.round = round, .next = features->at};
    *features = (TriFeatures){0};
    put_game(&scene);
    put_standing(&scene, seat, 0);
    for (int i = 0; i < round->seats - 1; i++) {
        scene.next = &features->at[RIVALS_START + i * SEAT_FEATURES];
        put_standing(&scene, rival_seat(round, seat, i), 0);
    }
}
