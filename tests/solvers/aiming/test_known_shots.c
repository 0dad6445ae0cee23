/* Shots that once went wrong, as `dragbench solve` answers them. */
#include <math.h>

#include "tests/support/testing.h"

#define ARROW "--model move-damp-gravity --damping keep-per-step --drag 0.99 --dt 1 --gravity 0.05 "

typedef struct known {
    const char *shot, *result;
    double share, value;
} known;

/* From the engines' loops, or from an independent computation at 400 bits. */
static const known values[] = {
    {"intercept --gravity 0.01 --drag 0.1 --speed 3 --target-x 200 --target-vy -0.1 "
     "--shooter-vx 800",
     "time_lob", 1e-15, 0.25414274580816926},
    {"intercept --drag 0 --speed 100 --target-x 0.1 --target-vx -1e5", "time_lob", 1e-15,
     1.0010010010010011e-6},
    {"intercept --gravity 0 --drag 0 --speed 2 --target-x 1000 --target-y 1 --target-vx -1000",
     "vy_lob", 1e-15, 0.9982669497707812},
    {"intercept --model box2d2 --gravity 10 --drag 0.5 --speed 10 --target-y 20 --target-vy -20",
     "time", 1e-15, 0.8143044186851216},
    {"intercept --model box2d2 --gravity 10 --drag 0.5 --speed 10 --target-y 20 --target-vy -20",
     "aim_y_lob", 1e-15, 1},
    /* The target is at terminal speed, so the shot leaves with its vy. */
    {"intercept --model godot --gravity 1 --drag 0.5 --dt 0.25 --speed 6 --target-z -9 "
     "--target-vy -2",
     "vy_lob", 1e-15, -2},
    {"intercept --gravity 0 --drag 0 --speed 400 --target-x 500 --target-vz 20 --target-az 8",
     "time", 1e-9, 1.252450508},
    /* The sine of 16.83228622 degrees. */
    {"intercept " ARROW "--speed 4 --barrel 8 --target-x 150", "aim_y", 1e-9, 0.2895712014},
    /* 8.008661695887278e-4 radians. */
    {"reach --model godot --gravity 9.81 --drag 2 --speed 1e5", "angle_greatest", 1e-15,
     8.008661695887278e-4 * (180 / M_PI)},
    {"angle --drag 0 --height 1e6 --distance 2e-18 --speed 1e-20", "angle_low", 1e-5, -63.708},
    {"angle --drag 0 --height 1e6 --distance 2e-18 --speed 1e-20", "angle_high", 1e-5, 63.708},
};

static void both_solvers_give_the_known_values(void **) {
    for (const known *each = values; each < values + G_N_ELEMENTS(values); each++) {
        const char *out =
            output_of("dragbench solve %s --solver stable,reference --format csv", each->shot);
        for (size_t row = 0; row < 2; row++)
            assert_relative(csv_number(out, row, each->result), each->value, each->share);
    }
}

