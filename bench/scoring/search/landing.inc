/* One Newton step on H + w*X(t) - D(t) = 0 in the type `wide`, from a guess that it distrusts.
 * No term cancels but in the sum itself, so the result is off by a few roundings of `wide` times
 * the condition number. The includer defines wide and WIDE(name), which names its copies. */

/* The sum of (-x)^k/(first + stride*k)!, good to 2^-62 for the x below. libm's long double
 * functions are several times slower, since only the leading terms need that type. */
G_ALWAYS_INLINE static inline wide WIDE(factorial_series)(wide x, int first, int stride) {
    constexpr int WIDE_TERMS = 4;
    double tail = 0;
    int k = (LAST_FACTORIAL - first) / stride;
#pragma GCC unroll 20
    for (; k >= WIDE_TERMS; k--)
        tail = 1 / factorials[first + stride * k] - (double)x * tail;
    wide sum = (wide)tail;
#pragma GCC unroll 4
    for (; k >= 0; k--)
        sum = 1 / (wide)factorials[first + stride * k] - x * sum;
    return sum;
}

/* The reduction by pi/2 is exact. */
static inline void WIDE(sine_and_cosine)(double angle, wide *sine, wide *cosine) {
    bool is_steep = fabs(angle) > M_PI_4;
    double high[] = {fabs(angle), M_PI_2 - fabs(angle)}, low[] = {0, 0x1.1a62633145c07p-54};
    wide rest = (wide)high[is_steep] + (wide)low[is_steep];
    wide odd = rest * WIDE(factorial_series)(rest * rest, 1, 2);
    wide even = WIDE(factorial_series)(rest * rest, 0, 2);
    *sine = (wide)copysign(1, angle) * (is_steep ? even : odd);
    *cosine = is_steep ? odd : even;
}

/* exp(-tau), p1 = (1 - exp(-tau))/tau and p2 = (1 - p1)/tau. */
static inline wide WIDE(decay_over)(wide tau, wide *p1, wide *p2) {
    int halvings = (int)MIN((double)tau * M_LOG2E, 63);
    wide rest = halvings < 63 ? tau - halvings * (wide)M_LN2l : 0;
    *p2 = WIDE(factorial_series)(rest, 2, 1);
    *p1 = 1 - rest * *p2;
    wide decay = 1 - rest * *p1;
    if (halvings > 0) {
        decay *= (wide)(halvings < 63 ? 1 / (double)(INT64_C(1) << halvings) : 0);
        *p1 = (1 - decay) / tau;
        *p2 = (1 - *p1) / tau;
    }
    return decay;
}

static landing WIDE(land)(const wide curve[CURVE_TERMS], const plane_shot *shot, double guess) {
    wide sine, cosine, p1, p2, t = (wide)guess, given = (wide)shot->given;
    WIDE(sine_and_cosine)(shot->angle, &sine, &cosine);
    wide rise = shot->is_range ? curve[GAMMA] * given * sine : given * sine / cosine;
    wide height = (wide)shot->height + (shot->is_range ? 0 : rise);
    wide w = (shot->is_range ? rise : 0) - curve[DELTA];

    wide decay = WIDE(decay_over)(curve[LAMBDA] * t, &p1, &p2);
    wide slope = w * decay - curve[FALL] * t * p1;
    wide step = -(height + w * t * p1 - curve[FALL] * t * t * p2) / slope;
    wide reach = curve[GAMMA] * cosine * (t * p1 + decay * step);
    wide exact[] = {shot->is_range ? given * reach : given / reach, t + step};

    return (landing){
        .result = {(double)exact[0], (double)exact[1]},
        .rest = {(double)(exact[0] - (wide)(double)exact[0]),
                 (double)(exact[1] - (wide)(double)exact[1])},
        .sine = (double)sine,
        .cosine = (double)cosine,
        .rise = (double)rise,
        .w = (double)w,
        .decay = (double)decay,
        .p1 = (double)p1,
        .p2 = (double)p2,
        .slope = (double)slope,
        .step = (double)step,
    };
}

#undef wide
#undef WIDE
