#include "uhp/network_file.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

static bool read_network(FILE *file, const char *path, HiveNetwork *network, Error *error) {
    if (!network)
        return FAIL_NO_MEMORY(error);
    return (fread(network, sizeof *network, 1, file) == 1 && fgetc(file) == EOF &&
            !memcmp(network->magic, HIVE_NETWORK_MAGIC, sizeof HIVE_NETWORK_MAGIC)) ||
           FAIL(error, "bad-network", "%s is not a network for this version of the engine", path);
}

HiveNetwork *network_file_read(const char *path, Error *error) {
    FILE *file = fopen(path, "rb");
    if (!file) {
        message_set(error, "cannot-read", "%s: %s", path, strerror(errno));
        return NULL;
    }
    HiveNetwork *network = aligned_alloc(_Alignof(HiveNetwork), sizeof *network);
    bool read = read_network(file, path, network, error);
    fclose(file);
    if (read)
        return network;
    free(network);
    return NULL;
}
