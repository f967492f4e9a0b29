#include "bots/radioactive_bees/network.h"

static const BeesNetwork for_two = {{
#include "bots/radioactive_bees/weights_two.inc"
}};

static const BeesNetwork for_more = {{
#include "bots/radioactive_bees/weights_more.inc"
}};

const BeesNetwork *bees_network(int seats) {
    return seats == 2 ? &for_two : &for_more;
}
