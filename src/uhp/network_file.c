#include "uhp/network_file.h"

#include "core/scan.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ALIGNMENT = 64 };

static bool read_network(FILE *file, const char *path, const char *name, void *network, size_t size,
                         Error *error) {
    if (!network)
        return FAIL_NO_MEMORY(error);
    NetworkHeader wanted;
    snprintf(wanted.text, sizeof wanted.text, NETWORK_HEADER_FORMAT, name);
    size_t read = fread(network, 1, size, file);
    if (read < sizeof wanted || !same_text(network, wanted.text))
        return FAIL(error, "bad-network", "%s is not a network for %s", path, name);
    return (read == size && fgetc(file) == EOF) ||
           FAIL(error, "bad-network", "%s is not a network of this version, which has %d bytes",
                path, (int)size);
}

void *network_file_read(const char *path, const char *name, size_t size, Error *error) {
    FILE *file = fopen(path, "rb");
    if (!file) {
        message_set(error, "cannot-read", "%s: %s", path, strerror(errno));
        return NULL;
    }
    void *network = aligned_alloc(ALIGNMENT, size + -size % ALIGNMENT);
    bool read = read_network(file, path, name, network, size, error);
    fclose(file);
    if (read)
        return network;
    free(network);
    return NULL;
}
