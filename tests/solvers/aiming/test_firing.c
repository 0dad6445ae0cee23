/* Every aiming answer is fired in the engines' own loops, and must arrive. */
#include "reference/simulator/simulator.h"
#include "solvers/math/vector.h"
#include "tests/solvers/draw.h"

constexpr int SHOTS = 300;

typedef struct firing {
    GRand *random;
    drag_world world;
    double height, distance, speed;
} firing;

static body after_steps(const drag_settings *settings, body start, long steps) {
    return simulator_state(&(launch){*settings, SIMULATE_F64, .start = start}, steps);
}

/* The parabola through three steps follows the curve to about a micrometre. */
static body after_time(const drag_settings *settings, body start, double time) {
    long first = (long)fmax(round(time / settings->dt) - 1, 0);
    double s = time / settings->dt - (double)first;
    double weights[] = {(s - 1) * (s - 2) / 2, s * (2 - s), s * (s - 1) / 2};
    body between = {0};
    for (long i = 0; i < 3; i++) {
        body step = after_steps(settings, start, first + i);
        between.x += weights[i] * step.x;
        between.y += weights[i] * step.y;
    }
    return between;
}

static void assert_arrives(const firing *shot, double speed, double angle, double time,
                           double distance) {
    body start = {0, shot->height, speed * cos(angle), speed * sin(angle)};
    body end = after_time(&shot->world.settings, start, time);
    assert_within(end.x, distance, 1e-4);
    assert_within(end.y, 0, 1e-4);
}

/* `fire` returns whether it had anything to fire. */
static void fire_many(bool (*fire)(const firing *)) {
    g_autoptr(GRand) random = g_rand_new_with_seed(7);
    int fired = 0;
    for (int i = 0; i < SHOTS; i++) {
        firing shot = {random, world_of(draw_settings(random, DRAG_CONTINUOUS)), 0, 0, 0};
        shot.height = draw_signed(random, 0.1, 10);
        shot.distance = draw_log(random, 2, 100);
        shot.speed = draw_log(random, 10, 100);
        fired += fire(&shot);
    }
    assert_true(fired > SHOTS / 3);
}

static bool fire_angle(const firing *shot) {
    drag_arc low, high;
    if (drag_angle(&shot->world, shot->height, shot->distance, shot->speed, &low, &high))
        return false;
    assert_true(low.time <= high.time);
    assert_arrives(shot, shot->speed, low.angle, low.time, shot->distance);
    assert_arrives(shot, shot->speed, high.angle, high.time, shot->distance);
    return true;
}

static bool fire_velocity(const firing *shot) {
    double time = draw_log(shot->random, 0.5, 10), vx, vy;
    assert_int_equal(drag_velocity(&shot->world, shot->height, shot->distance, time, &vx, &vy), 0);
    assert_arrives(shot, hypot(vx, vy), atan2(vy, vx), time, shot->distance);
    return true;
}

static bool fire_reach(const firing *shot) {
    double range, speed, angle, time;
    drag_arc low, high;
    if (drag_greatest_range(&shot->world, shot->height, shot->speed, &range, &angle, &time))
        return false;
    assert_arrives(shot, shot->speed, angle, time, range);
    assert_int_equal(
        drag_angle(&shot->world, shot->height, range * (1 + 1e-12), shot->speed, &low, &high),
        DRAG_UNREACHABLE);
    assert_int_equal(drag_least_speed(&shot->world, shot->height, range, &speed, &angle, &time), 0);
    assert_relative(speed, shot->speed, 1e-12);
    assert_arrives(shot, speed, angle, time, range);
    return true;
}

