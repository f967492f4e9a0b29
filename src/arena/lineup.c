#include "arena/lineup.h"

int lineup_count(int players, int seats) {
    int count = 1;
    for (int taken = 0; taken < seats; taken++)
        count = count * (players - taken) / (taken + 1);
    return count;
}

Lineup lineup_of_game(int players, int seats, int game) {
    Lineup lineup = {0};
    int index = game / seats % lineup_count(players, seats);
    for (int place = 0, player = 0; place < seats; player++) {
        int with_player = lineup_count(players - player - 1, seats - place - 1);
        if (index < with_player)
            lineup.players[place++] = player;
        else
            index -= with_player;
    }
    return lineup;
}
