/* Shots of `position` and `velocity` whose terms cancel, held to the reference. */
#include "tests/support/testing.h"

static void keep_the_bound(const char *const *shots) {
    for (; *shots; shots++) {
        const char *table = output_of(
            "dragbench check --solver stable --points 1 --format csv --problem %s", *shots);
        assert_within(csv_number(table, 0, "max_scaled"), 0, 8);
    }
}

#define KEEP_THE_BOUND(...) keep_the_bound((const char *const[]){__VA_ARGS__, nullptr})

/* Wind against gravity, a fast shooter, the end of the first move, the rounding of a tilted
 * gravity, a mean move in faint drag, a vertical barrel, and gales that cancel the launch or carry
 * both bodies. */
static void sundry_hard_shots(void **) {
    KEEP_THE_BOUND(
        "position --model move-damp-gravity --gravity 2 --drag 0.49 --dt 0.03125 --vx0 6 --step 3 "
        "--wind-y 4",
        "velocity --model chipmunk --gravity 12 --drag 0.89 --dt 0.124 --angle 0 --target-x 13 "
        "--target-gravity 12",
        "velocity --gravity 0.05 --drag 0.0165 --angle 17 --target-y 3096 --target-z -6 "
        "--target-vy 78 "
        "--shooter-vy 1413 --down-x 302 --down-y -1036",
        "velocity --model godot4 --drag 0.001 --target-drag 0.0013 --target-x 2 --wind-z 20 --time "
        "25",
        "velocity --drag 0.5 --angle 90 --target-z -10 --target-vy 2 --shooter-vx 4 --shooter-vz "
        "-5",
        "velocity --model rapier --gravity 9.81 --drag 0.3229786546669324 --target-x "
        "11.261987823909848 --target-y -10.557744136191209 --target-vz 16.156741010047764 "
        "--shooter-vx 2.5747187787542924 --wind-x -7.959982495262219 --wind-y -3.694428775628057 "
        "--wind-z 14.939098087462815 --down-x -0.0742542328069219 --down-y -1 --apex "
        "0.1950250887456895 --target-gravity 6.98717797782676 --target-drag 0.966692225387411",
        "velocity --model minecraft-arrow --gravity 1.38 --drag 0.00157 --dt 0.0528 --time 0.98 "
        "--target-x 0.028 --target-y -13.6 --target-vz -0.175 --shooter-vx 1.74 --wind-x 98 "
        "--wind-y -97 --wind-z 298 --down-x 0.284 --down-y -1 --down-z -0.0414 --target-gravity "
        "4.55 --target-drag 0.00047",
        "velocity --model godot4 --gravity 0.1827762337992222 --drag 0.0010750444685986788 --dt "
        "0.0021627158272930383 --target-x 7.913728267638976 --target-y 2.464301582124352 "
        "--target-vz 9.603679730260637 --shooter-vx 2.9987210610779256 --wind-x 287.39533269642084 "
        "--wind-y 12.267685300237094 --wind-z 268.3642310401025 --down-x 0.5397296932137338 "
        "--down-y -1 --down-z 0.25229109452752685 --apex 0.2462793132046661 --target-gravity "
        "0.013369654113079443 --target-drag 0.0001314013914330012",
        "velocity --model minecraft-arrow --gravity 9.9 --drag 0.0056 --dt 0.029 --angle-rad 0.125 "
        "--target-x 0.02 --target-y -0.186 --target-vz 3.03 --shooter-vx 5.7 --wind-x 300 --wind-y "
        "100 --wind-z -178 --down-x -0.068 --down-y -1 --down-z 0.0097 --target-gravity 6.36 "
        "--target-drag 0.00076",
        "velocity --model move-damp-gravity --gravity 93 --drag 1.1 --dt 0.45 --angle 0 --target-x "
        "0.001 --target-vx -2.1 --target-vz -6.3 --wind-x 30000 --wind-y -1.6",
        "velocity --model cannon-es --damping loss-per-step --gravity 9.2768547480513419 --drag "
        "0.005413006858278226 --dt 0.0047631992716460764 --height 7107.8119449454689 --apex "
        "867.60287618013115 --target-x 1.0024121538918374 --wind-x -927757.45134090551 --down-x "
        "-6.5638592079297231 --down-y 0.72888171377194844 --down-z 126.8645254714437 --target-ax "
        "-2837.9845493644666 --landing chord",
        "velocity --model minecraft-arrow --gravity 0.1 --drag 0.00375 --dt 0.0236 --time 0.0327 "
        "--target-x 0.042 --target-y 7.4 --target-vz -4.4 --wind-x -300 --wind-y 298 --wind-z 207 "
        "--target-drag 0.00025 --target-gravity 1e-9 --shooter-vx 2.5",
        "velocity --model minecraft-arrow --gravity 0.1 --drag 0.0001 --dt 0.001 --target-x 0.01 "
        "--target-y -20 --target-vz -20 --wind-x -299.99999352426755 --wind-y -300 --wind-z 300 "
        "--down-x -1 --down-y -1 --down-z -2 --apex 50 --target-gravity 0.0927 --target-drag "
        "0.000100001",
        "velocity --drag 40 --time 900 --target-x 3 --target-drag 30 --wind-x 20",
        "velocity --gravity 5725.8514645535261 --drag 1.0675510328645192e-08 --height "
        "1.0002650613173503 --angle-rad 1.0342862202476024 --target-x 0.20024232882743545 --down-x "
        "0.057715340123910594 --down-y 3.6782651757707581 --target-gravity 3838.1444135684642",
        "position --gravity 0 --model damp-gravity-move --move mean --drag 3e-10 --dt 0.001 --step "
        "25 --vx0 "
        "0.3 --wind-y -65",
        "velocity --drag 0.023 --angle 90 --target-x 300 --target-y 14 --target-ax "
        "-84 --target-ay 7.5",
        "velocity --model godot --dt 0.015 --angle -90 --target-x 19 --target-vx -56 --target-vy "
        "1.1 --target-gravity 7.5",
        "velocity --model minecraft-tnt --gravity 117.32323032632434 --drag 0.6422748985056157 "
        "--dt 0.60458727095129683 --apex 0.0023289152095364771 --target-x 0.007667029005040034 "
        "--shooter-vz -0.97141206932759805 --wind-x -1.8017976420261819 --wind-y "
        "-80606.439643512262 --wind-z 6.5604570150846735",
        "position --model godot --damping keep-per-step --gravity 0.68528189876355083 --drag "
        "0.83412809805171095 --dt 0.15129787607988507 --no-sleep --distance 114.69633935400704 "
        "--vx0 -871656.12109982001 --vz0 3.3735907839519936 --wind-x 8895192.4925288111 --wind-y "
        "2.7500526908305951");
}

