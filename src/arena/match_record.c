#include "arena/match_record.h"

#include "core/scan.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { TAG_TEXT_MAX = 8192 };

static const char *const thinking_keys[SEATS_MAX] = {"Thinking1", "Thinking2", "Thinking3",
                                                     "Thinking4"};
static const char *const setting_keys[] = {"Seed",        "Clock",  "PlyLimit", "Openings",
                                           "RandomPlies", "Margin", "Timeout"};
static const char limit_termination[] = "ply limit";

typedef struct {
    char text[24];
} PlayerKey;

static PlayerKey player_key(int player) {
    PlayerKey key;
    snprintf(key.text, sizeof key.text, "Player%d", player + 1);
    return key;
}

const char *saved_player(const Record *record, int player) {
    PlayerKey key = player_key(player);
    return record_tag(record, key.text);
}

/* A value is tidied so that it reads back as it was set, and can be compared. */
PRINTF_LIKE(4)
static bool set_tag(Record *record, Error *error, const char *key, const char *format, ...) {
    char raw[TAG_TEXT_MAX];
    char value[TAG_TEXT_MAX];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(raw, sizeof raw, format, arguments);
    va_end(arguments);
    copy_printable(value, sizeof value, raw);
    for (char *at = value; (at = strpbrk(at, "[]"));)
        *at = *at == '[' ? '(' : ')';
    return record_set_tag(record, key, trim(value), error);
}

static bool set_player(Record *record, const char *key, const Entrant *entrant, Error *error) {
    Text text = {0};
    entrant_describe(entrant, &text);
    bool set = text.failed ? FAIL_NO_MEMORY(error) : set_tag(record, error, key, "%s", text.chars);
    text_destroy(&text);
    return set;
}

static bool set_openings(Record *record, const Match *match, Error *error) {
    uint64_t key = 0;
    for (int i = 0; i < match->opening_count; i++)
        key = mix64(key + plies_key(match->openings[i].plies, match->openings[i].count));
    return !match->opening_count || set_tag(record, error, "Openings", "%d with hash %016" PRIx64,
                                            match->opening_count, key);
}

bool record_match_settings(Record *record, const Match *match, Error *error) {
    bool has_engine = false;
    record->setup = match->setup;
    for (int player = 0; player < match->player_count; player++) {
        PlayerKey key = player_key(player);
        if (!set_player(record, key.text, &match->players[player], error))
            return false;
        has_engine |= match->players[player].engine.command != NULL;
    }
    return set_tag(record, error, "Seed", "%" PRIu64, match->seed) &&
           set_tag(record, error, "Clock", "%s", match->clock == TIME_CPU ? "cpu" : "wall") &&
           set_tag(record, error, "PlyLimit", "%d", match->ply_limit) &&
           set_openings(record, match, error) &&
           set_tag(record, error, "RandomPlies", "%d", match->random_plies) &&
           (!has_engine || (set_tag(record, error, "Margin", "%g", match->margin) &&
                            set_tag(record, error, "Timeout", "%g", match->patience))) &&
           set_tag(record, error, "Version", WAGGLE_VERSION);
}

bool record_match_extent(Record *record, int games, Shard shard, Error *error) {
    return set_tag(record, error, "Games", "%d", games) &&
           set_tag(record, error, "Shard", "%d/%d", shard.index + 1, shard.count);
}

static bool set_names(Record *record, const Match *match, int number, Error *error) {
    int seats = match->setup.seats;
    Lineup lineup = match_lineup(match, number);
    for (int seat = 0; seat < seats; seat++)
        if (!set_tag(record, error, record_player_key(record, seat), "%s",
                     match->players[lineup.players[place_in_seat(seats, number, seat)]].name))
            return false;
    return true;
}

static bool set_outcome(Record *record, const PlayedGame *game, Error *error) {
    const GameOutcome *outcome = &game->outcome;
    for (int place = 0; place < record->setup.seats; place++) {
        const Thinking *thinking = &outcome->thinking[place];
        if (!set_tag(record, error, thinking_keys[place],
                     "%" PRId64 " moves, %.6f in all, %.6f at most", thinking->moves,
                     thinking->total, thinking->longest))
            return false;
    }
    if (outcome->fault)
        return set_tag(record, error, "Fault", "%s", fault_name(outcome->fault)) &&
               (!record->setup.game->cooperative ||
                set_tag(record, error, "FaultOf", "%d", outcome->culprit + 1)) &&
               set_tag(record, error, "Termination", "%s", game->reason.text);
    return !outcome->reached_limit ||
           record_set_tag(record, "Termination", limit_termination, error);
}

bool record_match_game(Record *record, const Match *match, const PlayedGame *game, Error *error) {
    return record_follow_table(record, &game->table, error) &&
           set_tag(record, error, "Event", MATCH_EVENT) &&
           set_tag(record, error, "Round", "%d", game->number + 1) &&
           set_names(record, match, game->number, error) &&
           record_match_settings(record, match, error) &&
           record_match_extent(record, match->games, match->shard, error) &&
           set_tag(record, error, "OpeningPlies", "%d", game->opening_plies) &&
           set_outcome(record, game, error);
}

static const char *tag_or(const Record *record, const char *key, const char *fallback) {
    const char *value = record_tag(record, key);
    return value ? value : fallback;
}

static bool refuse_tag(const Record *record, const char *key, Error *error) {
    return FAIL(error, "bad-tag", "the %s tag of a match's game cannot be '%s'", key,
                tag_or(record, key, ""));
}

