/* A hash of what every public call of libdrag gives, over all models and landings. Every build must
 * give the same. This is one file of C11 that needs only the library or the single header, and
 * draws its inputs by exact operations, one to a statement, so that any compiler draws the same.
 *
 * The program prints the hash once for each instruction set that it can run. Define
 * FINGERPRINT_NO_MAIN to call drag_fingerprint from elsewhere. */
#include <math.h>
#include <string.h>

#include "drag.h"
#ifndef DRAG_FIT_H
#include "drag_fit.h"
#endif

#ifndef REAL

enum { WORLDS_A_LANDING = 12, SHOTS = 19, PATH_POINTS = 3, LOG_ROWS = 40 };

/* The inputs of one shot. */
enum { HEIGHT, ANGLE, SPEED, DISTANCE, SLOPE, TIME, FIRST_OTHER, INPUTS = FIRST_OTHER + 24 };

typedef struct tally {
    uint64_t dice, hash;
    int is_extreme; /* the world and its shots are far from a game's */
} tally;

/* FNV-1a, a word at a time. */
static void note_word(tally *run, uint64_t word) {
    run->hash = (run->hash ^ word ^ word >> 32) * 1099511628211u;
}

/* Processors differ in the sign and payload that they give a NaN. */
static void note(tally *run, double value) {
    uint64_t bits = 1;
    if (value == value) /* NOLINT(misc-redundant-expression) */
        memcpy(&bits, &value, sizeof bits);
    note_word(run, bits);
}

/* The top bits of Knuth's 64-bit linear congruential generator. */
static double roll(tally *run) {
    run->dice = run->dice * 6364136223846793005u + 1442695040888963407u;
    return ldexp((double)(run->dice >> 12), -52);
}

static int roll_below(tally *run, int count) {
    return (int)(roll(run) * count);
}

/* From 2^least to 2^most, and now and then far beyond in an extreme world. */
static double roll_size(tally *run, int least, int most) {
    int octave = least + roll_below(run, most - least);
    if (run->is_extreme && roll_below(run, 3) == 0)
        octave += roll_below(run, 60) - 30;
    return ldexp(1 + roll(run), octave);
}

static double roll_signed(tally *run, int least, int most) {
    int kind = roll_below(run, 5);
    return kind == 0 ? 0 : roll_size(run, least, most) * (kind < 4 ? 1 : -1);
}

static drag_settings roll_settings(tally *run, drag_model model, int variant) {
    drag_settings settings = drag_default_settings(model);
    run->is_extreme = variant % 4 == 3;
    if (variant % 2) {
        settings.gravity = variant == 5 ? 0 : roll_size(run, -2, 6);
        settings.dt = roll_size(run, -8, -2);
        settings.max_speed = (double)INFINITY;
    }
    if (variant % 3 == 2) {
        drag_settings changed = settings;
        changed.damping = (drag_damping)roll_below(run, DRAG_DAMPING_COUNT);
        changed.move = (drag_move)roll_below(run, DRAG_MOVE_COUNT);
        changed.substeps = roll_below(run, 5);
        changed.no_sleep = roll_below(run, 2);
        changed.drag = drag_for_rate(&changed, 1);
        drag_world trial;
        if (drag_prepare(&trial, &changed) == DRAG_OK)
            settings = changed;
    }
    if (model == DRAG_CUSTOM) {
        settings.damping_share = roll(run);
        settings.gravity_share = roll(run);
    }
    settings.drag = drag_for_rate(&settings, variant ? roll_size(run, -8, 3) : 0);
    return settings;
}

static void roll_shot(tally *run, double input[INPUTS]) {
    input[HEIGHT] = roll_signed(run, -4, 5);
    input[ANGLE] = drag_radians(roll_below(run, 1801) / 10.0 - 90);
    input[SPEED] = roll_size(run, 0, 8);
    input[DISTANCE] = roll_size(run, -1, 7);
    input[SLOPE] = roll(run) - 0.5;
    input[TIME] = roll_size(run, -5, 4);
    for (int i = FIRST_OTHER; i < INPUTS; i++)
        input[i] = roll_signed(run, -2, 4);
}