static void gales_near_the_first_move(void **) {
    KEEP_THE_BOUND("velocity --model rapier --landing chord --gravity 992 --dt 0.696 --max-speed "
                   "inf --apex 1.47 --target-y 0.793 --wind-z 3.36e6",
                   "velocity --model gravity-move-damp --landing step --gravity 4.91e3 --dt 0.757 "
                   "--apex 7.47 --target-x 0.0806 --target-y 7.6 --target-z -14.2 --wind-x -1.17e5",
                   "velocity --model chipmunk --landing chord --drag 0.628 --dt 0.571 --apex 0.284 "
                   "--target-x 5.97 --wind-x -9.39e6 --wind-z -505 --down-x -0.331 "
                   "--target-gravity 4.72e6 --target-drag 0.713",
                   "position --model rapier --damping loss-per-second --drag 1 --max-speed inf "
                   "--distance 0.919 --wind-z -2.62e5");
}

static void gales_under_a_tilted_gravity(void **) {
    KEEP_THE_BOUND("velocity --model minecraft-tnt --dt 0.000372 --angle-rad 0.0193 --target-x "
                   "0.0108 --target-z -6.52e4 --shooter-vx -3.58e4 --shooter-vz 59.9 --wind-z "
                   "-2.52e4 --down-y 1.52e3 --down-z -4.29e3",
                   "velocity --gravity 0.0166 --apex 1.18e6 --wind-z -8.62e6 --down-x -5.74e5 "
                   "--down-z -3.01e6 --target-ay -1.71e4 --target-az -0.273",
                   "velocity --model avian --gravity 0 --drag 0.0349 --angle-rad 0.207 --target-y "
                   "5.79 --target-vx 1.71e5 --shooter-vx 3.41 --shooter-vy -6.97 --wind-x -1.58e6 "
                   "--down-x 2.49 --down-z 8.12 --target-drag 0.072");
}

static void throws_with_hardly_any_heading_or_speed(void **) {
    KEEP_THE_BOUND("velocity --model unreal --gravity 0 --dt 0.026503 --angle-rad 0 --target-vx "
                   "-3.0876e5 --down-x 43.635 --down-z 2.8286e5",
                   "velocity --model phaser --damping loss-per-step --move mean --drag 3.36e-9 "
                   "--max-speed inf --angle-rad 0.00156 --target-x 1.84 --shooter-vx 1.39e6 "
                   "--wind-z -293 --down-x -5.6e5 --down-y -1.09e4");
}

/* It is met twice, a millionth of the flight apart, and the later meeting is the answer. */
static void a_target_that_grazes_the_path(void **) {
    KEEP_THE_BOUND("velocity --model move-damp-gravity --gravity 1.2760864098946605 --drag "
                   "0.08106440810332324 --dt 0.0015421390299408364 --target-x 0.04 --target-y "
                   "4.852418745741112 --target-vz 10 --wind-y 1.794430795879731 --apex "
                   "1.66458257925698 --target-gravity 0.6994017153843168");
}

/* The time is ill defined, but the throw is not. */
static void a_target_at_the_terminal_speed_of_the_shot(void **) {
    KEEP_THE_BOUND("velocity --model godot4 --gravity 0.364419457227179 --drag "
                   "0.0006715248102561458 --dt 0.004451851454417884 --angle-rad 0.724707153258938 "
                   "--target-x 0.09 --target-y -7 --target-vz 20 --wind-x 300 --target-gravity "
                   "1.2277420188036257 --target-drag 0.2391659217320653");
}

/* The shooter's speed dies away, and 90 degrees in a double leans just enough to hit in the end. */
static void a_hit_after_a_near_pass(void **) {
    KEEP_THE_BOUND(
        "velocity --model avian --gravity 111.0455193250661 --drag 0.81240096251529448 --dt "
        "0.0039641748836821752 --max-speed inf --no-sleep --angle 90 --target-x 4850.941044094232 "
        "--target-y -1.1352890341422299 --target-z 17.904173734538325 --shooter-vx "
        "3653028.1632798719 --shooter-vy 1947.9150896689987 --down-x -3.4366173273693703 --down-y "
        "-0.69374474073121595 --down-z 0.26276451654662719");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sundry_hard_shots),
        cmocka_unit_test(gales_near_the_first_move),
        cmocka_unit_test(gales_under_a_tilted_gravity),
        cmocka_unit_test(throws_with_hardly_any_heading_or_speed),
        cmocka_unit_test(a_target_that_grazes_the_path),
        cmocka_unit_test(a_target_at_the_terminal_speed_of_the_shot),
        cmocka_unit_test(a_hit_after_a_near_pass),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
