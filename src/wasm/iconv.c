/* As much of iconv as records/decoder.c uses, over the host's TextDecoder. wasi-libc's own would
 * add its tables to the download. */
#include "wasm/imports.h"

#include <iconv.h>

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name,performance-no-int-to-ptr) */

iconv_t iconv_open(const char *to, const char *from) {
    (void)to;
    return (iconv_t)host_open_decoder(from);
}

int iconv_close(iconv_t decoder) {
    host_close_decoder((intptr_t)decoder);
    return 0;
}

size_t iconv(iconv_t decoder, char **restrict bytes, size_t *restrict size, char **restrict text,
             size_t *restrict room) {
    size_t taken = bytes ? *size : 0;
    int length = host_decode((intptr_t)decoder, bytes ? *bytes : NULL, &taken, *text, *room);
    if (length < 0)
        return (size_t)-1;
    if (bytes) {
        *bytes += taken;
        *size -= taken;
    }
    *text += length;
    *room -= (size_t)length;
    return 0;
}

/* NOLINTEND(readability-inconsistent-declaration-parameter-name,performance-no-int-to-ptr) */
