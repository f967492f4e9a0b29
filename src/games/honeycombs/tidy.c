#include "games/honeycombs/tidy.h"

/* For each tile, the tiles that it touches, and those of them that it matches. */
typedef struct {
    Set touching[HONEY_TILES];
    Set matching[HONEY_TILES];
} Contacts;

static void find_contacts(const Comb *comb, Contacts *contacts) {
    *contacts = (Contacts){0};
    for (int index = 0; index < comb->count; index++) {
        for (int side = 0; side < HEX_SIDES; side++) {
            int next = comb_at(comb, hex_step(comb_cell(comb, index), side));
            if (next < 0)
                continue;
            contacts->touching[index] |= set_of(next);
            if (face_side(comb->laid[index].face, side) &
                face_side(comb->laid[next].face, hex_opposite(side)))
                contacts->matching[index] |= set_of(next);
        }
    }
}

/* Groups are met in the order of their earliest tiles, so the first of equals wins a tie. */
static Set largest_group(const Contacts *contacts, Set tiles) {
    Set largest = 0;
    while (tiles) {
        Set group = 0;
        for (Set edge = set_of(set_first(tiles)); edge;) {
            int index = set_take(&edge);
            group |= set_of(index);
            edge |= contacts->touching[index] & tiles & ~group;
        }
        if (set_size(group) > set_size(largest))
            largest = group;
        tiles &= ~group;
    }
    return largest;
}

static Tidied count_points(const Contacts *contacts, Set tiles) {
    Tidied tidied = {.kept = tiles};
    for (Set rest = tiles; rest;) {
        int matched = set_size(contacts->matching[set_take(&rest)] & tiles);
        tidied.matches += matched;
        tidied.cores += matched == HEX_SIDES;
    }
    tidied.matches /= 2;
    return tidied;
}

static Faults find_faults(const Contacts *contacts, Set tiles) {
    Faults faults = {0};
    for (Set rest = tiles; rest;) {
        int index = set_take(&rest);
        Set touching = contacts->touching[index] & tiles;
        if (touching & ~contacts->matching[index])
            faults.mismatched |= set_of(index);
        for (Set later = touching & rest; later;) {
            int other = set_take(&later);
            if (touching & contacts->touching[other])
                continue;
            faults.single |= set_of(index) | set_of(other);
            faults.single_matches++;
        }
    }
    return faults;
}

Faults comb_faults(const Comb *comb) {
    Contacts contacts;
    find_contacts(comb, &contacts);
    Set tiles = set_below(comb->count);
    Faults faults = find_faults(&contacts, tiles);
    faults.detached = tiles & ~largest_group(&contacts, tiles);
    return faults;
}

/* The largest group that is left by the best removal; on a tie, that of the last laid. */
static Set remove_offender(const Contacts *contacts, Set tiles, Set offenders) {
    Set best = 0;
    int best_worth = -1;
    while (offenders) {
        Set left = largest_group(contacts, tiles & ~set_of(set_take(&offenders)));
        int worth = tidied_points(count_points(contacts, left)) + set_size(left);
        if (worth >= best_worth) {
            best = left;
            best_worth = worth;
        }
    }
    return best;
}

Tidied comb_tidy(const Comb *comb, bool limit_singles) {
    Contacts contacts;
    find_contacts(comb, &contacts);
    for (Set tiles = largest_group(&contacts, set_below(comb->count));;) {
        Faults faults = find_faults(&contacts, tiles);
        Set offenders = faults.mismatched;
        if (!offenders && limit_singles && faults.single_matches > 1)
            offenders = faults.single;
        if (!offenders)
            return count_points(&contacts, tiles);
        tiles = remove_offender(&contacts, tiles, offenders);
    }
}
