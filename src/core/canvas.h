/* A picture made of characters. A game draws its view on one, and the terminal colours it. */
#pragma once

#include "core/text.h"

#include <stdint.h>

typedef enum {
    INK_PLAIN,
    INK_FAINT,
    INK_BOLD,
    INK_RED,
    INK_GREEN,
    INK_YELLOW,
    INK_BLUE,
    INK_MAGENTA,
    INK_CYAN,
    INK_LIGHT_TILE,
    INK_DARK_TILE,
    INK_COUNT
} Ink;

typedef struct {
    int x, y;
    int order;
    char character;
    uint8_t ink;
} Mark;

/* Starts as all zeros. It has no edge: coordinates may be negative, and later marks cover earlier
 * ones. Text is ASCII. */
typedef struct {
    Mark *marks;
    int count, capacity;
    int left, bottom; /* the extent of the picture */
    int pen_x, pen_y; /* where `canvas_write` goes on */
    bool failed;
} Canvas;

void canvas_destroy(Canvas *canvas);

/* Draws at a place. A space in the text leaves a mark too, which carries the ink. */
void canvas_put(Canvas *canvas, int x, int y, Ink ink, const char *format, ...) PRINTF_LIKE(5);

/* Moves the pen to the left edge, `gap` empty lines below all that is drawn. */
void canvas_new_line(Canvas *canvas, int gap);

/* Draws at the pen, and moves it on. */
void canvas_write(Canvas *canvas, Ink ink, const char *format, ...) PRINTF_LIKE(3);

/* Moves the pen `width` on for one more item of a row, or down by `height` once the row is full. */
void canvas_next_item(Canvas *canvas, int width, int height);

/* Appends the picture as lines. `styles` holds the text that starts each ink, or is NULL. */
void canvas_render(Canvas *canvas, const char *const styles[INK_COUNT], Text *out);

Ink seat_ink(int seat);
