/* Planted faults. A patch covers `share` of the default region, at a place that `seed` picks. */
#include <math.h>

#include "words.h"

enum { DRAG, HEIGHT, ANGLE, SPEED, AXES };

typedef struct plan {
    double share, error, limit, seed;
} plan;

static const plan *the_plan(void) {
    static thread_local plan read;
    if (read.share == 0)
        read = (plan){number_of("share", 0.001), number_of("error", 0), number_of("limit", 7),
                      number_of("seed", 1)};
    return &read;
}

static void find_place(shot s, double *place) {
    place[DRAG] = log(s.drag / 0.01) / log(300);
    place[HEIGHT] = s.height / 10;
    place[ANGLE] = (s.angle * 180 / M_PI - 5) / 80;
    place[SPEED] = (s.speed - 5) / 95;
}

static double seeded(int axis) {
    return scrambled(the_plan()->seed * AXES + axis);
}

/* From the centre of a patch of that width, in half widths. */
static double offset(const double *place, int axis, double width) {
    return 2 * (place[axis] - seeded(axis) * (1 - width)) / width - 1;
}

static bool in_box(const double *place, int first, int count) {
    bool is_inside = true;
    for (int axis = first; axis < first + count; axis++)
        is_inside &= fabs(offset(place, axis, pow(the_plan()->share, 1.0 / count))) <= 1;
    return is_inside;
}

static bool in_ball(const double *place) {
    double width = 2 * pow(2 * the_plan()->share / (M_PI * M_PI), 0.25), squares = 0;
    for (int axis = 0; axis < AXES; axis++)
        squares += pow(offset(place, axis, width), 2);
    return squares < 1;
}

static bool in_corner(const double *place) {
    bool is_inside = true;
    for (int axis = 0; axis < AXES; axis++)
        is_inside &= fabs(place[axis] - round(seeded(axis))) <= pow(the_plan()->share, 0.25);
    return is_inside;
}

static bool in_patch(shot s, const double *place) {
    double share = the_plan()->share;
    double diagonal = fmod(place[SPEED] + place[ANGLE] + seeded(0), 1);
    return HAS("everywhere") || (HAS("drag-slab") && in_box(place, DRAG, 1)) ||
           (HAS("height-slab") && in_box(place, HEIGHT, 1)) ||
           (HAS("angle-slab") && in_box(place, ANGLE, 1)) ||
           (HAS("speed-slab") && in_box(place, SPEED, 1)) ||
           (HAS("rod") && in_box(place, ANGLE, 2)) || (HAS("box") && in_box(place, DRAG, AXES)) ||
           (HAS("ball") && in_ball(place)) || (HAS("corner") && in_corner(place)) ||
           (HAS("diagonal") && diagonal < share) ||
           (HAS("scattered") && scrambled(s.speed) < share) || (HAS("level") && s.height == 0) ||
           (HAS("at-45") && fabs(s.angle - M_PI_4) < 1e-15);
}

/* Thin bands across all four inputs, which no few cuts can fence in. Mending narrows them. */
static bool in_ragged_zone(const double *place) {
    double along = place[DRAG] + place[HEIGHT] + place[ANGLE] + place[SPEED];
    return fmod(along + (HAS("shifted") ? 0.002 : 0), 1) < (HAS("mended") ? 0.01 : 0.02);
}

static shot misread(shot s) {
    s.height = HAS("no-height") ? 0 : s.height;
    s.angle *= HAS("degrees") ? M_PI / 180 : 1;
    s.angle = HAS("from-vertical") ? M_PI_2 - s.angle : s.angle;
    s.gravity = HAS("moon") ? 1.62 : HAS("g-9.8") ? 9.8 : s.gravity;
    s.speed = HAS("float-speed") ? (double)(float)s.speed : s.speed;
    return s;
}

static double relative_error(shot s, const double *place) {
    if (HAS("weak-corner") && place[DRAG] < 0.2 && place[SPEED] > 0.8)
        return 1e-5;
    if (HAS("weak-bands") && in_ragged_zone(place))
        return 1e-5;
    if (HAS("inverse-square") && s.drag < 0.05)
        return 1e-13 / (s.drag * s.drag);
    return in_patch(s, place) ? the_plan()->error : 0;
}

static bool fails(shot s, const double *place) {
    return (HAS("failing-corner") && !HAS("moved") && place[DRAG] > 0.8 && place[ANGLE] > 0.9) ||
           (HAS("failing-lob") &&
            s.drag * s.speed * sin(s.angle) / s.gravity > the_plan()->limit) ||
           (HAS("failing-bands") && in_ragged_zone(place)) ||
           (HAS("flaky") && scrambled(s.angle) < 0.02) || (HAS("fail") && in_patch(s, place));
}

static double printed(double value) {
    char text[32];
    strfromd(text, sizeof text, "%g", value);
    return strtod(text, nullptr);
}

landing faulty_land(shot fired) {
    double place[AXES];
    find_place(fired, place);
    landing found = method_land(misread(fired));
    *(HAS("in-time") ? &found.time : &found.distance) *= 1 + relative_error(fired, place);
    found.time = HAS("float-time") ? (double)(float)found.time : found.time;
    found = HAS("six-digits") ? (landing){printed(found.distance), printed(found.time)} : found;
    return fails(fired, place) ? (landing){(double)NAN, (double)NAN} : found;
}
