/* Bots between their moves, so that each keeps what it has learnt. Its memory is bounded. */
#pragma once

#include "bots/bot.h"
#include "play/secrets.h"

typedef struct {
    char table[SECRET_SIZE];
    const Game *game;
    int seat, skill;
} BotKey;

typedef struct PooledBot PooledBot;

/* Starts as all zeros, but for its capacity in bytes. */
typedef struct {
    PooledBot *idle; /* the longest idle first */
    size_t size, capacity;
} BotPool;

/* The bot that last played that seat, or another that may; else NULL. */
Bot *bot_pool_take(BotPool *pool, const BotKey *key);

/* Takes a bot over, and destroys the longest idle ones if there is no room. */
void bot_pool_put(BotPool *pool, const BotKey *key, Bot *bot);
void bot_pool_destroy(BotPool *pool);
