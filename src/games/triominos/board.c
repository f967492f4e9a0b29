#include "games/triominos/board.h"

#include <string.h>

/* One row for each lowest number. */
static const char tile_numbers[] = "000001002003004005011012013014015022023024025033034035044045055"
                                   "111112113114115122123124125133134135144145155"
                                   "222223224225233234235244245255"
                                   "333334335344345355"
                                   "444445455"
                                   "555";

TriFace tri_face(int tile, int turn) {
    TriFace face;
    for (int corner = 0; corner < TRI_CORNERS; corner++)
        face.at[corner] =
            (uint8_t)(tile_numbers[tile * TRI_CORNERS + (corner + turn) % TRI_CORNERS] - '0');
    return face;
}

int tri_tile_sum(int tile) {
    TriFace face = tri_face(tile, 0);
    return face.at[0] + face.at[1] + face.at[2];
}

int tri_hand_sum(Set hand) {
    int sum = 0;
    while (hand)
        sum += tri_tile_sum(set_take(&hand));
    return sum;
}

bool tri_is_triple(int tile) {
    TriFace face = tri_face(tile, 0);
    return face.at[0] == face.at[2];
}

bool tri_identify(TriFace face, int *tile, int *turn) {
    for (*tile = 0; *tile < TRI_TILES; ++*tile) {
        for (*turn = 0; *turn < TRI_CORNERS; ++*turn) {
            TriFace turned = tri_face(*tile, *turn);
            if (memcmp(turned.at, face.at, sizeof face.at) == 0)
                return true;
        }
    }
    return false;
}

TriPoint tri_corner(TriPoint cell, int corner) {
    static const TriPoint up[TRI_CORNERS] = {{0, 0}, {1, 1}, {-1, 1}};
    static const TriPoint down[TRI_CORNERS] = {{0, 1}, {-1, 0}, {1, 0}};
    TriPoint offset = tri_points_up(cell) ? up[corner] : down[corner];
    return (TriPoint){cell.x + offset.x, cell.y + offset.y};
}

TriPoint tri_across(TriPoint cell, int corner) {
    static const TriPoint from_up[TRI_CORNERS] = {{0, 1}, {-1, 0}, {1, 0}};
    int sign = tri_points_up(cell) ? 1 : -1;
    return (TriPoint){cell.x + sign * from_up[corner].x, cell.y + sign * from_up[corner].y};
}

static int row(TriPoint point) {
    return point.y & (TRI_ROWS - 1);
}
static int column(TriPoint point) {
    return point.x & (TRI_COLUMNS - 1);
}

bool tri_is_taken(const TriBoard *board, TriPoint cell) {
    int index = board->cells[row(cell)][column(cell)] - 1;
    return index >= 0 && board->laid[index].x == cell.x && board->laid[index].y == cell.y;
}

static int tiles_at(const TriBoard *board, TriPoint corner) {
    return board->corners[row(corner)][column(corner)].tiles;
}

int tri_number_at(const TriBoard *board, TriPoint corner) {
    return tiles_at(board, corner) ? board->corners[row(corner)][column(corner)].number : -1;
}

TriContact tri_contact(const TriBoard *board, TriPoint cell) {
    TriContact contact = {0};
    int corners_met = 0;
    for (int corner = 0; corner < TRI_CORNERS; corner++) {
        TriPoint point = tri_corner(cell, corner);
        contact.sides += tri_is_taken(board, tri_across(cell, corner));
        contact.hexagons += tiles_at(board, point) == 5;
        contact.needs[corner] = tri_number_at(board, point);
        corners_met += contact.needs[corner] >= 0;
    }
    contact.bridge = contact.sides == 1 && corners_met == TRI_CORNERS;
    return contact;
}

int tri_mismatch(const TriContact *contact, TriFace face) {
    for (int corner = 0; corner < TRI_CORNERS; corner++)
        if (contact->needs[corner] >= 0 && contact->needs[corner] != face.at[corner])
            return corner;
    return -1;
}

int tri_open_cells(const TriBoard *board, TriPoint cells[TRI_OPEN_MAX]) {
    Set seen[TRI_ROWS] = {0};
    int count = 0;
    for (int index = 0; index < board->count; index++) {
        for (int corner = 0; corner < TRI_CORNERS; corner++) {
            TriPoint cell = tri_across(tri_laid_cell(board, index), corner);
            if (tri_is_taken(board, cell) || set_has(seen[row(cell)], column(cell)))
                continue;
            seen[row(cell)] |= set_of(column(cell));
            cells[count++] = cell;
        }
    }
    return count;
}

void tri_lay(TriBoard *board, TriPoint cell, int tile, int turn) {
    board->laid[board->count].x = (int8_t)cell.x;
    board->laid[board->count].y = (int8_t)cell.y;
    board->laid[board->count].tile = (uint8_t)tile;
    board->cells[row(cell)][column(cell)] = (uint8_t)++board->count;
    TriFace face = tri_face(tile, turn);
    for (int corner = 0; corner < TRI_CORNERS; corner++) {
        TriPoint point = tri_corner(cell, corner);
        board->corners[row(point)][column(point)].number = face.at[corner] & 15U;
        board->corners[row(point)][column(point)].tiles++;
    }
}
