/* Stack use, measured: paint the free stack, make the call, and find the deepest changed byte.
 * This reaches outside what C defines, so sanitizers object to it. The stack must grow down. */
#include "runner.h"

#define PAINTED_BYTES (1024u * 1024u)

static uintptr_t painted_from;
static uint8_t colour;

static void paint(void)
{
    volatile uint8_t area[PAINTED_BYTES];

    for (size_t i = 0; i < sizeof area; i++) {
        area[i] = colour;
    }
    painted_from = (uintptr_t)area;
}

/* The depth is taken from the top of the painted area, so it is short by paint's own few bytes. */
static size_t depth_reached(void (*run)(void), uint8_t paint_colour)
{
    void (*volatile paint_out_of_line)(void) = paint;
    size_t untouched = 0;

    colour = paint_colour;
    paint_out_of_line();
    run();
    while (untouched < PAINTED_BYTES && *(volatile uint8_t *)(painted_from + untouched) == colour) {
        untouched++;
    }
    return PAINTED_BYTES - untouched;
}

size_t measure_stack(void (*run)(void))
{
    size_t first, second;

    run(); /* lets a dynamic linker finish its work, which takes stack of its own */
    first = depth_reached(run, 0xa5);
    second = depth_reached(run, 0x5a);
    return first > second ? first : second;
}