#define REAL float
#define TYPED(name) name##f
#include "fingerprint.c" /* NOLINT(bugprone-suspicious-include) */
#define REAL double
#define TYPED(name) name
#include "fingerprint.c" /* NOLINT(bugprone-suspicious-include) */

static void note_world(tally *run, const drag_settings *settings) {
    drag_world world;
    note_word(run, (uint64_t)drag_prepare(&world, settings));
    const double numbers[] = {world.settings.drag,   world.settings.max_speed, world.recurrence.r,
                              world.recurrence.loss, world.recurrence.beta,    world.recurrence.c,
                              world.recurrence.e,    world.curve.lambda,       world.curve.fall,
                              world.curve.gamma,     world.curve.delta};
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++)
        note(run, numbers[i]);
    double inputs[SHOTS][INPUTS];
    for (int i = 0; i < SHOTS; i++)
        roll_shot(run, inputs[i]);
    note_calls(run, &world, inputs);
    note_callsf(run, &world, inputs);
}

static void note_match(tally *run, const drag_match *match) {
    const drag_settings *found = &match->settings;
    const double numbers[] = {found->model,         found->damping,  found->gravity,
                              found->drag,          found->dt,       found->damping_share,
                              found->gravity_share, match->residual, match->gap};
    note_all(run, DRAG_OK, numbers, sizeof numbers / sizeof *numbers);
    note_vector(run, match->velocity);
}

/* A flight in the model's own world, logged to 1/1024. Every other fit knows the launch. */
static void note_fit(tally *run, drag_model model, drag_isa isa) {
    drag_settings settings = drag_default_settings(model);
    settings.isa = isa;
    settings.gravity = 0.001 / settings.dt / settings.dt;
    settings.drag = drag_for_rate(&settings, 0.005 / settings.dt);
    drag_world world;
    drag_prepare(&world, &settings);
    drag_state start = {0, 2, 0.5 / settings.dt, 0.25 / settings.dt}, at;
    double step[LOG_ROWS], x[LOG_ROWS], y[LOG_ROWS];
    for (int i = 0; i < LOG_ROWS; i++) {
        step[i] = 6 * i;
        drag_position_at_step(&world, start, (int64_t)step[i], &at);
        x[i] = ldexp(floor(ldexp(at.x, 10)), -10);
        y[i] = ldexp(floor(ldexp(at.y, 10)), -10);
    }
    drag_flight_log log = {LOG_ROWS, step, NULL, {x, y, NULL}, {NULL, NULL, NULL}};
    drag_fit_hints hints = drag_fit_no_hints();
    drag_vector launch = {start.vx, start.vy, 0};
    hints.dt = settings.dt;
    if (model % 2)
        hints.velocity = launch;
    drag_fit_result result;
    note_word(run, (uint64_t)drag_fit(&log, &hints, &result));
    const double numbers[] = {result.residual, result.rounding, result.decay, result.decay_error};
    note_all(run, DRAG_OK, numbers, sizeof numbers / sizeof *numbers);
    note_vector(run, result.down);
    note_vector(run, drag_fit_position(&log, &result, LOG_ROWS - 1));
    for (size_t i = 0; i < result.count; i++)
        note_match(run, &result.match[i]);
}

uint64_t drag_fingerprint(drag_isa isa);

uint64_t drag_fingerprint(drag_isa isa) {
    tally run = {1, 14695981039346656037u, 0};
    for (int model = 0; model < DRAG_MODEL_COUNT; model++) {
        note_fit(&run, (drag_model)model, isa);
        for (int world = 0; world < DRAG_LANDING_COUNT * WORLDS_A_LANDING; world++) {
            drag_settings settings =
                roll_settings(&run, (drag_model)model, world % WORLDS_A_LANDING);
            settings.landing = (drag_landing)(world / WORLDS_A_LANDING);
            settings.isa = isa;
            note_world(&run, &settings);
        }
    }
    return run.hash;
}

