/* The explorer's key and counts, held against a slow and plain account of each position. */
#include "support/test.h"

#include "explorer/fingerprint.h"
#include "explorer/index.h"
#include "games/hive/generator.h"
#include "games/hive/hive.h"
#include "records/cursor.h"

enum { SYMMETRIES = 12, GAMES_MAX = 800, RANDOM_GAMES = 600 };

static Hex transform(Hex place, int symmetry) {
    if (symmetry >= HEX_SIDES)
        place = (Hex){place.r, place.q};
    for (int turn = 0; turn < symmetry % HEX_SIDES; turn++)
        place = (Hex){-place.r, place.q + place.r};
    return place;
}

/* A position as sorted numbers, one a piece, which are the least under any symmetry. */
typedef struct {
    uint32_t numbers[HIVE_PIECES];
} Form;

static int by_number(const void *a, const void *b) {
    return memcmp(a, b, sizeof(uint32_t));
}

static int resting_piece(const HiveState *state) {
    HiveMove moves[HIVE_MOVES_MAX];
    HiveMove free_moves[HIVE_MOVES_MAX];
    HivePosition rested = state->position;
    rested.last_moved = HIVE_NO_PIECE;
    if (hive_is_decided(&rested))
        return HIVE_NO_PIECE;
    int count = hive_legal_moves(&state->position, moves);
    bool same = count == hive_legal_moves(&rested, free_moves) &&
                (moves[0] == HIVE_PASS) == (free_moves[0] == HIVE_PASS);
    return same ? HIVE_NO_PIECE : state->position.last_moved;
}

static Form form_under(const HiveState *state, int symmetry, int resting) {
    const HivePosition *position = &state->position;
    Form form = {{0}};
    Hex corner = {INT32_MAX, INT32_MAX};
    for (Set pieces = position->on_board; pieces;) {
        Hex place = transform(state->places[set_take(&pieces)], symmetry);
        corner = (Hex){min_int(corner.q, place.q), min_int(corner.r, place.r)};
    }
    size_t count = 0;
    for (Set pieces = position->on_board; pieces;) {
        int piece = set_take(&pieces);
        Hex place = transform(state->places[piece], symmetry);
        int level = 1;
        for (int under = piece; (under = position->under[under]) != HIVE_NO_PIECE;)
            level++;
        form.numbers[count++] =
            (uint32_t)((place.q - corner.q) << 24 | (place.r - corner.r) << 16 | level << 8 |
                       (piece == resting) << 5 | hive_colour(piece) << 4 | (int)hive_kind(piece));
    }
    qsort(form.numbers, count, sizeof(uint32_t), by_number);
    form.numbers[HIVE_PIECES - 1] = state->type << 1 | (unsigned)hive_side_to_move(position);
    return form;
}

static int by_form(const void *a, const void *b) {
    return memcmp(a, b, sizeof(Form));
}

static Form form_of(const HiveState *state) {
    int resting = resting_piece(state);
    Form least = form_under(state, 0, resting);
    for (int symmetry = 1; symmetry < SYMMETRIES; symmetry++) {
        Form form = form_under(state, symmetry, resting);
        least = by_form(&form, &least) < 0 ? form : least;
    }
    return least;
}

typedef struct {
    Form form;
    uint64_t key;
} Visit;

typedef struct {
    Record record;
    Visit *visits; /* one more than its plies */
} Sample;

static Sample samples[GAMES_MAX];
static int sample_count;

static void add_sample(Record record) {
    require(sample_count < GAMES_MAX);
    Visit *visits = calloc((size_t)record.plies + 1, sizeof *visits);
    HiveState *state = record_first_state(&record, NULL);
    require(visits && state);
    for (int ply = 0, node = RECORD_ROOT; ply <= record.plies; ply++) {
        visits[ply] = (Visit){form_of(state), hive_game.position_key(state)};
        if ((node = record.nodes[node].next))
            hive_play(state, (HiveMove)record.nodes[node].ply.move);
    }
    free(state);
    samples[sample_count++] = (Sample){record, visits};
}

