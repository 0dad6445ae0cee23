#include "bench/scoring/search/probes.h"

#include <float.h>
#include <math.h>
#include <string.h>

/* With more inputs than this, the corners that are tried are a sample. */
constexpr size_t MOST_CORNER_BITS = 10;

static span span_of(const probes *self, input_id id) {
    return self->trial->sampler.region.span[id];
}

static void place(const probes *self, point *where, input_id id, double value) {
    span limits = span_of(self, id);
    if (region_varies(&self->trial->sampler.region, id) && !isnan(value))
        where->input[id] = CLAMP(value, limits.low, limits.high);
}

/* Successive random numbers that belong to one index. */
typedef struct dice {
    uint64_t state;
} dice;

static dice dice_for(const probes *self, uint64_t purpose, uint64_t index) {
    double start = random_share(self->trial->sampler.seed, SEARCH_STREAMS + purpose, index);
    return (dice){(uint64_t)(int64_t)(start * 0x1p53)};
}

/* A linear congruential generator is enough for the few rolls that follow a hashed start. */
static double roll(dice *self) {
    self->state = self->state * 6364136223846793005U + 1442695040888963407U;
    return (double)(int64_t)(self->state >> 11) * 0x1p-53;
}

enum { FOR_OFFSETS = 1, FOR_SPOTS, FOR_SHOT_STEPS, FOR_WORLD_STEPS };

/* Kronecker sequences. These numbers have short continued fractions with small terms, which keeps
 * each sequence even, and lie in different fields, which keeps them independent. */
static uint64_t stride(size_t dimension) {
    static const double radicands[] = {5,  8,  12, 13, 17, 21, 24, 28, 29, 40, 33, 37, 41, 44, 53,
                                       56, 57, 60, 61, 65, 69, 73, 76, 77, 85, 88, 89, 92, 93, 97};
    double radicand = radicands[dimension % G_N_ELEMENTS(radicands)];
    double root = (fmod(radicand, 2) + sqrt(radicand)) / 2;
    return (uint64_t)ldexp(root - floor(root), 64);
}

probes probes_of(const trial *asked) {
    const region *area = &asked->sampler.region;
    probes self = {.trial = asked, .base = region_corner(area)};
    for (input_id id = 0; id < INPUT_COUNT; id++)
        if (region_varies(area, id)) {
            self.varied[self.count++] = id;
            self.world_count += id < WORLD_INPUTS;
        }
    /* A large budget has worlds to spare, and preparing one costs as much as ten shots. */
    uint64_t sharing = asked->points < 1000000 ? SHOTS_PER_WORLD : 4 * SHOTS_PER_WORLD;
    self.shots_per_world = self.count > self.world_count ? sharing : 1;
    dice offsets = dice_for(&self, FOR_OFFSETS, 0);
    for (size_t d = 0; d < self.count; d++) {
        self.start[d] = (uint64_t)ldexp(roll(&offsets), 64);
        self.stride[d] = stride(d);
    }
    return self;
}

static inline double even_value(const probes *self, size_t dimension, uint64_t term) {
    uint64_t share = self->start[dimension] + term * self->stride[dimension];
    return span_at(span_of(self, self->varied[dimension]),
                   (double)(int64_t)(share >> 11) * 0x1p-53);
}

void probe_evenly(const probes *self, uint64_t first, size_t count, point *points) {
    point in_world = self->base;
    for (size_t i = 0, world = first / self->shots_per_world; i < count; world++) {
        for (size_t d = 0; d < self->world_count; d++)
            in_world.input[self->varied[d]] = even_value(self, d, world);
        for (size_t end = MIN(count, (world + 1) * self->shots_per_world - first); i < end; i++)
            points[i] = in_world;
    }
    for (size_t d = self->world_count; d < self->count; d++)
        for (size_t i = 0; i < count; i++)
            points[i].input[self->varied[d]] = even_value(self, d, first + i);
}