#ifndef FINGERPRINT_NO_MAIN
#include <stdio.h>

int main(void) {
    for (int isa = DRAG_ISA_PORTABLE; isa < DRAG_ISA_COUNT; isa++)
        if (drag_isa_available((drag_isa)isa))
            printf("%016llx %s\n", (unsigned long long)drag_fingerprint((drag_isa)isa),
                   drag_isa_name((drag_isa)isa));
    return 0;
}
#endif

#else /* The calls in one precision. */

static void TYPED(note_all)(tally *run, drag_status status, const REAL *values, int count) {
    note_word(run, (uint64_t)status);
    for (int i = 0; i < count; i++)
        note(run, (double)values[i]);
}

static void TYPED(note_state)(tally *run, drag_status status, const TYPED(drag_state) *state) {
    const REAL values[] = {state->x, state->y, state->vx, state->vy};
    TYPED(note_all)(run, status, values, 4);
}

static void TYPED(note_vector)(tally *run, TYPED(drag_vector) vector) {
    const REAL parts[] = {vector.x, vector.y, vector.z};
    TYPED(note_all)(run, DRAG_OK, parts, 3);
}

static void TYPED(note_body)(tally *run, drag_status status, const TYPED(drag_body) *body) {
    TYPED(note_all)(run, status, &body->time, 1);
    TYPED(note_vector)(run, body->position);
    TYPED(note_vector)(run, body->velocity);
}

static void TYPED(note_throw)(tally *run, drag_status status, const TYPED(drag_throw) *thrown) {
    const REAL values[] = {thrown->time, thrown->speed, thrown->angle, thrown->heading};
    TYPED(note_all)(run, status, values, 4);
    TYPED(note_vector)(run, thrown->velocity);
}

static TYPED(drag_vector) TYPED(vector_at)(const REAL *parts) {
    TYPED(drag_vector) vector = {parts[0], parts[1], parts[2]};
    return vector;
}

/* `kind` picks a target that flies straight, accelerates or falls, and a barrel. */
static TYPED(drag_encounter)
    TYPED(encounter_of)(const drag_world *world, const REAL *in, int kind) {
    TYPED(drag_encounter) encounter;
    memset(&encounter, 0, sizeof encounter);
    encounter.speed = in[SPEED];
    encounter.target = TYPED(vector_at)(in + FIRST_OTHER);
    encounter.target_velocity = TYPED(vector_at)(in + FIRST_OTHER + 3);
    encounter.shooter_velocity = TYPED(vector_at)(in + FIRST_OTHER + 6);
    if (kind % 2) {
        encounter.wind = TYPED(vector_at)(in + FIRST_OTHER + 9);
        encounter.down = TYPED(vector_at)(in + FIRST_OTHER + 12);
    }
    if (kind % 5 == 3)
        encounter.target_acceleration = TYPED(vector_at)(in + FIRST_OTHER + 15);
    if (kind % 5 == 4) {
        encounter.target_gravity = in[TIME];
        encounter.target_has_drag = kind % 2;
        encounter.target_drag = (REAL)drag_for_rate(&world->settings, 0.5);
    }
    if (kind % 3 == 2)
        encounter.barrel = 0.5;
    return encounter;
}

