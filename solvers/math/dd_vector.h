/* vector.h in double-double. */
#ifndef DRAG_DD_VECTOR_H
#define DRAG_DD_VECTOR_H

#include "scalar.h"
#include "vector.h"

typedef struct dd_vector {
    dd at[3];
} dd_vector;

static inline dd_vector dd_vector_of(drag_vector a) {
    dd_vector wide = {{dd_of(a.x), dd_of(a.y), dd_of(a.z)}};
    return wide;
}

static inline drag_vector dd_rounded(dd_vector a) {
    return drag_vector_of(a.at[0].high, a.at[1].high, a.at[2].high);
}

/* *sum += factor*a. Many terms are 0. */
DRAG_OUT_OF_LINE void dd_add_scaled(dd_vector *sum, dd factor, const dd_vector *a) {
    DRAG_UNROLL
    for (int i = 0; i < 3; i++)
        if (factor.high != 0 && a->at[i].high != 0)
            sum->at[i] = dd_add(sum->at[i], dd_loose_multiply(factor, a->at[i]));
}

DRAG_OUT_OF_LINE dd dd_dot(const dd_vector *a, const dd_vector *b) {
    dd x = dd_loose_multiply(a->at[0], b->at[0]), y = dd_loose_multiply(a->at[1], b->at[1]);
    return dd_add(dd_add(x, y), dd_loose_multiply(a->at[2], b->at[2]));
}

DRAG_OUT_OF_LINE dd_vector dd_cross(const dd_vector *a, const dd_vector *b) {
    dd_vector product;
    DRAG_UNROLL
    for (int i = 0; i < 3; i++) {
        int next = (i + 1) % 3, last = (i + 2) % 3;
        product.at[i] = dd_subtract(dd_loose_multiply(a->at[next], b->at[last]),
                                    dd_loose_multiply(a->at[last], b->at[next]));
    }
    return product;
}

/* For a vector that is not zero. */
static inline dd_vector dd_unit(drag_vector a) {
    dd_vector unit = dd_vector_of(a);
    dd length = dd_root(dd_dot(&unit, &unit));
    for (int i = 0; i < 3; i++)
        unit.at[i] = dd_divide(unit.at[i], length);
    return unit;
}

#endif
