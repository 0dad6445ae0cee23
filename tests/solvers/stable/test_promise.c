/* `stable` against the reference. test_lanes.c holds every other way in to these bits. */
#include "tests/support/testing.h"

#include "reference/reference.h"
#include "tests/solvers/stable/domain.h"

static bool agrees(const reference_answer *exact, drag_status status, const double results[2]) {
    for (int i = 0; i < 2 && status == DRAG_OK; i++)
        if (!(reference_ulp_error(&exact->result[i], results[i]) <= 4 * exact->result[i].condition))
            return false;
    return status == exact->status[0];
}

/* Where 4 ulps of the inputs can end the flight at once, any shorter flight is right. */
static bool is_within_vanishing_span(const reference_neighbours *near, const double results[2]) {
    bool vanishes = false, outlasts = false;
    for (const reference_neighbour *each = near->at; each < near->at + near->count; each++) {
        const reference_result *found = each->answer.result;
        vanishes |= found[1].value == 0;
        outlasts |= found[0].value >= results[0] && found[1].value >= results[1];
    }
    return vanishes && outlasts && results[0] >= 0 && results[1] >= 0;
}

/* In a flight of countless steps, 4 ulps of the inputs span several, and each of them is fair. */
static bool is_a_step_between(const reference_answer *exact, const reference_answer *other,
                              const double results[2]) {
    const reference_result *from = exact->result, *to = other->result;
    double share = (results[1] - from[1].value) / (to[1].value - from[1].value);
    return share > 0 && share < 1 &&
           reference_ulp_error(from, results[0] - share * (to[0].value - from[0].value)) <=
               4 * from->condition;
}

static bool keeps_promise(reference *truth, const reference_question *question,
                          const reference_answer *exact, drag_status status,
                          const double results[2], bool may_decline) {
    if (status != DRAG_OK && !(isnan(results[0]) && isnan(results[1])))
        return false;
    if (status == DRAG_OUT_OF_RANGE && may_decline)
        return true;
    if (agrees(exact, status, results))
        return true;
    const reference_neighbours *near = reference_nearby(truth, question);
    if (status == DRAG_OK && exact->status[0] == DRAG_OK && is_within_vanishing_span(near, results))
        return true;
    for (const reference_neighbour *each = near->at; each < near->at + near->count; each++)
        if ((each->jumps || status != exact->status[0] || results[0] == 0) &&
            (agrees(&each->answer, status, results) ||
             agrees(&each->carried_back, status, results) ||
             (question->settings.landing == DRAG_LAND_STEP &&
              is_a_step_between(exact, &each->answer, results))))
            return true;
    return false;
}

/* Returns how many of its shots fly. */
static size_t check_volley(reference *truth, const volley *shots, bool may_decline) {
    volley_result found = fire_volley(shots, DRAG_ISA_BEST);
    size_t flights = 0;
    for (size_t i = 0; i < shots->count; i++) {
        reference_question asked = {
            shots->settings,
            shots->problem,
            shots->precision,
            {shots->input[0][i], shots->input[1][i], shots->input[2][i], shots->input[3][i]}};
        reference_answer exact = reference_solve(truth, &asked);
        flights += exact.status[0] == DRAG_OK;
        double results[2] = {found.value[0][i], found.value[1][i]};
        const drag_settings *world = &shots->settings;
        if (!keeps_promise(truth, &asked, &exact, found.status[i], results, may_decline))
            fail_msg(
                "f%d problem %d, %s by %s, law %d move %d substeps %d, gravity %a drag %a dt %a, "
                "inputs %a %a %a %a: %s %a %a for %s %a %a",
                32 << shots->precision, shots->problem, drag_model_name(world->model),
                drag_landing_name(world->landing), world->damping, world->move, world->substeps,
                world->gravity, world->drag, world->dt, asked.input[0], asked.input[1],
                asked.input[2], asked.input[3], drag_status_name(found.status[i]), results[0],
                results[1], drag_status_name(exact.status[0]), exact.result[0].value,
                exact.result[1].value);
    }
    return flights;
}

static volley roll_any_volley(uint64_t *dice, size_t round) {
    return roll_volley(dice, (drag_problem)(round % 2), (drag_precision)(round / 2 % 2));
}

/* PROMISE_POINTS=1000000 asks for more. */
static size_t rounds_wanted(void) {
    return g_ascii_strtoull(g_getenv("PROMISE_POINTS") ?: "60000", nullptr, 10) / MOST_SHOTS;
}

static void holds_across_the_domain(void **) {
    g_autoptr(reference) truth = reference_new();
    uint64_t dice = 2027;
    size_t flights = 0;
    for (size_t round = 0; round < rounds_wanted(); round++) {
        volley shots = roll_any_volley(&dice, round);
        flights += check_volley(truth, &shots, false);
    }
    assert_true(flights > rounds_wanted() * MOST_SHOTS / 3);
}

/* Often far outside the domain, and now and then to the ends of the type. */
static double stretch(uint64_t *dice, drag_precision precision, double value) {
    double most = roll(dice) < 0.8 ? 1e12 : precision == DRAG_F32 ? 1e30 : 1e300;
    return roll(dice) < 0.6 ? value
                            : in_precision(precision, value * roll_size(dice, 1 / most, most));
}