static void TYPED(note_aiming)(tally *run, const drag_world *world, const REAL *in, int kind) {
    REAL out[3], height = in[HEIGHT], angle = in[ANGLE], speed = in[SPEED], distance = in[DISTANCE];
    TYPED(note_all)(run, TYPED(drag_speed)(world, height, angle, distance, out, out + 1), out, 2);
    TYPED(note_all)(run, TYPED(drag_range)(world, height, angle, speed, out, out + 1), out, 2);
    TYPED(note_all)(
        run, TYPED(drag_range_on_slope)(world, height, angle, speed, in[SLOPE], out, out + 1), out,
        2);
    TYPED(note_all)(run, TYPED(drag_greatest_range)(world, height, speed, out, out + 1, out + 2),
                    out, 3);
    TYPED(note_all)(run, TYPED(drag_least_speed)(world, height, distance, out, out + 1, out + 2),
                    out, 3);
    TYPED(note_all)(run, TYPED(drag_velocity)(world, height, distance, in[TIME], out, out + 1), out,
                    2);
    note(run, (double)TYPED(drag_radians)((double)speed));

    TYPED(drag_arc) arcs[2];
    TYPED(drag_hit) hits[2];
    TYPED(drag_encounter) encounter = TYPED(encounter_of)(world, in, kind);
    note_word(run, (uint64_t)TYPED(drag_angle)(world, height, distance, speed, arcs, arcs + 1));
    note_word(run, (uint64_t)TYPED(drag_intercept)(world, &encounter, hits, hits + 1));
    for (int i = 0; i < 2; i++) {
        const REAL arc[] = {arcs[i].angle, arcs[i].time};
        const REAL hit[] = {hits[i].time,      hits[i].aim.x,      hits[i].aim.y,
                            hits[i].aim.z,     hits[i].velocity.x, hits[i].velocity.y,
                            hits[i].velocity.z};
        TYPED(note_all)(run, arcs[i].status, arc, 2);
        TYPED(note_all)(run, hits[i].status, hit, 7);
    }
}

static void TYPED(note_flight)(tally *run, const drag_world *world, const REAL *in, int64_t step) {
    TYPED(drag_state) start = {in[DISTANCE], in[HEIGHT], in[FIRST_OTHER], in[FIRST_OTHER + 1]};
    TYPED(drag_state) at[PATH_POINTS];
    REAL time;
    TYPED(note_state)(run, TYPED(drag_position)(world, start, in[TIME], at), at);
    TYPED(note_state)(run, TYPED(drag_position_at_step)(world, start, step, at), at);
    TYPED(note_state)(run, TYPED(drag_rest)(world, start, at), at);
    TYPED(note_state)(run, TYPED(drag_apex)(world, start, at, &time), at);
    note(run, (double)time);
    drag_status status = TYPED(drag_path)(world, start, in[TIME], PATH_POINTS, at);
    for (int i = 0; i < PATH_POINTS; i++)
        TYPED(note_state)(run, status, at + i);
}

static void TYPED(note_in_space)(tally *run, const drag_world *world, const REAL *in, int kind) {
    TYPED(drag_encounter) meeting = TYPED(encounter_of)(world, in, kind);
    TYPED(drag_launch) launch = {
        meeting.target, meeting.target_velocity, meeting.wind, meeting.down, {0}};
    TYPED(drag_body) body;
    int64_t step = (int64_t)kind * kind;
    TYPED(note_body)(run, TYPED(drag_body_at_time)(world, &launch, in[TIME], &body), &body);
    TYPED(note_body)(run, TYPED(drag_body_at_step)(world, &launch, step, &body), &body);
    TYPED(note_body)(run, TYPED(drag_body_at_distance)(world, &launch, in[DISTANCE], &body), &body);
    TYPED(note_body)(run, TYPED(drag_body_at_apex)(world, &launch, &body), &body);
    TYPED(note_body)(run, TYPED(drag_body_at_rest)(world, &launch, &body), &body);
    REAL speed;
    TYPED(note_all)(run, TYPED(drag_terminal_speed)(world, &speed), &speed, 1);

    TYPED(drag_throw) sent;
    REAL time = in[TIME];
    meeting.speed = meeting.barrel = 0;
    TYPED(note_throw)(run, TYPED(drag_throw_by_apex)(world, &meeting, in[TIME], &sent), &sent);
    TYPED(note_throw)(run, TYPED(drag_throw_by_angle)(world, &meeting, in[ANGLE], &sent), &sent);
    if (kind == 0) {
        memset(&meeting.target_velocity, 0, sizeof meeting.target_velocity);
        time = (REAL)INFINITY;
    }
    TYPED(note_throw)(run, TYPED(drag_throw_by_time)(world, &meeting, time, &sent), &sent);
}