static bool read_place(const Record *record, SavedGame *saved, Error *error) {
    if (!is_int(tag_or(record, "Games", ""), 1, GAMES_MAX, &saved->games))
        return refuse_tag(record, "Games", error);
    if (!is_int(tag_or(record, "Round", ""), 1, saved->games, &saved->number))
        return refuse_tag(record, "Round", error);
    saved->number--;
    return (shard_parse(tag_or(record, "Shard", ""), &saved->shard) &&
            shard_has(saved->shard, record->setup.seats, saved->number)) ||
           refuse_tag(record, "Shard", error);
}

static bool parse_thinking(const char *at, Thinking *thinking) {
    int moves = 0;
    bool counted = scan_int(&at, &moves) && moves >= 0;
    thinking->moves = moves;
    return counted && scan_word(&at, "moves,") && scan_seconds(&at, &thinking->total) &&
           scan_word(&at, "in all,") && scan_seconds(&at, &thinking->longest);
}

static bool read_players(const Record *record, SavedGame *saved, Error *error) {
    int seats = record->setup.seats;
    saved->players = seats;
    while (saved->players < PLAYERS_MAX && saved_player(record, saved->players))
        saved->players++;
    for (int place = 0; place < seats; place++) {
        const char *key = record_player_key(record, seat_of_place(seats, saved->number, place));
        copy_printable(saved->names[place], PLAYER_NAME_MAX, tag_or(record, key, "?"));
        if (!parse_thinking(tag_or(record, thinking_keys[place], ""),
                            &saved->outcome.thinking[place]))
            return refuse_tag(record, thinking_keys[place], error);
    }
    return true;
}

static bool read_ending(const Record *record, GameOutcome *outcome, Error *error) {
    const char *name = tag_or(record, "Fault", fault_name(FAULT_NONE));
    outcome->reached_limit = same_text(tag_or(record, "Termination", ""), limit_termination);
    for (outcome->fault = FAULT_NONE; outcome->fault < FAULT_KINDS; outcome->fault++)
        if (same_text(name, fault_name(outcome->fault)))
            return true;
    return refuse_tag(record, "Fault", error);
}

/* A fault is the loser's, in a game that has one. */
static bool read_culprit(const Record *record, GameOutcome *outcome, Error *error) {
    Set losers = set_below(record->setup.seats) & ~outcome->winners;
    int place = losers ? set_first(losers) + 1 : 1;
    if (!losers && outcome->fault &&
        !is_int(tag_or(record, "FaultOf", ""), 1, record->setup.seats, &place))
        return refuse_tag(record, "FaultOf", error);
    outcome->culprit = place - 1;
    return true;
}

bool read_saved_game(const Record *record, SavedGame *saved, Error *error) {
    Table table;
    *saved = (SavedGame){0};
    if (!same_text(tag_or(record, "Event", ""), MATCH_EVENT))
        return FAIL(error, "not-a-match", "this game was not saved by waggle match");
    if (!read_place(record, saved, error) || !read_players(record, saved, error) ||
        !read_ending(record, &saved->outcome, error) || !record_to_table(record, 0, &table, error))
        return false;
    outcome_settle(&saved->outcome, &table, saved->number);
    table_destroy(&table);
    return saved->outcome.winners ? read_culprit(record, &saved->outcome, error)
                                  : FAIL(error, "unfinished", "this game has no result");
}

/* A long value is shown from shortly before the place where the two part. */
static bool check_same(const char *what, const char *found, const char *wanted, Error *error) {
    enum { SHOWN_BEFORE = 60 };
    size_t shared = 0;
    while (found[shared] && found[shared] == wanted[shared])
        shared++;
    size_t skipped = shared > SHOWN_BEFORE ? shared - SHOWN_BEFORE : 0;
    return found[shared] == wanted[shared] ||
           FAIL(error, "other-match", "this game is of another match: its %s is '%s', not '%s'",
                what, found + skipped, wanted + skipped);
}

static bool check_same_tag(const Record *record, const Record *model, const char *key,
                           Error *error) {
    return check_same(key, tag_or(record, key, "none"), tag_or(model, key, "none"), error);
}

/* These play otherwise in another version, so its games would be of other players. */
static bool has_graded_bot(const Record *record) {
    const char *text;
    for (int player = 0; (text = saved_player(record, player)); player++)
        if (scan_word(&text, "bot") || scan_word(&text, "rated"))
            return true;
    return false;
}

bool check_same_match(const Record *record, const Record *model, Error *error) {
    const Game *game = model->setup.game;
    if (!check_same("Game", record->setup.game->name, game->name, error))
        return false;
    if (record->setup.seats != model->setup.seats)
        return FAIL(error, "other-match", "this game is of another match: it has %d seats, not %d",
                    record->setup.seats, model->setup.seats);
    for (int option = 0; option < game->option_count; option++) {
        const char *found = setup_value(&record->setup, option);
        const char *wanted = setup_value(&model->setup, option);
        if (!same_text(found, wanted))
            return check_same(game->options[option].key, found, wanted, error);
    }
    if (!check_same(POSITION_KEY, record->setup.position, model->setup.position, error))
        return false;
    for (int player = 0; player < PLAYERS_MAX; player++) {
        PlayerKey key = player_key(player);
        if (!check_same_tag(record, model, key.text, error))
            return false;
    }
    for (int i = 0; i < COUNT_OF(setting_keys); i++)
        if (!check_same_tag(record, model, setting_keys[i], error))
            return false;
    return !has_graded_bot(model) || check_same_tag(record, model, "Version", error);
}
