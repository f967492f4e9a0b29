#include "bots/triominos/tiles.h"

#include <string.h>

static void add_face(TriTiles *tiles, int tile, TriFace face) {
    int edge = tri_edge(face.at[0], face.at[1]);
    tiles->with_edge[edge] |= set_of(tile);
    tiles->completing[edge][face.at[2]] = (uint8_t)tile;
    tiles->edge_sums[edge] = (uint8_t)(face.at[0] + face.at[1]);
    if (face.at[0] == face.at[1])
        *(tri_is_triple(tile) ? &tiles->triples : &tiles->doubles) |= set_of(tile);
}

void tri_tiles_init(TriTiles *tiles) {
    memset(tiles, 0, sizeof *tiles);
    memset(tiles->completing, TRI_NO_TILE, sizeof tiles->completing);
    for (int tile = 0; tile < TRI_TILES; tile++) {
        tiles->sums[tile] = (uint8_t)tri_tile_sum(tile);
        for (int turn = 0; turn < TRI_CORNERS; turn++)
            add_face(tiles, tile, tri_face(tile, turn));
    }
    for (int tile = 0; tile < TRI_TILES; tile++) {
        for (int turn = 0; turn < TRI_CORNERS; turn++) {
            TriFace face = tri_face(tile, turn);
            tiles->partners[tile] |=
                tiles->with_edge[tri_edge(face.at[1], face.at[0])] & ~set_of(tile);
        }
    }
    for (int edge = 0; edge < TRI_EDGES; edge++)
        for (int third = 0; third < TRI_NUMBERS; third++)
            tiles->opening[edge][third] = tiles->with_edge[tri_edge(third, edge % TRI_NUMBERS)] |
                                          tiles->with_edge[tri_edge(edge / TRI_NUMBERS, third)];
}