static void TYPED(note_columns)(tally *run, const uint8_t *status, REAL out[][SHOTS], int count) {
    for (int i = 0; i < SHOTS; i++)
        for (int column = 0; column < count; column++)
            TYPED(note_all)(run, (drag_status)status[i], &out[column][i], 1);
}

static void TYPED(note_batches)(tally *run, const drag_world *world, REAL in[INPUTS][SHOTS]) {
    REAL out[2][SHOTS];
    uint8_t status[SHOTS];
    TYPED(drag_speed_batch)(world, SHOTS, in[HEIGHT], in[ANGLE], in[DISTANCE], out[0], out[1],
                            status);
    TYPED(note_columns)(run, status, out, 2);
    TYPED(drag_range_batch)(world, SHOTS, in[HEIGHT], in[ANGLE], in[SPEED], out[0], out[1], status);
    TYPED(note_columns)(run, status, out, 2);
    TYPED(drag_range_on_slope_batch)(world, SHOTS, in[HEIGHT], in[ANGLE], in[SPEED], in[SLOPE],
                                     out[0], out[1], status);
    TYPED(note_columns)(run, status, out, 2);
}

/* `kind` is that of encounter_of. */
static void TYPED(note_two_arcs)(tally *run, const drag_world *world, REAL in[INPUTS][SHOTS],
                                 int kind) {
    REAL out[2][7][SHOTS];
    uint8_t status[2][SHOTS];
    TYPED(drag_arc_arrays) arcs[2];
    TYPED(drag_hit_arrays) hits[2];
    for (int i = 0; i < 2; i++) {
        TYPED(drag_arc_arrays) arc = {status[i], out[i][0], out[i][1]};
        TYPED(drag_hit_arrays) hit = {status[i],
                                      out[i][0],
                                      {out[i][1], out[i][2], out[i][3]},
                                      {out[i][4], out[i][5], out[i][6]}};
        arcs[i] = arc;
        hits[i] = hit;
    }
    TYPED(drag_angle_batch)(world, SHOTS, in[HEIGHT], in[DISTANCE], in[SPEED], arcs, arcs + 1);
    for (int i = 0; i < 2; i++)
        TYPED(note_columns)(run, status[i], out[i], 2);

    TYPED(drag_encounter_arrays) all;
    memset(&all, 0, sizeof all);
    all.speed = in[SPEED];
    all.target_gravity = kind % 5 == 4 ? in[TIME] : NULL;
    all.barrel = kind % 3 == 2 ? in[TIME] : NULL;
    for (int axis = 0; axis < 3; axis++) {
        all.target[axis] = in[FIRST_OTHER + axis];
        all.target_velocity[axis] = in[FIRST_OTHER + 3 + axis];
        all.shooter_velocity[axis] = in[FIRST_OTHER + 6 + axis];
        all.wind[axis] = kind % 2 ? in[FIRST_OTHER + 9 + axis] : NULL;
        all.down[axis] = kind % 2 ? in[FIRST_OTHER + 12 + axis] : NULL;
        all.target_acceleration[axis] = kind % 5 == 3 ? in[FIRST_OTHER + 15 + axis] : NULL;
    }
    TYPED(drag_intercept_batch)(world, SHOTS, &all, hits, hits + 1);
    for (int i = 0; i < 2; i++)
        TYPED(note_columns)(run, status[i], out[i], 7);
}

static void TYPED(note_calls)(tally *run, const drag_world *world, double inputs[SHOTS][INPUTS]) {
    REAL columns[INPUTS][SHOTS];
    for (int i = 0; i < SHOTS; i++) {
        REAL in[INPUTS];
        for (int each = 0; each < INPUTS; each++)
            columns[each][i] = in[each] = (REAL)inputs[i][each];
        TYPED(note_aiming)(run, world, in, i);
        TYPED(note_flight)(run, world, in, (int64_t)i * i * i);
        TYPED(note_in_space)(run, world, in, i);
    }
    TYPED(note_batches)(run, world, columns);
    TYPED(note_two_arcs)(run, world, columns, roll_below(run, 30));
}

#undef REAL
#undef TYPED
#endif
