/* Stack use, measured: paint the free stack, make the call, and find the deepest changed word.
 * This reaches outside what C defines, so sanitizers object to it. The stack must grow down. */
#include "runner.h"

#define PAINTED_WORDS (128u * 1024u)

static uintptr_t painted_from;
static uint32_t colour;

static void paint(void)
{
    volatile uint32_t area[PAINTED_WORDS];

    for (size_t i = 0; i < PAINTED_WORDS; i++) {
        area[i] = colour;
    }
    painted_from = (uintptr_t)area;
}

/* The depth is taken from the top of the painted area, so it is short by paint's own few bytes. */
static size_t depth_reached(void (*run)(void), uint32_t paint_colour)
{
    void (*volatile paint_out_of_line)(void) = paint;
    size_t untouched = 0;

    colour = paint_colour;
    paint_out_of_line();
    run();
    while (untouched < PAINTED_WORDS && ((volatile uint32_t *)painted_from)[untouched] == colour) {
        untouched++;
    }
    return (PAINTED_WORDS - untouched) * sizeof colour;
}

size_t measure_stack(void (*run)(void))
{
#if __STDC_HOSTED__
    run(); /* lets a dynamic linker finish its work, which takes stack of its own */
#endif
    return depth_reached(run, 0xa5c3965au);
}
