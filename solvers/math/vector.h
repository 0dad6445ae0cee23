/* Vectors in space, for the speed-cap test and the intercept. */
#ifndef DRAG_VECTOR_H
#define DRAG_VECTOR_H

#include <math.h>

#include "../drag_aim.h"

static inline drag_vector drag_vector_of(double x, double y, double z) {
    drag_vector result = {x, y, z};
    return result;
}

static inline drag_vector drag_scale(double factor, drag_vector a) {
    return drag_vector_of(factor * a.x, factor * a.y, factor * a.z);
}

/* a + factor*b */
static inline drag_vector drag_add_scaled(drag_vector a, double factor, drag_vector b) {
    return drag_vector_of(a.x + factor * b.x, a.y + factor * b.y, a.z + factor * b.z);
}

static inline drag_vector drag_magnitudes(drag_vector a) {
    return drag_vector_of(fabs(a.x), fabs(a.y), fabs(a.z));
}

static inline double drag_dot(drag_vector a, drag_vector b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline drag_vector drag_cross(drag_vector a, drag_vector b) {
    return drag_vector_of(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

/* At least the length, with no root to take. */
static inline double drag_extent(drag_vector a) {
    return fabs(a.x) + fabs(a.y) + fabs(a.z);
}

static inline double drag_length(drag_vector a) {
    return sqrt(drag_dot(a, a));
}

#endif
