#include "bots/honeycombs/bounds.h"

/* Parts of a point. A core's points are shared among up to seven spots, with no remainder. */
enum { POINT = 84, CORE = COMB_CORE_POINTS * POINT };

void survey_init(Survey *survey, Outline *outline, int total) {
    *survey = (Survey){outline, total, least_lines(total), .most_cores = most_cores(total)};
}

/* Adding its tiles to a run of open spots carries a bit out of the run's end, if it has any. */
static int count_stretches(Set taken, Set barred) {
    Set sum = ~barred + taken;
    return set_size(sum & barred) + (sum < taken);
}

/* Flips a spot in `taken` or in `barred`. */
static void flip(Survey *survey, Set marks[AXES][SPOT_ROW], Spot spot) {
    for (int axis = 0; axis < AXES; axis++) {
        int line = spot_line(spot, axis);
        const Set *taken = &survey->taken[axis][line];
        const Set *barred = &survey->barred[axis][line];
        int opened = *taken ? -1 : 0;
        survey->stretches -= count_stretches(*taken, *barred);
        marks[axis][line] ^= set_of(spot_line(spot, (axis + 1) % AXES));
        survey->stretches += count_stretches(*taken, *barred);
        opened += *taken != 0;
        survey->widths[axis] += opened;
        survey->lines += opened;
    }
}

void survey_take(Survey *survey, Spot spot, bool taken) {
    flip(survey, survey->taken, spot);
    if (survey->barred_around[spot])
        survey->exposed += taken ? 1 : -1;
}

void survey_bar(Survey *survey, Spot spot, bool barred) {
    int change = barred ? 1 : -1;
    flip(survey, survey->barred, spot);
    for (int side = 0; side < HEX_SIDES; side++) {
        Spot next = spot_step(spot, side);
        int before = survey->barred_around[next];
        survey->barred_around[next] = (uint8_t)(before + change);
        if (survey->outline->has[next] && (!before || !(before + change)))
            survey->exposed += change;
    }
}

/* Every stretch, and every line still to be opened, has a contact fewer than it has tiles. */
int survey_bound(const Survey *survey) {
    int unopened = max_int(survey->least_lines - survey->lines, 0);
    int matches = AXES * survey->total - survey->stretches - unopened;
    int cores = min_int(survey->most_cores, survey->total - survey->exposed);
    return matches + COMB_CORE_POINTS * cores;
}

static bool touches(const Outline *outline, Spot spot) {
    return !outline->has[spot] && outline->around[spot];
}

/* If a spot could still become a core, what each rim spot that it waits for is owed of the points.
 */
static int core_share(const Survey *survey, Spot spot, int left) {
    const Outline *outline = survey->outline;
    int missing = HEX_SIDES - outline->around[spot] + !outline->has[spot];
    if (missing > left || survey->barred_around[spot])
        return 0;
    if (outline->has[spot])
        return CORE / missing;
    int sharers = 1;
    for (int side = 0; side < HEX_SIDES; side++)
        sharers += touches(outline, spot_step(spot, side));
    return CORE / sharers;
}

/* A barred neighbour is not on the rim, and has no share. */
static int value_of(const Survey *survey, Spot spot, int left) {
    int value = POINT * survey->outline->around[spot] + survey->shares[spot];
    for (int side = 0; side < HEX_SIDES; side++) {
        Spot next = spot_step(spot, side);
        value += survey->outline->has[next] ? core_share(survey, next, left) : survey->shares[next];
    }
    return value;
}

void survey_rim(Survey *survey, Rim *rim, Prospects *prospects) {
    int left = prospects->left = survey->total - survey->outline->count;
    int *values = prospects->values;
    prospects->among = most_points(left);
    for (int index = 0; index < rim->count; index++)
        survey->shares[rim->spots[index]] = (int16_t)core_share(survey, rim->spots[index], left);
    for (int index = 0; index < rim->count; index++) {
        Spot spot = rim->spots[index];
        int value = value_of(survey, spot, left);
        int place = index;
        for (; place && values[place - 1] > value; place--) {
            values[place] = values[place - 1];
            rim->spots[place] = rim->spots[place - 1];
        }
        values[place] = value;
        rim->spots[place] = spot;
    }
    for (int index = 0; index < rim->count; index++)
        survey->shares[rim->spots[index]] = 0;
}

int prospects_bound(const Prospects *prospects, int count) {
    int sum = 0;
    for (int index = max_int(count - prospects->left, 0); index < count; index++)
        sum += prospects->values[index];
    return count ? sum / POINT + prospects->among : 0;
}