static void clear_samples(void) {
    while (sample_count) {
        record_destroy(&samples[--sample_count].record);
        free(samples[sample_count].visits);
    }
}

static void load_real_games(void) {
    Text table = read_shared(SHARED "hive/games/expected.tsv");
    char *at = table.chars;
    char *row[5];
    for (next_row(&at, row, 5); next_row(&at, row, 5);)
        if (!same_text(row[1], "refused"))
            add_sample(read_record(row[4]));
    assert_int_equal(sample_count, 702);
    text_destroy(&table);
}

/* With few pieces in play, games meet each other, and come back to where they were. */
static void play_random_games(void) {
    Random random = random_stream(17, 0);
    for (int game = 0; game < RANDOM_GAMES; game++) {
        Table table = start_table("hive", 2, game % 3 ? "type=Base+MLP repetition=off" : "");
        int plies = random_below(&random, 30);
        while (table.plies < plies && !table_is_over(&table)) {
            const HivePosition *position = &((const HiveState *)table.state)->position;
            int actor = hive_side_to_move(position);
            game_list_moves(table.game, table.state, actor, &listed);
            Move move = 0;
            for (int tries = 0; tries < 12; tries++) {
                move = listed.moves[random_below(&random, listed.count)];
                HiveKind kind = hive_kind(hive_move_piece((HiveMove)move));
                if (kind == HIVE_QUEEN || kind == HIVE_PILLBUG || kind == HIVE_BEETLE)
                    break;
            }
            require(table_play(&table, (Ply){actor, move}, NULL, NULL));
        }
        table.declared = table_is_over(&table) ? 0 : (Set)random_below(&random, WINNER_SETS);
        Record record = {0};
        require(record_follow_table(&record, &table, NULL));
        add_sample(record);
        table_destroy(&table);
    }
}

/* Plays each game again on a board that is turned or mirrored. */
static void check_symmetries(void) {
    for (const Sample *sample = samples; sample < samples + sample_count; sample++) {
        const Node *nodes = sample->record.nodes;
        for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
            HiveState *state = record_first_state(&sample->record, NULL);
            HiveState *image = record_first_state(&sample->record, NULL);
            require(state && image);
            for (int ply = 1, node = nodes[RECORD_ROOT].next; node; node = nodes[node].next) {
                HiveMove move = (HiveMove)nodes[node].ply.move;
                HiveMove turned = move;
                if (move != HIVE_PASS && ply > 1) {
                    Hex place = transform(hive_place_of(state, hive_move_cell(move)), symmetry);
                    turned = hive_move(hive_move_piece(move), hive_cell_at(image, place));
                }
                require(game_check(&hive_game, image, (Ply){nodes[node].ply.actor, turned}, NULL));
                hive_play(state, move);
                hive_play(image, turned);
                require(hive_game.position_key(image) == sample->visits[ply++].key);
            }
            free(state);
            free(image);
        }
    }
}

static int by_key(const void *one, const void *other) {
    const Visit *a = one;
    const Visit *b = other;
    return (a->key > b->key) - (a->key < b->key);
}

/* Two positions have the same key exactly when they have the same form. */
static void check_keys_against_forms(void) {
    size_t count = 0;
    for (int i = 0; i < sample_count; i++)
        count += (size_t)samples[i].record.plies + 1;
    Visit *all = calloc(count + 1, sizeof *all);
    require(all);
    for (int i = 0, at = 0; i < sample_count; i++)
        for (int ply = 0; ply <= samples[i].record.plies; ply++)
            all[at++] = samples[i].visits[ply];
    size_t repeats = 0;
    for (int pass = 0; pass < 2; pass++) {
        qsort(all, count, sizeof *all, pass ? by_key : by_form);
        for (size_t i = 1; i < count; i++) {
            require(!by_key(&all[i - 1], &all[i]) == !by_form(&all[i - 1], &all[i]));
            repeats += !by_key(&all[i - 1], &all[i]);
        }
    }
    assert_true(repeats > 2000 && repeats < count);
    free(all);
}

