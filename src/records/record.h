/* A game as a file holds it: tags, and a tree of checked plies with their comments. */
#pragma once

#include "table/table.h"

enum { RECORD_TAGS_MAX = 256, RECORD_NESTING_MAX = 200, RECORD_WARNINGS_MAX = 4, RECORD_ROOT = 0 };

/* Strings are offsets into the record's `strings`, and links are places in its arrays. A link of 0
 * leads nowhere. */
typedef struct {
    size_t key, value;
    uint64_t key_hash;
} Tag;

typedef struct {
    size_t text;
    int next;
} Comment;

typedef struct {
    int first, last;
} Comments;

typedef struct {
    Ply ply;
    char text[PLY_TEXT_MAX]; /* as we write it */
    uint8_t glyph;           /* PGN's number for ! ? !! ?? !? ?! and so on, or 0 */
    int next;                /* the main reply */
    int last_reply;
    int alternative; /* another ply in this one's place */
    Comments before, after;
} Node;

/* Something in a file that did not stop its game being read, but that its reader should know. */
typedef struct {
    int line;
    Message why;
} Warning;

/* A record that names no game type has the least one that its pieces need. */
typedef enum { TYPE_GIVEN, TYPE_GROWING, TYPE_SETTLED } TypeOrigin;

/* Starts as all zeros. Node RECORD_ROOT stands before the first ply. */
typedef struct {
    Setup setup;
    Set declared;        /* the winners by resignation, time, agreement or the result's text */
    bool unfinished;     /* the file says that play goes on */
    Standings standings; /* at the end of the main line */
    int plies;           /* in the main line */

    /* From reading it. */
    TypeOrigin type_origin;
    Set claimed;      /* the winners by the result's text, whether or not it counts */
    Text kept_result; /* a text that gives no result, to be written again while there is none */
    int claim_line, kept_result_line;
    Warning warnings[RECORD_WARNINGS_MAX];
    int warning_count;

    Tag tags[RECORD_TAGS_MAX]; /* all but those that say what is above */
    int tag_count;
    Node *nodes;
    int node_count, node_capacity;
    Comment *comments;
    int comment_count, comment_capacity;
    Text strings;
} Record;

void record_destroy(Record *record);

/* Copies all of a record but its `strings`, which are left empty. A failure leaves all zeros. */
bool record_copy_links(Record *copy, const Record *record, Error *error);

const char *record_string(const Record *record, size_t offset);

/* A tag's value, by its key in any case; or NULL. */
const char *record_tag(const Record *record, const char *key);
bool record_set_tag(Record *record, const char *key, const char *value, Error *error);
void record_remove_tag(Record *record, const char *key);

/* Sets `Date` in PGN's form, from any of the forms that Hive programs write. */
bool record_set_date(Record *record, const char *date, Error *error);

/* The tag that names a seat's player. */
const char *record_player_key(const Record *record, int seat);

/* Makes sure of the root. */
bool record_plant(Record *record, Error *error);

/* Adds a ply after `parent`, in whose state it is played: as its main reply, or if it has one, as
 * the last alternative. Returns the new node, or 0. */
int record_add_ply(Record *record, int parent, const State *state, Ply ply, Error *error);
bool record_add_comment(Record *record, Comments *comments, const char *text, Error *error);

/* Puts `more`, which must be in no other list, at the end of `comments`. */
void record_append_comments(Record *record, Comments *comments, Comments more);

/* Adds a warning, for `message_set` to fill in. NULL once there is no more room. */
Message *record_warn(Record *record, int line);

/* The seats that the tag `Forfeits` names, as `standings_demote` takes them. */
void record_forfeits(const Record *record, int order[SEATS_MAX]);

/* Sets a table up, and plays the main line on it. */
bool record_to_table(const Record *record, uint64_t seed, Table *table, Error *error);

/* Makes the main line a table's log. Tags stay, as do the comments and variations of the plies that
 * the two share. */
bool record_follow_table(Record *record, const Table *table, Error *error);