static bool fire_position(const firing *shot) {
    drag_state start = {1, shot->height, shot->speed, shot->distance - 20}, state, path[40];
    long step = g_rand_int_range(shot->random, 0, G_N_ELEMENTS(path));
    const drag_settings *settings = &shot->world.settings;
    body truth = after_steps(settings, (body){start.x, start.y, start.vx, start.vy}, step);
    drag_position_at_step(&shot->world, start, step, &state);
    drag_path(&shot->world, start, settings->dt, G_N_ELEMENTS(path), path);
    const drag_state found[] = {state, path[step]};
    for (size_t i = 0; i < G_N_ELEMENTS(found); i++) {
        assert_within(hypot(found[i].x - truth.x, found[i].y - truth.y), 0, 1e-11);
        assert_within(hypot(found[i].vx - truth.vx, found[i].vy - truth.vy), 0, 1e-11);
    }
    return true;
}

/* The engines' rules treat each axis alone, so two plane flights in the air's frame make one.
 * Gravity is along -z. */
static drag_vector flown(const drag_settings *settings, drag_vector v, drag_vector wind, double t) {
    body xz = after_time(settings, (body){0, 0, v.x - wind.x, v.z - wind.z}, t);
    body y = after_time(settings, (body){0, 0, v.y - wind.y, 0}, t);
    return (drag_vector){xz.x + wind.x * t, y.x + wind.y * t, xz.y + wind.z * t};
}

static drag_vector draw_vector(GRand *random) {
    drag_vector drawn;
    drawn.x = draw_signed(random, 0.5, 10);
    drawn.y = draw_signed(random, 0.5, 10);
    drawn.z = draw_signed(random, 0.5, 10);
    return drawn;
}

/* The target is steady, accelerates, or falls: with no drag, with the shot's or with another. */
static bool fire_intercept(const firing *shot) {
    enum { STEADY, ACCELERATING, FREE, ALIKE, UNLIKE, MOTIONS };
    int motion = g_rand_int_range(shot->random, 0, MOTIONS);
    drag_encounter met = {shot->speed, {shot->distance, 3, -shot->height}, .down = {0, 0, -2}};
    met.target_velocity = draw_vector(shot->random);
    met.shooter_velocity = draw_vector(shot->random);
    met.wind = draw_vector(shot->random);
    met.barrel = fabs(draw_signed(shot->random, 0.1, 8));
    drag_settings own = shot->world.settings;
    if (motion == ACCELERATING)
        met.target_acceleration = draw_vector(shot->random);
    if (motion >= FREE) {
        own.gravity = met.target_gravity = g_rand_boolean(shot->random) ? own.gravity : 3.7;
        own.drag = motion == ALIKE ? own.drag : drag_for_rate(&own, motion == FREE ? 0 : 0.3);
        met.target_has_drag = motion != FREE || shot->world.rule.added_drag > 0;
        met.target_drag = met.target_has_drag ? own.drag : 0;
    }
    drag_hit hits[2];
    if (drag_intercept(&shot->world, &met, &hits[0], &hits[1]))
        return false;
    for (const drag_hit *hit = hits; hit < hits + 2 && hit->time < 100; hit++) {
        double t = hit->time;
        drag_vector moved =
            drag_add_scaled(drag_scale(t, met.target_velocity), t * t / 2, met.target_acceleration);
        if (motion >= FREE)
            moved = flown(&own, met.target_velocity, met.wind, t);
        drag_vector end = drag_add_scaled(flown(&shot->world.settings, hit->velocity, met.wind, t),
                                          met.barrel, hit->aim);
        drag_vector miss = drag_add_scaled(drag_add_scaled(met.target, 1, moved), -1, end);
        assert_within(drag_length(miss), 0, 1e-4);
        assert_relative(drag_length(drag_add_scaled(hit->velocity, -1, met.shooter_velocity)),
                        shot->speed, 1e-14);
    }
    return true;
}

#define FIRING_TEST(problem)                                                                       \
    static void problem##_arrives(void **state) {                                                  \
        (void)state;                                                                               \
        fire_many(fire_##problem);                                                                 \
    }

FIRING_TEST(angle)
FIRING_TEST(velocity)
FIRING_TEST(reach)
FIRING_TEST(position)
FIRING_TEST(intercept)

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(angle_arrives),     cmocka_unit_test(velocity_arrives),
        cmocka_unit_test(reach_arrives),     cmocka_unit_test(position_arrives),
        cmocka_unit_test(intercept_arrives),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