uint64_t probe_corner_count(const probes *self) {
    return (uint64_t)1 << MIN(self->count, MOST_CORNER_BITS);
}

/* About 2^-(octaves*share), without the cost of exp2. */
static double halved(double octaves, double share) {
    double exponent = octaves * share;
    int whole = (int)exponent;
    return (1 - (exponent - whole) / 2) / (double)((int64_t)1 << whole);
}

/* A share whose exponent is even from 1 down to a float's spacing. */
static double tiny_share(const probes *self, dice *rng) {
    int digits = self->trial->task.precision == DRAG_F32 ? FLT_MANT_DIG : DBL_MANT_DIG;
    return halved(digits, roll(rng));
}

static double signed_at_random(dice *rng, double size) {
    return roll(rng) < 0.5 ? -size : size;
}

static double hard_value(const probes *self, span limits, dice *rng) {
    double usual = span_at(limits, roll(rng)), tiny = tiny_share(self, rng);
    double choices[] = {limits.low,
                        limits.high,
                        span_at(limits, tiny),
                        span_at(limits, 1 - tiny),
                        0,
                        usual * tiny,
                        round(usual),
                        15 * round(usual / 15), /* as angles are chosen */
                        copysign(exp2(round(log2(fabs(usual)))), usual)};
    size_t choice = (size_t)(roll(rng) * 2 * (double)G_N_ELEMENTS(choices));
    return choice < G_N_ELEMENTS(choices) ? choices[choice] : usual;
}

/* Moves one input so that the flight is nearly singular, if the region allows it. */
static void approach_singularity(const probes *self, point *where, dice *rng) {
    const task *asked = &self->trial->task;
    point shot = task_shot(asked, where);
    drag_settings settings = task_settings(asked, &shot);
    drag_world world;
    if (drag_prepare(&world, &settings) != DRAG_OK)
        return;
    const drag_curve *curve = &world.curve;
    double angle = shot.input[INPUT_ANGLE_RAD], climb = curve->gamma * sin(angle);
    double w = climb * shot.input[INPUT_SPEED] - curve->delta, b = curve->lambda * w / curve->fall;
    double apex = w * w / curve->fall * (b < 1e-8 ? 0.5 : (b - log1p(b)) / (b * b));
    const struct {
        input_id id;
        double value;
    } singular[] = {
        {INPUT_HEIGHT, -shot.input[INPUT_DISTANCE] * tan(angle)},            /* in line of sight */
        {INPUT_HEIGHT, -apex},                                               /* grazing */
        {INPUT_SPEED, (curve->delta - curve->fall / curve->lambda) / climb}, /* terminal speed */
        {INPUT_SPEED, curve->delta / climb},                                 /* level */
        {INPUT_SPEED, world.settings.max_speed},
        {INPUT_DRAG, 1 / settings.dt}, /* overdamped */
    };
    size_t count = G_N_ELEMENTS(singular), choice = (size_t)(roll(rng) * (double)count);
    double nearly = 1 + signed_at_random(rng, tiny_share(self, rng));
    place(self, where, singular[choice].id, singular[choice].value * nearly);
}

point probe_hard_spot(const probes *self, uint64_t index) {
    point spot = self->base;
    dice rng = dice_for(self, FOR_SPOTS, index);
    bool is_corner = index < probe_corner_count(self);
    for (size_t d = 0; d < self->count; d++) {
        span limits = span_of(self, self->varied[d]);
        bool is_high = d < MOST_CORNER_BITS || !is_corner ? (index >> d) & 1 : roll(&rng) < 0.5;
        double corner = is_high ? limits.high : limits.low;
        place(self, &spot, self->varied[d], is_corner ? corner : hard_value(self, limits, &rng));
    }
    if (!is_corner && roll(&rng) < 0.5)
        approach_singularity(self, &spot, &rng);
    return spot;
}