static void beyond_the_domain_it_is_right_or_says_so(void **) {
    g_autoptr(reference) truth = reference_new();
    uint64_t dice = 7;
    for (size_t round = 0; round < rounds_wanted() / 4; round++) {
        volley shots = roll_any_volley(&dice, round);
        double *world[] = {&shots.settings.gravity, &shots.settings.drag, &shots.settings.dt};
        for (size_t input = 0; input < G_N_ELEMENTS(world); input++) {
            *world[input] = stretch(&dice, shots.precision, *world[input]);
            for (size_t i = 0; i < MOST_SHOTS; i++)
                shots.input[input][i] = stretch(&dice, shots.precision, shots.input[input][i]);
        }
        check_volley(truth, &shots, true);
    }
}

/* Each of these needs one of the roundings that the kernel recovers, or one of its limits. */
static void holds_at_known_hard_shots(void **) {
    static const struct {
        drag_problem problem;
        drag_precision precision;
        drag_model model;
        double gravity, drag, dt, height, angle, given;
    } hard[] = {
        {DRAG_SPEED, DRAG_F32, DRAG_RAPIER, 5.21686016, 2.54803672e-05, 0.00250932435, 0,
         0.791980088, 721.355652},
        {DRAG_RANGE, DRAG_F32, DRAG_BOX2D2, 21.1433086, 0.0171255674, 0.0085940687, 522383.656,
         0.127551258, 4.29468536},
        {DRAG_RANGE, DRAG_F32, DRAG_MOVE_GRAVITY_DAMP, 0.016706193, 9.4683832, 0.105613016,
         36793.9258, -0.398667663, 9140387},
        {DRAG_RANGE, DRAG_F64, DRAG_MOVE_GRAVITY_DAMP, 14.899975271356361, 1.1277903248744656,
         0.0006712822329886876, 197.49237304681446, -2.4890640603187704e-7, 9327970.24349135},
        {DRAG_RANGE, DRAG_F64, DRAG_MOVE_GRAVITY_DAMP, 10000, 0.01, 1, 0.0010293925245139484,
         -0.18687880679117627, 0.005958960756970608},
        {DRAG_RANGE, DRAG_F32, DRAG_CONTINUOUS, 9.81, 1e-8, 0.02, 1e-3, -1, 1e7},
        /* On the line of fire. */
        {DRAG_SPEED, DRAG_F32, DRAG_BOX2D3, 0.031226762, 41.817616, 0.99999714, 420649.2,
         -0.04204043, 9999929},
        {DRAG_SPEED, DRAG_F32, DRAG_CONTINUOUS, 0.012446443, 0.27999735, 0.02, -56.294365,
         0.98611426, 37.26017},
        {DRAG_SPEED, DRAG_F64, DRAG_PHYSX, 4, 1e-12, 0.30037366271887295, 0.1505144382802037,
         -0.9126881600563318, 0.11635940025929634},
        {DRAG_SPEED, DRAG_F32, DRAG_MOVE_GRAVITY_DAMP, 0.024048574, 67.213455, 0.004336466,
         89.12808, -0.39030337, 216.64066},
        {DRAG_SPEED, DRAG_F64, DRAG_RAPIER, 2456.4610673634024, 0.00010057620337773027,
         0.0007474947015367369, -27150.98172046849, 0.9935065447326534, 17683.48158004427},
        /* Stopped by drag within a rounding of the plane. */
        {DRAG_RANGE, DRAG_F32, DRAG_GODOT, 0.029622933, 16.574001, 0.0052411794, 155394.11,
         -1.4473349, 2842146.2},
        {DRAG_RANGE, DRAG_F32, DRAG_MOVE_GRAVITY_DAMP, 0.010798487, 34.365196, 0.008570869,
         18421.963, -0.3685528, 1757242.6},
        /* A setting that hardly moves the decay. */
        {DRAG_SPEED, DRAG_F32, DRAG_GODOT4, 24.511768, 0.0020769967, 0.031407256, 17.106535,
         0.6206411, 1262.8873},
        /* Steps so coarse that the condition number nears 1. */
        {DRAG_RANGE, DRAG_F64, DRAG_RAPIER, 4929.113830906896, 21.10266719830453,
         0.07565373920948475, 146.8956678198786, 1.8942299779066357e-7, 0.015919055460605538},
        {DRAG_SPEED, DRAG_F32, DRAG_RAPIER, 31.09025, 2.339581, 0.9142734, 0.022862947, 0.6527589,
         24.461224},
        {DRAG_SPEED, DRAG_F64, DRAG_RAPIER, 1.314015474642741, 4.912506219924092,
         0.6045952882474872, 0.02145645204732231, 0.5819081132606447, 0.4742839320219719},
    };
    g_autoptr(reference) truth = reference_new();
    for (size_t i = 0; i < G_N_ELEMENTS(hard); i++) {
        drag_precision precision = hard[i].precision;
        volley shot = {.settings = {.model = hard[i].model,
                                    .gravity = in_precision(precision, hard[i].gravity),
                                    .drag = in_precision(precision, hard[i].drag),
                                    .dt = in_precision(precision, hard[i].dt),
                                    .max_speed = (double)INFINITY,
                                    .no_sleep = true},
                       .problem = hard[i].problem,
                       .precision = precision,
                       .count = 1,
                       .input = {{in_precision(precision, hard[i].height)},
                                 {in_precision(precision, hard[i].angle)},
                                 {in_precision(precision, hard[i].given)}}};
        assert_int_equal(check_volley(truth, &shot, false), 1);
    }
}

int main() {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(holds_across_the_domain),
        cmocka_unit_test(beyond_the_domain_it_is_right_or_says_so),
        cmocka_unit_test(holds_at_known_hard_shots),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
