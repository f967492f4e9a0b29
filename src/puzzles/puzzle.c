#include "puzzles/puzzle.h"

#include "core/scan.h"
#include "games/hive/gamestring.h"
#include "puzzles/themes.h"

#include <string.h>

void puzzle_name(Puzzle *puzzle) {
    /* No vowels, so that an id never spells a word. */
    static const char letters[] = "0123456789bcdfghjkmnpqrstvwxz";
    uint64_t hash = mix_text(0, puzzle->game);
    for (int i = 0; i < PUZZLE_ID_SIZE - 1; i++, hash /= sizeof letters - 1)
        puzzle->id[i] = letters[hash % (sizeof letters - 1)];
    puzzle->id[PUZZLE_ID_SIZE - 1] = '\0';
}

void puzzle_format(const Puzzle *puzzle, Text *out) {
    text_printf(out, "%s\t%d\t%d\t", puzzle->id, puzzle->length, puzzle->difficulty);
    for (Set themes = puzzle->themes; themes;) {
        text_add(out, theme_names[set_take(&themes)]);
        text_add(out, themes ? "," : "");
    }
    text_printf(out, "%s\t%s\t%s\n", puzzle->themes ? "" : "-", puzzle->solution, puzzle->game);
}

static bool scan_themes(const char **at, Set *themes) {
    *themes = 0;
    if (scan_char(at, '-'))
        return true;
    do {
        int theme = 0;
        while (theme < THEMES && !scan_word(at, theme_names[theme]))
            theme++;
        if (theme == THEMES)
            return false;
        *themes |= set_of(theme);
    } while (scan_char(at, ','));
    return true;
}

bool puzzle_parse(const char *line, Puzzle *puzzle) {
    if (!scan_token(&line, puzzle->id, PUZZLE_ID_SIZE) || !scan_int(&line, &puzzle->length) ||
        !scan_int(&line, &puzzle->difficulty) || !scan_themes(&line, &puzzle->themes))
        return false;
    line = skip_spaces(line);
    size_t length = strcspn(line, "\t");
    if (!line[length] || length >= sizeof puzzle->solution)
        return false;
    memcpy(puzzle->solution, line, length);
    puzzle->solution[length] = '\0';
    puzzle->game = line + length + 1;
    return puzzle->length >= 1 && puzzle->length <= PUZZLE_LENGTH_MAX;
}

void puzzle_write_facts(const Puzzle *puzzle, Json *json) {
    json_put_text(json, "id", puzzle->id);
    json_put_int(json, "length", puzzle->length);
    json_put_int(json, "difficulty", puzzle->difficulty);
    json_open_list(json, "themes");
    for (Set themes = puzzle->themes; themes;)
        json_put_text(json, NULL, theme_names[set_take(&themes)]);
    json_close_list(json);
}

void puzzle_write_moves(const char *moves, const char *key, Json *json) {
    json_open_list(json, key);
    for (char field[HIVE_FIELD_MAX]; hive_next_field(&moves, field);)
        json_put_text(json, NULL, field);
    json_close_list(json);
}

bool puzzle_play(HiveState *state, const char *text, HiveMove *move, Error *error) {
    Ply ply;
    if (!game_read_ply(&hive_game, state, NO_SEAT, text, &ply, error))
        return false;
    *move = (HiveMove)ply.move;
    hive_play(state, *move);
    return true;
}

bool puzzle_read_solution(const Puzzle *puzzle, const HiveState *state,
                          HiveMove solution[PUZZLE_PLIES_MAX], Error *error) {
    HiveState after = *state;
    const char *moves = puzzle->solution;
    char field[HIVE_FIELD_MAX];
    for (int i = 0; i < puzzle_plies(puzzle); i++) {
        hive_next_field(&moves, field);
        if (!puzzle_play(&after, field, &solution[i], error))
            return false;
    }
    return true;
}

bool puzzle_set_up(const Puzzle *puzzle, HiveState *state, Error *error) {
    HiveHeader header;
    HiveMove move;
    if (!hive_parse_header(puzzle->game, &header, error))
        return false;
    hive_state_init(state, header.type, false, true);
    for (char field[HIVE_FIELD_MAX]; hive_next_field(&header.moves, field);)
        if (!puzzle_play(state, field, &move, error))
            return false;
    return true;
}
