#include "explorer/fingerprint.h"

#include "core/scan.h"
#include "records/dialect.h"

#include <string.h>

/* Two people may well play so short a game twice in a day. */
enum { SHORT_GAME = 10 };

/* PGN writes what is not known as question marks. */
static uint64_t mix_tag(uint64_t hash, const Record *record, const char *key) {
    const char *value = record_tag(record, key);
    if (value && value[strspn(value, "?.-")])
        while (*value)
            hash = mix64(hash + (unsigned char)to_lower(*value++));
    return mix64(hash + 1);
}

uint64_t record_fingerprint(const Record *record) {
    const Setup *setup = &record->setup;
    Text terms = {0};
    if (dialect_of(record))
        dialect_of(record)->format_type(setup, &terms);
    else
        setup_format(setup, &terms);
    uint64_t hash = mix_text(mix_text(0, setup->game->name), text_string(&terms));
    text_destroy(&terms);
    hash = mix_text(hash, setup->position);
    for (int seat = 0; seat < setup->seats; seat++)
        hash = mix_tag(hash, record, record_player_key(record, seat));
    hash = mix_tag(mix_tag(hash, record, "Date"), record, "Round");
    if (record->plies < SHORT_GAME)
        hash = mix_tag(hash, record, "SourceDate");
    for (int node = record->nodes[RECORD_ROOT].next; node; node = record->nodes[node].next)
        hash = mix64(mix_text(hash, record->nodes[node].text));
    return mix64(hash + standings_winners(&record->standings));
}
