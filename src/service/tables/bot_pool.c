#include "service/tables/bot_pool.h"

#include "bots/strategy.h"

#include <stdlib.h>
#include <string.h>
#include <utlist.h>

struct PooledBot {
    BotKey key;
    Bot *bot;
    PooledBot *next;
};

static size_t size_of(const BotKey *key) {
    return strategy_of(key->game).memory_size + sizeof(MoveList);
}

static Bot *take(BotPool *pool, PooledBot *pooled) {
    Bot *bot = pooled->bot;
    pool->size -= size_of(&pooled->key);
    LL_DELETE(pool->idle, pooled);
    free(pooled);
    return bot;
}

/* Where nothing is hidden, what a bot remembers holds at any table. So once the pool is full, it is
 * better to borrow one than to make another. */
Bot *bot_pool_take(BotPool *pool, const BotKey *key) {
    bool borrows =
        !key->game->draw && !key->game->simultaneous && pool->size + size_of(key) > pool->capacity;
    PooledBot *found = NULL;
    for (PooledBot *each = pool->idle; each; each = each->next)
        if (each->key.game == key->game && each->key.seat == key->seat &&
            each->key.skill == key->skill &&
            ((borrows && !found) || strcmp(each->key.table, key->table) == 0))
            found = each;
    return found ? take(pool, found) : NULL;
}

void bot_pool_put(BotPool *pool, const BotKey *key, Bot *bot) {
    PooledBot *pooled = bot ? malloc(sizeof *pooled) : NULL;
    if (!pooled) {
        bot_destroy(bot);
        return;
    }
    *pooled = (PooledBot){.key = *key, .bot = bot};
    LL_APPEND(pool->idle, pooled);
    pool->size += size_of(key);
    while (pool->idle && pool->size > pool->capacity)
        bot_destroy(take(pool, pool->idle));
}

void bot_pool_destroy(BotPool *pool) {
    while (pool->idle)
        bot_destroy(take(pool, pool->idle));
}
