#include "puzzles/miner.h"

#include "games/hive/gamestring.h"
#include "games/hive/notation.h"
#include "puzzles/difficulty.h"
#include "puzzles/line.h"
#include "puzzles/themes.h"

#include <stdlib.h>
#include <string.h>

enum {
    TABLE_MEGABYTES = 4,
    SHORT_PLIES = 3, /* wins this fast are looked for everywhere, as their proofs are cheap */
    GLANCE_NODES = 128,
    PROMISING = 3 * HIVE_LOGIT,
    LOOK_NODES = 6000,
    PLIES_APART = 12 /* a side's puzzles that are closer than this are of the same attack */
};

typedef struct {
    Mining *mining;
    HiveEngine *engine;
    HiveState state;
    WinningLine line;
    Text moves, game;
    int last_repeat;   /* the ply count when a position last came again */
    int resumes_at[2]; /* by side */
    HiveMove last_keys[2];
    char memory[HIVE_ENGINE_SIZE(TABLE_MEGABYTES, 1)];
} Miner;

static void forget(Miner *miner) {
    memset(miner->memory, 0, sizeof miner->memory);
    miner->engine = hive_engine_init(miner->memory, TABLE_MEGABYTES, 1, hive_network());
}

static HiveProof prove(Miner *miner, HiveClaim claim) {
    HiveProof proof = hive_prove(miner->engine, &miner->state, claim,
                                 &(HiveLimits){.nodes = miner->mining->nodes});
    miner->mining->unproved += !proof.finished;
    return proof;
}

static bool is_disproved(HiveProof proof) {
    return proof.finished && !proof.holds;
}

/* The pruned search may miss a win, but it spares nearly every position a long proof. It gives the
 * most plies that are worth one. */
static int plies_worth_proving(Miner *miner, HiveMove *likely) {
    HiveLimits limits = {.nodes = GLANCE_NODES, .any_win = true};
    HiveResult result = hive_search(miner->engine, &miner->state, &limits);
    limits.nodes = LOOK_NODES;
    if (result.lines[0].score >= PROMISING)
        result = hive_search(miner->engine, &miner->state, &limits);
    *likely = result.lines[0].moves[0];
    int plies = HIVE_WIN - result.lines[0].score;
    return plies <= PUZZLE_PLIES_MAX ? max_int(plies, SHORT_PLIES) : SHORT_PLIES;
}

/* The plies of the fastest win, if one move alone has it; else 0. A win in an even number, where
 * the loser must surround their own queen, is no puzzle, and spoils any that is longer. */
static int find_sole_win(Miner *miner, HiveMove *key) {
    int side = hive_side_to_move(&miner->state.position);
    int most = plies_worth_proving(miner, key);
    for (int plies = 1; plies <= most; plies += 2) {
        HiveProof proof = prove(miner, (HiveClaim){side, plies, *key, false});
        if (is_disproved(proof))
            continue;
        *key = proof.move;
        bool sole =
            proof.finished && *key != HIVE_PASS &&
            is_disproved(prove(miner, (HiveClaim){side, plies, *key, true})) &&
            (plies == 1 || is_disproved(prove(miner, (HiveClaim){side, plies - 1, *key, false})));
        return sole ? plies : 0;
    }
    return 0;
}

static void publish(Miner *miner, const WinningLine *line) {
    const HiveState *state = &miner->state;
    text_clear(&miner->game);
    hive_format_header(state->type, 0, state->position.plies, &miner->game);
    text_add(&miner->game, text_string(&miner->moves));
    Puzzle puzzle = {.length = (line->count + 1) / 2,
                     .themes = themes_of(state->position, line->moves, line->count),
                     .game = text_string(&miner->game)};
    memcpy(puzzle.solution, line->text, sizeof puzzle.solution);
    puzzle_name(&puzzle);
    forget(miner);
    puzzle.difficulty = difficulty_of(miner->engine, state, line->moves[0], puzzle.length);
    if (!miner->moves.failed && !miner->game.failed)
        miner->mining->on_puzzle(miner->mining->context, &puzzle);
}

static void examine(Miner *miner) {
    int side = hive_side_to_move(&miner->state.position);
    HiveMove key;
    int plies = find_sole_win(miner, &key);
    if (!plies || key == miner->last_keys[side])
        return;
    winning_line_start(&miner->line, &miner->state, key);
    miner->line.left = plies - 1;
    winning_line_finish(&miner->line, miner->engine, &(HiveLimits){0});
    miner->resumes_at[side] = miner->state.position.plies + PLIES_APART;
    miner->last_keys[side] = key;
    publish(miner, &miner->line);
}

/* A position that has come twice could save the loser by coming again, which the board does not
 * show. Without one, repetition cannot matter, since a fastest win never returns on itself. */
static bool is_worth_examining(const Miner *miner) {
    const HivePosition *position = &miner->state.position;
    int side = hive_side_to_move(position);
    return position->plies >= miner->resumes_at[side] && !hive_is_decided(position) &&
           hive_is_placed(position, hive_piece(!side, HIVE_QUEEN)) &&
           miner->last_repeat <= miner->state.last_entry;
}

/* The game is played without draws by repetition. False once it has had one, as no puzzle's game
 * could be replayed past it. */
static bool advance(Miner *miner, const Node *node) {
    text_printf(&miner->moves, ";%s", node->text);
    hive_play(&miner->state, (HiveMove)node->ply.move);
    if (miner->state.occurrences > 1)
        miner->last_repeat = miner->state.position.plies;
    return miner->state.occurrences < 3;
}

bool puzzles_mine(const Record *record, Mining *mining) {
    /* A puzzle holds its game as a GameString, which cannot start from a position. */
    if (*record->setup.position)
        return true;
    HiveType type;
    Miner *miner = calloc(1, sizeof *miner);
    if (!miner)
        return false;
    hive_parse_type(setup_value(&record->setup, HIVE_OPTION_TYPE), &type, NULL);
    hive_state_init(&miner->state, type, false, false);
    miner->mining = mining;
    miner->engine = hive_engine_init(miner->memory, TABLE_MEGABYTES, 1, hive_network());
    for (int at = record->node_count ? record->nodes[RECORD_ROOT].next : 0;
         at && advance(miner, &record->nodes[at]); at = record->nodes[at].next)
        if (is_worth_examining(miner))
            examine(miner);
    bool whole = !miner->moves.failed && !miner->game.failed;
    text_destroy(&miner->moves);
    text_destroy(&miner->game);
    free(miner);
    return whole;
}
