/* Methods as people write them, each with the weakness of its kind, and harmless changes to them.
 */
#include <math.h>
#include <stdint.h>

#include "words.h"

double scrambled(double value) {
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    for (int round = 0; round < 3; round++)
        bits = (bits ^ bits >> 31) * 0x9e3779b97f4a7c15U + 1;
    return (double)(bits >> 11) * 0x1p-53;
}

/* Another libm rounds some results the other way. */
static double from_libm(double value) {
    double draw = HAS("libm") ? scrambled(value) : 1;
    return draw < 0.2 ? nextafter(value, draw < 0.1 ? -HUGE_VAL : HUGE_VAL) : value;
}

static double coast(double k, double t) {
    if (HAS("expf"))
        return -(double)expm1f((float)(-k * t)) / k;
    if (HAS("1-expf"))
        return (1 - (double)expf((float)(-k * t))) / k;
    if (HAS("exp-1"))
        return (1 - exp(-k * t)) / k;
    return HAS("reorder") ? from_libm(expm1(-k * t)) * (-1 / k) : -from_libm(expm1(-k * t)) / k;
}

static double rise(shot s) {
    return s.speed * (HAS("sinf") ? (double)sinf((float)s.angle) : from_libm(sin(s.angle)));
}

static double height_at(shot s, double t) {
    double gone = coast(s.drag, t);
    if (HAS("fma"))
        return fma(rise(s), gone, fma(-s.gravity / s.drag, t - gone, s.height));
    if (HAS("reorder"))
        return (rise(s) + s.gravity / s.drag) * gone - (s.gravity / s.drag * t - s.height);
    return s.height + rise(s) * gone - s.gravity * (t - gone) / s.drag;
}

static double vacuum_time(shot s) {
    double root = sqrt(rise(s) * rise(s) + 2 * s.gravity * s.height);
    return (rise(s) + (HAS("other-root") ? -root : root)) / s.gravity;
}

static double newton_round(shot s, double t) {
    return t - height_at(s, t) / (rise(s) * exp(-s.drag * t) - s.gravity * coast(s.drag, t));
}

/* Loses digits as drag weakens. With a `tolerance`, it stops early, and fails where rounding keeps
 * it from getting there. */
static double by_newton(shot s) {
    double t = vacuum_time(s) * (HAS("guess") ? 1.1 : 1);
    static thread_local double rounds, tolerance;
    if (rounds == 0) {
        rounds = number_of("rounds", 8);
        tolerance = number_of("tolerance", 0);
    }
    for (int round = 0; round < rounds; round++) {
        t = newton_round(s, t);
        if (fabs(height_at(s, t)) < tolerance)
            return t;
    }
    return tolerance > 0 ? (double)NAN : t;
}

/* The closed form, whose error grows as 1/drag^2. */
static double by_lambert(shot s) {
    double b = 1 + s.drag * rise(s) / s.gravity, c = b + s.drag * s.drag * s.height / s.gravity;
    double z = HAS("reorder") ? -b / from_libm(exp(c)) : -b * from_libm(exp(-c));
    long double w = z < -0.25 ? sqrtl(2 + 2 * expl(1) * (long double)z) - 1 : (long double)z;
    for (int round = 0; round < 8; round++)
        w -= (w - (long double)z * expl(-w)) / (1 + w);
    return (c + (double)w) / s.drag;
}

static double by_bisection(shot s) {
    double low = 0,
           high = vacuum_time(s) + s.drag * s.height / s.gravity + (HAS("guess") ? 1.5 : 1);
    int rounds = (int)number_of("rounds", 30);
    for (int round = 0; round < rounds; round++)
        *(height_at(s, (low + high) / 2) > 0 ? &low : &high) = (low + high) / 2;
    return (low + high) / 2;
}

/* Right to rounding, by one more round in a wider type. */
static double refined(shot s, long double t) {
    long double k = s.drag, g = s.gravity, vy = rise(s), gone = -expm1l(-k * t) / k;
    long double y = (long double)s.height + vy * gone - g * (t - gone) / k;
    return (double)(t - y / (vy * (1 - k * gone) - g * gone));
}

landing method_land(shot s) {
    double t = HAS("lambert") ? by_lambert(s) : HAS("bisection") ? by_bisection(s) : by_newton(s);
    t = HAS("sound") ? refined(s, t) : t;
    double cosine = from_libm(cos(s.angle)), gone = coast(s.drag, t);
    return (landing){HAS("reorder") ? gone * s.speed * cosine : s.speed * cosine * gone, t};
}
