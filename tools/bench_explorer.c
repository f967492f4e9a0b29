/* Makes games of Hive for the explorer's benchmarks, and times the index. See docs/explorer.md. */
#include "core/scan.h"
#include "explorer/index.h"
#include "games/registry.h"
#include "records/reader.h"
#include "records/writer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <time.h>

enum { PLAYERS = 500, OPENING_PLIES = 8, LOOKUP_PLIES = 12, FIRST_REPORT = 10000 };

static void check(bool condition, const Error *error) {
    if (!condition) {
        fprintf(stderr, "%s\n", error->text);
        exit(1);
    }
}

static double cpu_seconds(void) {
    return (double)clock() / CLOCKS_PER_SEC;
}

/* As in real games, a few openings are common, and the length is about 55 plies. */
static void play_game(Random *random, Table *table) {
    static MoveList moves;
    Error error;
    Setup setup = {.game = game_named("hive", &error), .seats = 2};
    check(setup_parse(&setup, "type=Base+MLP", &error) && table_init(table, &setup, 0, &error),
          &error);
    for (int plies = 20 + random_below(random, 71); plies-- && !table_is_over(table);) {
        int actor = set_first(table_turn(table).must);
        game_list_moves(table->game, table->state, actor, &moves);
        int choice = random_below(random, moves.count);
        if (table->plies < OPENING_PLIES && random_below(random, 4))
            choice = random_below(random, 3) * (moves.count - 1) / 2;
        check(table_play(table, (Ply){actor, moves.moves[choice]}, NULL, &error), &error);
    }
    table->declared = table_is_over(table) ? 0 : (Set)(1 + random_below(random, 3));
}

static void write_record(Random *random, const Table *table, int game, Text *out) {
    Record record = {0};
    Error error;
    char text[40];
    check(record_follow_table(&record, table, &error), &error);
    for (int seat = 0; seat < 2; seat++) {
        snprintf(text, sizeof text, "player%d", random_below(random, PLAYERS));
        check(record_set_tag(&record, record_player_key(&record, seat), text, &error), &error);
    }
    snprintf(text, sizeof text, "%d.%02d.%02d", 2000 + game / 4000, 1 + game % 12, 1 + game % 28);
    check(record_set_tag(&record, "Date", text, &error), &error);
    record_write_pgn(&record, true, out);
    record_destroy(&record);
}

static void print_games(int count, bool as_trails) {
    Random random = random_stream(1, 0);
    Trail trail = {0};
    Text text = {0};
    Error error;
    for (int game = 0; game < count; game++) {
        Table table;
        play_game(&random, &table);
        if (as_trails) {
            check(trail_of_table(&trail, &table, &error), &error);
            trail_write(&trail, &text);
        } else {
            write_record(&random, &table, game, &text);
        }
        puts(text_string(&text));
        text_clear(&text);
        table_destroy(&table);
    }
}

/* Follows the commonest moves from the start, which are the slowest to count. */
static double slowest_lookup(const PositionIndex *index, const Setup *setup) {
    static Examples examples;
    Error error;
    State *state = game_start(setup, &error);
    double slowest = 0;
    check(state, &error);
    for (int ply = 0, count = 1; ply < LOOKUP_PLIES && count; ply++) {
        Tally tally;
        double start = cpu_seconds();
        examples = (Examples){.wanted = 10};
        check(tally_init(&tally, setup->game, state, NULL, 0, &error), &error);
        index_look_up(index, (GameFilter){0}, &tally, &examples);
        TallyRow *rows = tally_ranking(&tally, &count);
        double spent = cpu_seconds() - start;
        slowest = spent > slowest ? spent : slowest;
        if (count)
            setup->game->apply(state, rows->ply, NULL);
        free(rows);
        tally_destroy(&tally);
    }
    free(state);
    return slowest;
}

static void report(const PositionIndex *index, const Setup *setup) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    printf("%d games, %lld positions: read and indexed in %.2f s of CPU, %ld MB at most; ",
           index->end, (long long)index->positions, cpu_seconds(), usage.ru_maxrss >> 10);
    printf("slowest look-up %.2f ms\n", 1000 * slowest_lookup(index, setup));
}

static size_t read_input(void *context, char *buffer, size_t size) {
    return fread(buffer, 1, size, context);
}

static void index_input(void) {
    static Reader reader;
    static Record record;
    static Setup setup;
    PositionIndex index = {0};
    Trail trail = {0};
    ReadError error;
    reader_init(&reader, (Input){read_input, stdin, NULL});
    for (ReadResult result; (result = reader_next(&reader, &record, &error)) != READ_END;) {
        if (result != READ_GAME || !record.setup.game->position_key)
            continue;
        check(trail_of_record(&trail, &record, &error.why) &&
                  index_add(&index, &trail, standings_winners(&record.standings), index.end,
                            &error.why),
              &error.why);
        setup = record.setup;
        if (index.end == FIRST_REPORT)
            report(&index, &setup);
    }
    if (index.end && index.end != FIRST_REPORT)
        report(&index, &setup);
}

int main(int count, char **arguments) {
    int games;
    bool counted = count == 3 && is_int(arguments[2], 1, 10000000, &games);
    if (counted && (is_word(arguments[1], "games") || is_word(arguments[1], "trails"))) {
        print_games(games, is_word(arguments[1], "trails"));
    } else if (count == 2 && is_word(arguments[1], "index")) {
        index_input();
    } else {
        fputs("Usage: bench_explorer games COUNT | trails COUNT | index <FILE\n", stderr);
        return 2;
    }
    return 0;
}