static bool is_odd(const void *context, int game) {
    (void)context;
    return game % 2;
}

static int first_visit(const Sample *sample, const Form *form) {
    for (int ply = 0; ply <= sample->record.plies; ply++)
        if (!by_form(&sample->visits[ply].form, form))
            return ply;
    return -1;
}

/* The games that came to a position, and if `next` is given, went on to that. */
static Results recount(const Form *form, const Form *next, int first, bool odd_only) {
    Results results = {0};
    for (int game = first; game < sample_count; game++) {
        const Sample *sample = &samples[game];
        int ply = odd_only && game % 2 == 0 ? -1 : first_visit(sample, form);
        if (ply < 0 ||
            (next && (ply == sample->record.plies || by_form(&sample->visits[ply + 1].form, next))))
            continue;
        results.games++;
        results.by_winners[standings_winners(&sample->record.standings)]++;
    }
    return results;
}

static void check_position(const PositionIndex *index, const HiveState *state, bool odd_only) {
    static Examples examples;
    static HiveState next;
    Tally tally;
    Form form = form_of(state);
    examples = (Examples){.wanted = 5};
    require(tally_init(&tally, &hive_game, state, NULL, 0, NULL));
    index_look_up(index, (GameFilter){odd_only ? is_odd : NULL, NULL}, &tally, &examples);
    Results expected = recount(&form, NULL, index->first, odd_only);
    assert_memory_equal(&tally.results, &expected, sizeof expected);

    int count;
    int went_on = 0;
    TallyRow *rows = tally_ranking(&tally, &count);
    for (int i = 0; i < count; i++) {
        require(game_check(&hive_game, state, rows[i].ply, NULL));
        next = *state;
        hive_play(&next, (HiveMove)rows[i].ply.move);
        Form after = form_of(&next);
        expected = recount(&form, &after, index->first, odd_only);
        assert_memory_equal(&rows[i].results, &expected, sizeof expected);
        require(!i || rows[i].results.games <= rows[i - 1].results.games);
        went_on += expected.games;
    }
    for (int game = sample_count - 1, shown = 0; game >= index->first; game--) {
        int ply = odd_only && game % 2 == 0 ? -1 : first_visit(&samples[game], &form);
        went_on -= ply >= 0 && ply < samples[game].record.plies;
        if (ply >= 0 && shown < examples.wanted) {
            require(shown < examples.count && examples.items[shown].game == game);
            assert_int_equal(examples.items[shown++].ply, ply);
        }
    }
    assert_int_equal(went_on, 0);
    free(rows);
    tally_destroy(&tally);
}

/* The trails go through their stored form. */
static void check_counts(void) {
    PositionIndex index = {0};
    Trail trail = {0};
    for (int game = 0; game < sample_count; game++) {
        Text text = {0};
        const Record *record = &samples[game].record;
        require(trail_of_record(&trail, record, NULL));
        trail_write(&trail, &text);
        require(trail_read(&trail, text.chars, NULL) &&
                index_add(&index, &trail, standings_winners(&record->standings), game / 7, NULL));
        text_destroy(&text);
    }
    for (int game = 0; game < sample_count; game += 37) {
        const Record *record = &samples[game].record;
        HiveState *state = record_first_state(record, NULL);
        if (game == 37 * 12)
            index_drop_oldest(&index);
        for (int ply = 0, node = RECORD_ROOT; ply <= record->plies; ply++) {
            if (ply < 6 || ply % 9 == 0 || ply == record->plies)
                check_position(&index, state, (game + ply) % 3 == 0);
            if ((node = record->nodes[node].next))
                hive_play(state, (HiveMove)record->nodes[node].ply.move);
        }
        free(state);
    }
    assert_int_equal(index.first, INDEX_BLOCK_GAMES);
    trail_destroy(&trail);
    index_destroy(&index);
}

static void check_samples(void) {
    check_symmetries();
    check_keys_against_forms();
    check_counts();
    clear_samples();
}

