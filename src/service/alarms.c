#include "service/alarms.h"

#include "play/play.h"

bool alarms_reserve(Cache *cache, int count) {
    Entry **alarms = array_grow(cache->alarms, count, &cache->alarm_capacity, sizeof(Entry *));
    if (alarms)
        cache->alarms = alarms;
    return alarms != NULL;
}

Entry *alarms_first(const Cache *cache) {
    return cache->alarm_count ? cache->alarms[1] : NULL;
}

static void put(Cache *cache, Entry *entry, int place) {
    cache->alarms[place] = entry;
    entry->alarm = place;
}

static void sift(Cache *cache, Entry *entry, int place) {
    Entry **alarms = cache->alarms;
    for (; place > 1 && alarms[place / 2]->wake_at > entry->wake_at; place /= 2)
        put(cache, alarms[place / 2], place);
    for (int child; (child = 2 * place) <= cache->alarm_count; place = child) {
        child += child < cache->alarm_count && alarms[child + 1]->wake_at < alarms[child]->wake_at;
        if (alarms[child]->wake_at >= entry->wake_at)
            break;
        put(cache, alarms[child], place);
    }
    put(cache, entry, place);
}

void entry_wake_at(Entry *entry, int64_t time) {
    Cache *cache = entry->cache;
    entry->wake_at = time;
    if (time != NEVER) {
        sift(cache, entry, entry->alarm ? entry->alarm : ++cache->alarm_count);
    } else if (entry->alarm) {
        Entry *last = cache->alarms[cache->alarm_count--];
        if (last != entry)
            sift(cache, last, entry->alarm);
        entry->alarm = 0;
    }
}