/* Each is a sample of a kind, and the result named is the one that was wrong. */
static const struct {
    const char *shot, *result;
    double share;
} finds[] = {
    /* A proof of a miss that rested on rounding, long after a head-on pass. */
    {"intercept --model minecraft-thrown --gravity 3.8058352198116721 --drag 0.9966952800858071 "
     "--dt 0.049279606220109608 --speed 13.847717301526474 --target-x 9.9484255439900942 "
     "--target-vx 5.9450181181294717 --shooter-vx 85179.6021042465 --barrel 7.3559159491642818",
     "time_lob", 1e-14},
    /* A long fall along a tilted gravity. */
    {"intercept --gravity 785 --drag 4e-12 --speed 4 --target-x 15 --target-z 2 --down-x -2 "
     "--down-y -3 --down-z -1 --target-gravity 0.04 --barrel 21",
     "aim_x_lob", 1e-14},
    /* A strong wind, and a rule that moves first. */
    {"intercept --model chipmunk --damping exponential --substeps 2 --gravity 0 --drag 1000 "
     "--dt 0.0106 --speed 464 --target-x 3 --wind-x 7e6 --wind-y 2e6 --barrel 2",
     "aim_y_lob", 1e-14},
    /* A strong wind, and two drags that the engine's own all but hides. */
    {"intercept --model godot4 --no-sleep --max-speed inf --gravity 0 --drag 1e-7 --speed 10 "
     "--target-x 5 "
     "--wind-z 1e6 --target-drag 2e-7",
     "aim_z", 1e-14},
    /* A slow shot, whose drop and drift vanish together at the end of the first move. */
    {"intercept --model move-damp-gravity --gravity 256 --drag 0.7 --dt 0.21 --speed 0.07 "
     "--target-x 0.01 --wind-y -82 --wind-z -332 --down-x 2 --down-z 3",
     "aim_z_lob", 4e-15},
    /* A faint gravity that outlasts a strong one. */
    {"intercept --gravity 12 --drag 0.001 --speed 24 --target-y -9 --target-gravity 2e-29 "
     "--barrel 4e6",
     "time_lob", 1e-14},
    /* An acceleration one ulp from gravity. */
    {"intercept --gravity 8 --drag 0 --speed 10 --target-x 1 --target-ay -8.000000000000002",
     "time_lob", 1e-14},
    /* A terminal speed that is the shot's own. */
    {"intercept --model damp-gravity-move --gravity 0 --drag 0 --dt 0.0625 --speed 6 --target-x 5 "
     "--down-y 4 --down-z 3 --target-gravity 3 --target-drag 0.5 --barrel 2",
     "time_lob", 1e-14},
    /* A graze, and much later another. */
    {"intercept --model minecraft-tnt --substeps 3 --gravity 6 --drag 0.99221793826024351 "
     "--dt 0.0625 --speed 1 --target-x 2 --target-vx -4 --target-vy -1 --down-x 3 "
     "--shooter-vx 60.866309391089509 --target-gravity 7 --target-drag 0.99221793826024351",
     "time", 1e-7},
    /* A faint drag under a move by the mean velocity, and a hit long before the first step ends. */
    {"angle --model damp-gravity-move --move mean --drag 1e-23 --dt 0.03 --distance 2e-24 "
     "--speed 5e21",
     "angle_low", 2e-15},
    /* A heavy damping after the move. */
    {"reach --model minecraft-arrow --gravity 324.92697141600951 --drag 7.5833051405185369e-06 "
     "--dt 0.61403114192636621 --height 6.7879380276308297 --distance 130.90804001410433",
     "angle_least", 2e-15},
};

static void stable_agrees_with_the_reference_on_each_find(void **) {
    for (auto each = finds; each < finds + G_N_ELEMENTS(finds); each++) {
        const char *out =
            output_of("dragbench solve %s --solver stable,reference --format csv", each->shot);
        assert_relative(csv_number(out, 0, each->result), csv_number(out, 1, each->result),
                        each->share);
    }
}

static void both_solvers_give_the_known_statuses(void **) {
    static const char *const statuses[][3] = {
        {"angle --drag 0 --height 1e29 --distance 1000 --speed 1e-13", "status", "unreachable"},
        /* The shot would meet the target after an endless time. */
        {"intercept --model havok --no-sleep --gravity 8 --drag 0.375 --dt 0.09375 --speed 4 "
         "--target-x 3 --target-y 8 --target-vz 4 --target-gravity 8 --target-drag 0.375 "
         "--barrel 3",
         "status", "unreachable"},
        /* Or at every time, so that none is the first. */
        {"intercept --gravity 0 --drag 0.5 --speed 1 --target-x 1 --shooter-vx -1 --barrel 1",
         "status", "unreachable"},
        /* The lob is so steep that it comes to rest at its apex. */
        {"angle --model physx --precision f32 --gravity 0.0625 --drag 0 --dt 0.09 --max-speed inf "
         "--distance 11 --speed 747814",
         "status_high", "asleep"},
        /* The same, after more steps than a double can count. */
        {"angle --model bullet --gravity 0.1 --drag 0 --dt 0.125 --distance 0.6 --speed 4e18",
         "status_high", "asleep"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(statuses); i++) {
        const char *out =
            run("dragbench solve %s --solver stable,reference --format csv", statuses[i][0]).out;
        for (size_t row = 0; row < 2; row++)
            assert_string_equal(csv_cell(out, row, statuses[i][1]), statuses[i][2]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_solvers_give_the_known_values),
        cmocka_unit_test(stable_agrees_with_the_reference_on_each_find),
        cmocka_unit_test(both_solvers_give_the_known_statuses),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