TEST(random_games) {
    play_random_games();
    check_samples();
}

TEST(real_games) {
    load_real_games();
    check_samples();
}

static uint64_t key_after(const char *options, const char *plies) {
    Table table = start_table("hive", 2, options);
    if (*plies)
        play(&table, plies);
    uint64_t key = table.game->position_key(table.state);
    table_destroy(&table);
    return key;
}

TEST(what_a_key_tells_apart) {
    /* The order of moves, and so which ant is the first, makes no difference. */
    assert_true(key_after("", "wS1;bS1 wS1-;wA1 \\wS1;bQ bS1-;wA2 -wS1") ==
                key_after("", "wS1;bS1 wS1-;wA1 -wS1;bQ bS1-;wA2 \\wS1"));
    assert_true(key_after("", "wS1") != key_after("type=Base+M", "wS1"));
    assert_true(key_after("position=base,Qq,w", "") != key_after("position=base,Qq,b", ""));
    assert_true(key_after("position=base,Qq1=B1=b,w", "") !=
                key_after("position=base,Qq1=b1=B,w", ""));
    /* The pillbug could throw the ant, were that not resting. Nothing could throw the other. */
    assert_true(key_after("position=aPQq,w", "") != key_after("position=a!PQq,w", ""));
    assert_true(key_after("position=PQqa,w", "") == key_after("position=PQqa!,w", ""));
}

static uint64_t fingerprint_of(const char *text) {
    Record record = read_record(text);
    uint64_t fingerprint = record_fingerprint(&record);
    record_destroy(&record);
    return fingerprint;
}

#define ANN_AND_BOB "[GameType \"Base\"]\n[White \"Ann\"]\n[Black \"Bob\"]\n"

TEST(what_a_fingerprint_tells_apart) {
    uint64_t plain = fingerprint_of(ANN_AND_BOB "\n1. wS1\n2. bS1 wS1-\n");
    assert_true(plain == fingerprint_of("[GameType \"base\"]\n[White \"ANN\"]\n[Black \"Bob\"]\n"
                                        "[Date \"????.??.??\"]\n\n1. wS1 {hm}\n2. bS1 wS1-\n"));
    const char *others[] = {
        ANN_AND_BOB "\n1. wS1\n2. bG1 wS1-\n",
        ANN_AND_BOB "[Date \"2024.01.02\"]\n\n1. wS1\n2. bS1 wS1-\n",
        ANN_AND_BOB "[Round \"2\"]\n\n1. wS1\n2. bS1 wS1-\n",
        ANN_AND_BOB "[Result \"1-0\"]\n\n1. wS1\n2. bS1 wS1-\n",
        "[GameType \"Base\"]\n[White \"Bob\"]\n[Black \"Ann\"]\n\n1. wS1\n2. bS1 wS1-\n",
    };
    for (int i = 0; i < COUNT_OF(others); i++)
        assert_true(plain != fingerprint_of(others[i]));
}

/* Servers and browsers have stored them. */
TEST(keys_and_fingerprints_never_change) {
    assert_int_equal(key_after("type=Base+MLP", "wL;bP wL-;wQ \\wL;bQ bP/;wQ \\bP"),
                     0x82531C7133A22420U);
    assert_int_equal(fingerprint_of(ANN_AND_BOB "\n1. wS1\n2. bS1 wS1-\n"), 0xAE68F5F5258103A3U);
}

TEST(a_damaged_trail_is_refused) {
    const char *texts[] = {"", "0123456789abcde", "0123456789abcdeg", "0123456789abcdef0"};
    Trail trail = {0};
    for (int i = 0; i < COUNT_OF(texts); i++)
        assert_false(trail_read(&trail, texts[i], NULL));
    trail_destroy(&trail);
}

RUN(CASE(random_games), CASE(real_games), CASE(what_a_key_tells_apart),
    CASE(what_a_fingerprint_tells_apart), CASE(keys_and_fingerprints_never_change),
    CASE(a_damaged_trail_is_refused))
