/* tau = a + h + W0(-a*exp(-a - h)), as in closed_form.inc. SLEEF has no W, so that is a polynomial
 * guess and one step of Halley's method. Each function is SLEEF's fastest. */
#if LANE_KIND != LANE_FMA

/* sleef.h declares only the widths that the compiler's flags allow. */
#undef SLEEF
#if LANE_KIND == LANE_AVX512
#define SLEEF(name, ulps)                                                                          \
    BY_PRECISION(Sleef_##name##f16_##ulps##avx512f, Sleef_##name##d8_##ulps##avx512f)
#elif LANE_KIND == LANE_AVX2
#define SLEEF(name, ulps) BY_PRECISION(Sleef_##name##f8_##ulps##avx2, Sleef_##name##d4_##ulps##avx2)
#elif LANE_KIND == LANE_NEON
#define SLEEF(name, ulps)                                                                          \
    BY_PRECISION(Sleef_##name##f4_##ulps##advsimd, Sleef_##name##d2_##ulps##advsimd)
#else
#define SLEEF(name, ulps)                                                                          \
    BY_PRECISION(Sleef_##name##f1_##ulps##purec, Sleef_##name##d1_##ulps##purec)
#endif

typedef struct TYPED(direction) {
    lane sine, cosine;
} TYPED(direction);

[[gnu::const]] TYPED(direction) SLEEF(sincos, u35)(lane angle);
[[gnu::const]] lane SLEEF(tan, u35)(lane angle);
[[gnu::const]] lane SLEEF(exp, u10)(lane x);
[[gnu::const]] lane SLEEF(log, u35)(lane x);

/* One register of shots on its way through the passes. */
typedef struct TYPED(work) {
    lane height, angle, given, slope;
    lane level, drop, lift; /* the cosine, and H and w of the landing equation */
    lane a, limit, decay, w, growth;
} TYPED(work);

DRAG_INLINE lane TYPED(halley_step)(lane z, lane w, lane growth) {
    lane residual = fused(w, growth, -z), next = w + 1;
    lane slope = fused(next * next, growth, fused(w, splat((real)-0.5), splat(-1)) * residual);
    return pick(less(splat(0), slope), w - residual * next / slope, w);
}

/* Close enough for one step. A positive z, which only a dive gives, takes two more. */
DRAG_INLINE lane TYPED(guess_w)(lane z, lane from_branch) {
    constexpr int count = BY_PRECISION(4, 9);
    lane p = square_root(greater(splat(0), from_branch)), terms[count];
    for (int i = 0; i < count; i++)
        terms[i] = splat((real)bend_terms_f32[i]);
    lane w = fused(p * p, TYPED(estrin)(terms, count, p - (real)0.75), p - 1);
    lane_mask is_positive = less(splat(0), z);
    if (DRAG_RARELY(flags(is_positive))) {
        lane logarithm = SLEEF(log, u35)(1 + z);
        lane dive = logarithm * (1 - SLEEF(log, u35)(1 + logarithm) / (2 + logarithm));
        for (int round = 0; round < BY_PRECISION(1, 2); round++)
            dive = TYPED(halley_step)(z, dive, SLEEF(exp, u10)(dive));
        w = pick(is_positive, dive, w);
    }
    return w;
}

DRAG_INLINE lane TYPED(from_branch)(const TYPED(work) *shot) {
    return fused(shot->a * shot->decay, splat((real)(-2 * M_E)), splat(2));
}

DRAG_INLINE void TYPED(state_equation)(const drag_curve *curve, drag_problem problem, bool on_slope,
                                       TYPED(work) *shot) {
    TYPED(direction) aim = SLEEF(sincos, u35)(shot->angle);
    shot->level = aim.cosine;
    shot->drop = shot->height;
    shot->lift = splat((real)-curve->delta);
    if (on_slope)
        aim.sine -= aim.cosine * SLEEF(tan, u35)(shot->slope);
    if (problem == DRAG_SPEED) {
        shot->level = shot->given / aim.cosine;
        shot->drop = fused(shot->level, aim.sine, shot->height);
    } else {
        shot->lift = fused(shot->given * (real)curve->gamma, aim.sine, shot->lift);
    }
    double per_lift = curve->lambda / curve->fall;
    shot->a = fused(shot->lift, splat((real)per_lift), splat(1));
    shot->limit = fused(shot->drop, splat((real)(per_lift * curve->lambda)), shot->a);
}

/* The cap, sleep and landings off the curve, one shot at a time. */
DRAG_OUT_OF_LINE void TYPED(finish_each)(const drag_world *world, drag_problem problem,
                                         const TYPED(work) *shot, unsigned wanted, real *value,
                                         real *time, uint8_t *status) {
    for (int i = 0; i < lane_count; i++) {
        if (!(wanted >> i & 1))
            continue;
        plane_shot one = {problem, (double)((const real *)&shot->height)[i],
                          (double)((const real *)&shot->angle)[i],
                          (double)((const real *)&shot->given)[i],
                          (double)((const real *)&shot->slope)[i]};
        double wide[] = {(double)value[i], (double)time[i]};
        status[i] = (uint8_t)drag_finish_method(world, &one, &wide[0], &wide[1]);
        value[i] = status[i] == DRAG_OK ? (real)wide[0] : (real)NAN;
        time[i] = status[i] == DRAG_OK ? (real)wide[1] : (real)NAN;
    }
}

DRAG_INLINE lane TYPED(status_of)(drag_problem problem, const TYPED(work) *shot, lane_mask in_air,
                                  lane_mask is_finite) {
    const real most = BY_PRECISION(FLT_MAX, DBL_MAX);
    lane zero = splat(0);
    lane_mask valid =
        TYPED(no_larger)(shot->angle, UPRIGHT) & TYPED(no_larger)(shot->slope, UPRIGHT) &
        TYPED(no_larger)(shot->height, most) & at_most(shot->given, splat(most)) &
        (problem == DRAG_SPEED ? less(zero, shot->given) : at_most(zero, shot->given));
    lane_mask missed = problem == DRAG_SPEED
                           ? at_most(shot->drop, zero)
                           : less(shot->drop, zero) & (at_most(shot->lift, zero) | ~in_air);
    return pick(valid,
                pick(missed, splat(DRAG_UNREACHABLE), pick(is_finite, zero, splat(DRAG_FAILED))),
                splat(DRAG_INVALID));
}

DRAG_INLINE void TYPED(answer)(const drag_world *world, const drag_world *copy,
                               drag_problem problem, const TYPED(work) *shot, real *values,
                               real *times, uint8_t *statuses, int count) {
    const drag_curve *curve = &copy->curve;
    lane time, value;
    lane_mask in_air;
    if (curve->lambda > 0) {
        /* The block set `decay` under this same test, which the analyser loses.
         * NOLINTNEXTLINE(clang-analyzer-core.UndefinedBinaryOperatorResult) */
        lane w = TYPED(halley_step)(-shot->a * shot->decay, shot->w, shot->growth);
        lane covered = shot->a + w; /* a*(1 - exp(-tau)) */
        in_air = at_most(splat(0), TYPED(from_branch)(shot));
        time = (shot->limit + w) * (real)(1 / curve->lambda);
        value = problem == DRAG_SPEED
                    ? shot->level * shot->a * (real)(curve->lambda / curve->gamma) / covered
                    : shot->given * shot->level * (real)(curve->gamma / curve->lambda) * covered /
                          shot->a;
    } else {
        lane square = fused(shot->lift, shot->lift, shot->drop * (real)(2 * curve->fall));
        in_air = at_most(splat(0), square);
        time = (shot->lift + square_root(square)) * (real)(1 / curve->fall);
        value = problem == DRAG_SPEED ? shot->level / time : shot->given * shot->level * time;
    }
    if (problem == DRAG_RANGE) {
        lane_mask at_once =
            at_most(magnitude(shot->drop), splat(0)) & at_most(shot->lift, splat(0));
        time = pick(at_once, splat(0), time);
        value = pick(at_once, splat(0), value);
    }
    lane status = TYPED(status_of)(problem, shot, in_air,
                                   TYPED(no_larger)(value + time, BY_PRECISION(FLT_MAX, DBL_MAX)));
    lane_mask is_ok = at_most(status, splat(DRAG_OK));
    TYPED(store)(values, pick(is_ok, value, splat((real)NAN)), count);
    TYPED(store)(times, pick(is_ok, time, splat((real)NAN)), count);
    TYPED(store_bytes)(statuses, status, count);

    const drag_settings *settings = &copy->settings;
    bool all_need_more = settings->landing != DRAG_LAND_CURVE || copy->may_sleep;
    real clear = all_need_more ? -(real)INFINITY
                               : (real)(settings->max_speed - settings->gravity * settings->dt);
    lane fastest =
        fused(time, splat((real)settings->gravity), problem == DRAG_SPEED ? value : shot->given);
    unsigned unfinished = flags(is_ok & less(splat(clear), fastest)) & ((1u << count) - 1);
    if (DRAG_RARELY(unfinished))
        TYPED(finish_each)(world, problem, shot, unfinished, values, times, statuses);
}

DRAG_INLINE void TYPED(solve_block)(const drag_world *world, const drag_world *copy,
                                    drag_problem problem, const drag_shots *shots, size_t first,
                                    size_t count) {
    TYPED(work) block[BLOCK / lane_count], *end = block;
    const real *heights = shots->input[0], *angles = shots->input[1], *givens = shots->input[2];
    const real *slopes = problem == DRAG_RANGE ? shots->input[3] : nullptr;
    for (size_t i = first; i < first + count; i += lane_count, end++) {
        int present = first + count - i < lane_count ? (int)(first + count - i) : lane_count;
        end->height = TYPED(load)(heights + i, present);
        end->angle = TYPED(load)(angles + i, present);
        end->given = TYPED(load)(givens + i, present);
        end->slope = slopes ? TYPED(load)(slopes + i, present) : splat(0);
        TYPED(state_equation)(&copy->curve, problem, slopes, end);
    }
    if (copy->curve.lambda > 0) {
        for (TYPED(work) *shot = block; shot < end; shot++)
            shot->decay = SLEEF(exp, u10)(-shot->limit);
        for (TYPED(work) *shot = block; shot < end; shot++)
            shot->w = TYPED(guess_w)(-shot->a * shot->decay, TYPED(from_branch)(shot));
        for (TYPED(work) *shot = block; shot < end; shot++)
            shot->growth = SLEEF(exp, u10)(shot->w);
    }
    real *values = shots->result[0], *times = shots->result[1];
    uint8_t *statuses = shots->status[0];
    const TYPED(work) *shot = block;
    for (size_t i = first; i < first + count; i += lane_count, shot++) {
        int present = first + count - i < lane_count ? (int)(first + count - i) : lane_count;
        TYPED(answer)(world, copy, problem, shot, values + i, times + i, statuses + i, present);
    }
}

DRAG_OUT_OF_LINE void TYPED(solve)(const drag_world *world, drag_problem problem,
                                   const drag_shots *shots) {
    drag_status status = drag_problem_status(world, problem);
    for (size_t i = 0; i < shots->count && status != DRAG_OK; i++) {
        ((real *)shots->result[0])[i] = ((real *)shots->result[1])[i] = (real)NAN;
        shots->status[0][i] = (uint8_t)status;
    }
    /* No store can change this copy, so what is derived from it leaves the loops. */
    const drag_world copy = *world;
    for (size_t first = 0; first < shots->count && status == DRAG_OK; first += BLOCK) {
        size_t count = shots->count - first < BLOCK ? shots->count - first : BLOCK;
        if (problem == DRAG_SPEED)
            TYPED(solve_block)(world, &copy, DRAG_SPEED, shots, first, count);
        else
            TYPED(solve_block)(world, &copy, DRAG_RANGE, shots, first, count);
    }
}

#endif