bool probes_surround(const probes *self, const point *shot) {
    input_set reached_from_below = 0, reached_from_above = 0;
    for (uint64_t i = 0; i < probe_corner_count(self); i++) {
        point given = probe_hard_spot(self, i), corner = task_shot(&self->trial->task, &given);
        for (input_id id = 0; id < INPUT_COUNT; id++) {
            reached_from_below |= corner.input[id] > shot->input[id] ? 0 : INPUT_BIT(id);
            reached_from_above |= corner.input[id] < shot->input[id] ? 0 : INPUT_BIT(id);
        }
    }
    return (reached_from_below & reached_from_above) == INPUT_BIT(INPUT_COUNT) - 1;
}

/* Half of the steps are long ones, which climb a hill; the rest go down to single floats. */
static void step_inputs(const probes *self, size_t first, size_t end, dice *rng, point *where) {
    double size = roll(rng) < 0.5 ? halved(12, roll(rng)) / 2 : tiny_share(self, rng);
    size_t certain = first + (size_t)(roll(rng) * (double)(end - first));
    for (size_t d = first; d < end; d++) {
        double rng_of_input = roll(rng);
        if (d != certain && rng_of_input < 0.5)
            continue;
        input_id id = self->varied[d];
        span limits = span_of(self, id);
        double value = where->input[id], step = size * (4 * roll(rng) - 2);
        if (limits.log || (value != 0 && roll(rng) < 0.3))
            value = step < 0 ? value / (1 - 8 * step) : value * (1 + 8 * step);
        else
            value += step * (limits.high - limits.low);
        place(self, where, id, value);
    }
}

void probe_neighbour(const probes *self, uint64_t index, uint64_t world_index, point *moved) {
    bool shots_vary = self->count > self->world_count;
    dice world_rng = dice_for(self, FOR_WORLD_STEPS, shots_vary ? world_index : index);
    dice rng = dice_for(self, FOR_SHOT_STEPS, index);
    bool moves_world = self->world_count > 0 && (!shots_vary || roll(&world_rng) < 0.4);
    if (moves_world)
        step_inputs(self, 0, self->world_count, &world_rng, moved);
    if (shots_vary)
        step_inputs(self, self->world_count, self->count, &rng, moved);
}

/* Floats in order are integers in order, with both zeros at 0. */
static int64_t float_rank(double value) {
    float rounded = (float)value;
    uint32_t bits;
    memcpy(&bits, &rounded, sizeof bits);
    return rounded < 0 ? -(int64_t)(bits & INT32_MAX) : bits & INT32_MAX;
}

static double float_at_rank(int64_t rank) {
    uint32_t bits = (uint32_t)ABS(rank);
    float size;
    memcpy(&size, &bits, sizeof bits);
    return (double)(rank < 0 ? -size : size);
}

/* The input that a solver receives for the varied one: radians for degrees, drag for mass. */
static input_id received_input(const probes *self) {
    input_id id = self->varied[0];
    return inputs[id].is_degrees ? input_twin(id) : id == INPUT_MASS ? INPUT_DRAG : id;
}

static point shot_at_end(const probes *self, uint64_t end) {
    point corner = probe_hard_spot(self, end);
    return task_shot(&self->trial->task, &corner);
}

static int64_t rank_at_end(const probes *self, uint64_t end) {
    return float_rank(shot_at_end(self, end).input[received_input(self)]);
}

uint64_t probe_float_count(const probes *self) {
    return (uint64_t)llabs(rank_at_end(self, 1) - rank_at_end(self, 0)) + 1;
}

void probe_floats(const probes *self, uint64_t first, size_t count, point *points) {
    point shot = shot_at_end(self, 0);
    int64_t lowest = MIN(rank_at_end(self, 0), rank_at_end(self, 1));
    for (size_t i = 0; i < count; i++) {
        points[i] = shot;
        points[i].input[received_input(self)] = float_at_rank(lowest + (int64_t)(first + i));
    }
}
