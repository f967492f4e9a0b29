/* The hexagonal board of Radioactive Bees, and the names of its cells. */
#include "games/radioactive_bees/bees.h"

static int row_count(const Bees *game) {
    return 2 * game->side - 1;
}

static int row_length(const Bees *game, int row) {
    return row_count(game) - abs(row - (game->side - 1));
}

/* The q of a row's first cell. */
static int row_start(const Bees *game, int row) {
    return max_int(0, game->side - 1 - row);
}

int bees_cell(const Bees *game, int row, int along) {
    if (row < 0 || row >= row_count(game) || along < 0 || along >= row_length(game, row))
        return BEES_NO_CELL;
    while (row)
        along += row_length(game, --row);
    return along;
}

Hex bees_hex(const Bees *game, int cell) {
    int row = 0;
    while (cell >= row_length(game, row))
        cell -= row_length(game, row++);
    return (Hex){row_start(game, row) + cell, row};
}

void bees_format_cell(const Bees *game, int cell, char text[BEES_CELL_TEXT_MAX]) {
    Hex hex = bees_hex(game, cell);
    text[0] = (char)('a' + hex.r);
    text[1] = (char)('1' + hex.q - row_start(game, hex.r));
    text[2] = '\0';
}

void bees_build_board(Bees *game) {
    game->cells = 3 * game->side * (game->side - 1) + 1;
    for (int cell = 0; cell < game->cells; cell++) {
        for (int direction = 0; direction < HEX_SIDES; direction++) {
            Hex hex = hex_step(bees_hex(game, cell), direction);
            game->neighbours[cell][direction] =
                (uint8_t)bees_cell(game, hex.r, hex.q - row_start(game, hex.r));
        }
    }
}
