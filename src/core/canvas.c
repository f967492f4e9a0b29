#include "core/canvas.h"

#include "core/bitset.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

enum { PHRASE_MAX = 200, ROW_WIDTH = 78 };

void canvas_destroy(Canvas *canvas) {
    free(canvas->marks);
    *canvas = (Canvas){0};
}

static void add_mark(Canvas *canvas, int x, int y, Ink ink, char character) {
    Mark *marks = array_grow(canvas->marks, canvas->count, &canvas->capacity, sizeof *marks);
    if (!marks) {
        canvas->failed = true;
        return;
    }
    canvas->marks = marks;
    canvas->left = canvas->count ? min_int(canvas->left, x) : x;
    canvas->bottom = canvas->count ? max_int(canvas->bottom, y) : y;
    marks[canvas->count] = (Mark){x, y, canvas->count, character, (uint8_t)ink};
    canvas->count++;
}

__attribute__((format(printf, 5, 0))) static int add_phrase(Canvas *canvas, int x, int y, Ink ink,
                                                            const char *format, va_list arguments) {
    char phrase[PHRASE_MAX];
    vsnprintf(phrase, sizeof phrase, format, arguments);
    int length = 0;
    for (; phrase[length]; length++)
        add_mark(canvas, x + length, y, ink, phrase[length]);
    return length;
}

void canvas_put(Canvas *canvas, int x, int y, Ink ink, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_phrase(canvas, x, y, ink, format, arguments);
    va_end(arguments);
}

void canvas_new_line(Canvas *canvas, int gap) {
    canvas->pen_x = canvas->left;
    canvas->pen_y = canvas->bottom + 1 + gap;
}

void canvas_write(Canvas *canvas, Ink ink, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    canvas->pen_x += add_phrase(canvas, canvas->pen_x, canvas->pen_y, ink, format, arguments);
    va_end(arguments);
}

void canvas_next_item(Canvas *canvas, int width, int height) {
    canvas->pen_x += width;
    if (canvas->pen_x + width - canvas->left > ROW_WIDTH) {
        canvas->pen_x = canvas->left;
        canvas->pen_y += height;
    }
}

/* Reading order, with the latest of the marks on one place first. */
static int compare_marks(const void *first, const void *second) {
    const Mark *a = first;
    const Mark *b = second;
    if (a->y != b->y)
        return a->y - b->y;
    return a->x != b->x ? a->x - b->x : b->order - a->order;
}

static void change_ink(const char *const styles[INK_COUNT], Ink *current, Ink ink, Text *out) {
    if (styles && *current != ink)
        text_add(out, styles[ink]);
    *current = ink;
}

void canvas_render(Canvas *canvas, const char *const styles[INK_COUNT], Text *out) {
    out->failed |= canvas->failed;
    if (!canvas->count)
        return;
    qsort(canvas->marks, (size_t)canvas->count, sizeof *canvas->marks, compare_marks);
    int x = canvas->left;
    int y = canvas->marks[0].y;
    Ink ink = INK_PLAIN;
    for (const Mark *mark = canvas->marks; mark < canvas->marks + canvas->count; mark++) {
        if (mark->y > y || mark->x > x)
            change_ink(styles, &ink, INK_PLAIN, out);
        for (; y < mark->y; y++, x = canvas->left)
            text_add_char(out, '\n');
        for (; x < mark->x; x++)
            text_add_char(out, ' ');
        if (mark->x < x)
            continue;
        change_ink(styles, &ink, mark->ink, out);
        text_add_char(out, mark->character);
        x++;
    }
    change_ink(styles, &ink, INK_PLAIN, out);
    text_add_char(out, '\n');
}

Ink seat_ink(int seat) {
    static const Ink inks[] = {INK_YELLOW, INK_CYAN, INK_MAGENTA, INK_GREEN};
    return inks[seat % COUNT_OF(inks)];
}
