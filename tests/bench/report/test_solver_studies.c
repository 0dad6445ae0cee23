#include "tests/support/testing.h"

#include <math.h>
#include <string.h>

#include "bench/commands/report/study.h"

/* `keys` has a | between lines. */
static outcome report(const char *keys) {
    return run("cd $TMP && rm -rf out && echo '%s' | tr '|' '\\n' >s.ini && "
               "dragbench report s.ini --out out",
               keys);
}

static const char *file(const char *name) {
    return output_of("cat $TMP/out/%s", name);
}

static size_t row_of(const char *csv, const char *column, const char *text) {
    size_t row = 0;
    while (row < csv_row_count(csv) && strcmp(csv_cell(csv, row, column), text) != 0)
        row++;
    assert_true(row < csv_row_count(csv));
    return row;
}

static void the_built_in_studies_pass_their_checks(void **) {
    report_request asked = {.common = study_request_usual(), .files = (char *[]){nullptr}};
    g_autoptr(GArray) studies = studies_read(&asked).studies;
    assert_int_equal(studies->len,
                     strtol(output_of("ls bench/studies/*.ini | wc -l"), nullptr, 10));
}

static void ones_own_solver_joins_the_built_in_studies_that_have_room(void **) {
    g_autofree report_request *asked = request_read(
        &report_form, (char *[]){"report", "--out=x", "--command=cat", "--timeout=9", nullptr});
    asked->files = (char *[]){nullptr};
    g_autoptr(GArray) studies = studies_read(asked).studies;
    const char *const with_room[] = {"game-shots", "drag", "heat-maps", nullptr};
    const char *const full[] = {"flight", "engines", "budget-flat", "breakdown", nullptr};
    int seen = 0;
    for (guint i = 0; i < studies->len; i++) {
        const study *each = &g_array_index(studies, study, i);
        bool joins = g_strv_contains(with_room, each->name);
        if (joins || g_strv_contains(full, each->name)) {
            assert_int_equal(each->asked.trials.solvers.commands.count, joins);
            seen++;
        }
    }
    assert_int_equal(seen, 7);
}

static void a_mistake_names_its_line(void **) {
    static const char *const cases[][2] = {
        {"kind = sweep|pionts = 5", "line 2: unknown key 'pionts'; did you mean 'points'?"},
        {"kind = gird", "'grid'"},
        {"seed = 1|show = tabel", "line 2"},
        {"kind = grid|by = drag", "line 2: the key 'by' does not apply"},
        {"kind = grid|axes = drag, height", "line 2: height must be a varied input"},
        {"seed = 1|show = curve", "line 2: name the input"},
        {"problem = range|by = speed|show = breakdown", "line 3: a breakdown varies speed alone"},
        {"problem = speed|show = dimensionless", "line 2: k*v0/g needs"},
        {"solver = stable|without = stable", "line 2: that leaves no solver"},
        {"version = 3", "line 1: this dragbench reads study files up to version 2"},
        {"", "holds no study"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_refused(report(cases[i][0]), cases[i][1]);
}

static void a_table_has_the_rows_of_the_sweep_command(void **) {
    assert_int_equal(
        report("version = 2|problem = speed|model = jolt|points = 64|show = table").exit_code, 0);
    assert_string_equal(
        file("s-speed-jolt-f64.csv"),
        output_of("dragbench sweep --problem speed --model jolt --points 64 --format csv"));
}

static void the_verdict_follows_the_results(void **) {
    report("problem = range|points = 64|show = table|solver = lambert, vacuum");
    assert_contains(file("index.html"), "No solver in this run");
    assert_contains(file("index.html"), "The nearest is lambert");
    report("problem = range|points = 64|show = table|solver = stepping, vacuum|drag = 0");
    assert_contains(file("index.html"), "Use vacuum. ");
}

static void the_breakdown_is_seen_just_past_its_prediction(void **) {
    report("problem = range|model = physx|solver = stable, distance-newton|drag = 1|angle = 60|"
           "height = 1|vary = speed=10:1000:log|by = speed|points = 500|show = breakdown, limits");
    const char *drawn = file("s-range-physx.csv"), *limits = file("verdict-limits.csv");
    double predicted = csv_number(drawn, row_of(drawn, "solver", "predicted threshold"), "speed");
    double observed = csv_number(drawn, row_of(drawn, "solver", "observed threshold"), "speed");
    assert_within(predicted, 188, 0.5);
    assert_within(observed, 220, 32);
    assert_string_equal(csv_cell(limits, 0, "breaks_f64"), "nowhere");
    assert_contains(csv_cell(limits, 1, "breaks_f64"), "speed above");
}

static void a_grid_puts_each_shot_in_its_cell(void **) {
    report("kind = grid|problem = range|solver = distance-newton|drag = 1|vary = angle=1:89|"
           "vary = speed=1:1e6:log|axes = angle, speed|bins = 3|points = 450");
    const char *cells = file("s-range-continuous-f64.csv");
    double points = 0;
    for (size_t row = 0; row < 9; row++)
        points += csv_number(cells, row, "points");
    assert_within(points, 450, 0);
    assert_relative(csv_number(cells, 2, "speed"), 10, 1e-12);
    assert_within(csv_number(cells, 2, "failures"), 0, 0);
    assert_within(csv_number(cells, 8, "failures"), csv_number(cells, 8, "points"), 0);
}

static void dimensionless_drag_spans_the_region(void **) {
    report("problem = range|solver = stable|gravity = 10|mass = 2|drag = 2|vary = speed=1:1e4:log|"
           "bins = 2|points = 64|show = dimensionless");
    const char *drawn = file("s-kv0g-range-continuous.csv");
    assert_relative(csv_number(drawn, 0, "kv0_over_g"), 1, 1e-12);
    assert_relative(csv_number(drawn, 1, "kv0_over_g"), 100, 1e-12);
    assert_string_equal(csv_cell(drawn, 2, "solver"), "condition number");
}

static void failures_take_the_top_of_a_distribution(void **) {
    report("problem = range|solver = distance-newton|drag = 1|angle = 60|vary = speed=1:1e5:log|"
           "points = 200|show = distribution");
    const char *drawn = file("s-distribution-range-continuous.csv");
    double answered = 100 - csv_number(file("verdict-headline.csv"), 0, "unanswered_percent");
    assert_within(csv_number(drawn, row_of(drawn, "ulp", "inf"), "percentile"), answered + 1, 1);
}

static void timing_tries_each_tolerance(void **) {
    report("kind = timing|problem = range|solver = stable, newton|tolerances = 0.1|points = 64|"
           "repetitions = 3|show = table, pareto");
    const char *rows = file("s-range-continuous-f64.csv");
    assert_string_equal(csv_cell(rows, 2, "solver"), "newton@0.1");
    assert_true(csv_number(rows, 2, "max_ulp") > csv_number(rows, 1, "max_ulp"));
    assert_true(csv_number(rows, 2, "ns_per_solve") > 0);
    const char *drawn = file("s-pareto-range-continuous.csv");
    assert_within(csv_number(drawn, csv_row_count(drawn) - 1, "max_ulp"),
                  csv_number(rows, 0, "worst_ulp"), 0);
}

static void headline_maxima_are_those_of_worst(void **) {
    report("version = 2|problem = range|model = unity|precision = f32|solver = stable, newton|"
           "points = 200|show = table");
    const char *headline = file("verdict-headline.csv");
    const char *searched =
        output_of("dragbench worst --problem range --model unity --precision f32 "
                  "--solver stable,newton --points 5000 --format csv");
    for (size_t row = 0; row < 2; row++) {
        double sampled = csv_number(file("s-range-physx-f32.csv"), row, "max_scaled");
        assert_within(csv_number(headline, row, "searched"), 5000, 0);
        assert_true(csv_number(headline, row, "max_scaled") > sampled);
        assert_within(csv_number(headline, row, "max_scaled"),
                      csv_number(searched, row, "max_scaled"), 0);
    }
}

static void sitting_a_hard_study_out_gains_nothing(void **) {
    report("problem = range|points = 64|show = table|drag = 1|[easy]|solver = halley, stable|"
           "[hard]|solver = stable, distance-newton|vary = speed=1e3:1e4");
    assert_contains(file("verdict-headline.csv"), "halley");
    assert_null(strstr(file("verdict-headline.csv"), "distance-newton"));
    assert_contains(file("index.html"), "Use libdrag&apos;s stable. ");
    report("problem = range|points = 64|show = table|solver = vacuum|[none]|drag = 0|[some]|"
           "drag = 1");
    assert_contains(file("index.html"), "No solver in this run");
    assert_contains(file("index.html"), "but not on all of those in “some”");
}

static void each_unit_of_length_has_its_own_comparison(void **) {
    report("version = 2|problem = range|model = jolt, unreal|solver = stable, halley|points = 16|"
           "show = table");
    assert_contains(file("compare-all.md"), "worst miss (m)");
    assert_contains(file("compare-cm.md"), "worst miss (cm)");
    assert_string_equal(csv_cell(file("compare-cm.csv"), 0, "model"), "unreal");
}

/* The stated limit is held to shots that the report never saw, by the public sweep. */
static void a_dimensionless_limit_holds_on_other_shots(void **) {
    report("version = 2|problem = range|precision = f32|solver = stable, lambert, vacuum|"
           "vary = drag=1e-3:3:log|points = 1500|show = limits");
    const char *limits = file("verdict-limits.csv"), *stated = csv_cell(limits, 1, "breaks_f32");
    assert_string_equal(csv_cell(limits, 0, "breaks_f32"), "nowhere");
    assert_string_equal(csv_cell(limits, 2, "breaks_f32"), "anywhere");
    assert_true(g_str_has_prefix(stated, "k·t below "));
    double limit = g_ascii_strtod(stated + strlen("k·t below "), nullptr);
    const char *largest = output_of(
        "dragbench sweep --problem range --precision f32 --solver lambert --vary drag=1e-3:3:log "
        "--points 5000 --seed 77 --per-point --format csv | awk -F, 'NR == 1 { for (i = 1; i <= "
        "NF; "
        "i++) at[$i] = i; next } $at[\"scaled\"] > 4096 { kt = $at[\"drag\"] * "
        "$at[\"exact_time\"]; if (kt > most) most = kt } END { print most }'");
    assert_within(g_ascii_strtod(largest, nullptr), 0.6 * limit, 0.4 * limit);
}

static void either_arc_of_reach_has_limits_in_its_own_time(void **) {
    output_of("cat >$TMP/brief.sh <<'END'\n"
              "dragbench solve reach --input - --format csv | awk -F, -v OFS=, '{ for (i = 1; i <= "
              "NF; i++) if (NR == 1) timed[i] = $i ~ /^time/; else if (timed[i] && $i > 2) $i = "
              "\"nan\"; print }'\nEND");
    const char *const arcs[] = {"speed", "distance"};
    for (size_t i = 0; i < G_N_ELEMENTS(arcs); i++) {
        g_autofree char *keys = g_strdup_printf(
            "version = 2|problem = reach|command = sh brief.sh|drag = 1|vary = %s=1:100:log|"
            "results = time_greatest, time_least|points = 300|show = limits",
            arcs[i]);
        assert_int_equal(report(keys).exit_code, 0);
        assert_contains(file("verdict-limits.csv"), "k·t above 1.5");
    }
}

static void the_breakdown_tells_its_story_from_the_run(void **) {
    output_of("sed s/6000/1000/ bench/studies/05-breakdown.ini >$TMP/s.ini && "
              "dragbench report $TMP/s.ini --out $TMP/out");
    const char *page = file("index.html");
    assert_contains(page, "near 100 m/s it is right to");
    assert_contains(page, "near 400 m/s it finds no answer");
    assert_contains(page, "the formula gives 265 m/s");
    assert_contains(page, "Here it is 12 m too far at 100 m/s");
    assert_contains(file("manifest.json"), "gravity=9.81 drag=0.3 dt=0.02");
}

/* Where k*v0/g is 1, the sine of the best angle is 1/(e - 1). */
static void the_best_angle_meets_its_closed_form(void **) {
    report("kind = reach|gravity = 10|speed = 10|vary = drag=0:1");
    const char *drawn = file("s-angle.csv");
    assert_within(csv_number(drawn, 0, "angle"), 45, 1e-9);
    assert_within(csv_number(drawn, 48, "angle"), asin(1 / (G_E - 1)) * 180 / G_PI, 1e-9);
}

static void a_figure_and_its_table_score_the_same_shots(void **) {
    report("problem = speed|solver = stable|points = 200|fire-in = unity|by = drag|bins = 2|metric "
           "= miss|show = curve, table");
    assert_string_equal(csv_cell(file("s-speed-continuous.csv"), 1, "max_miss"),
                        csv_cell(file("s-speed-continuous-f64.csv"), 1, "max_miss"));
    assert_contains(file("index.html"), "fired in f32 through Unity");
}

static void unscored_shots_earn_no_praise(void **) {
    report("problem = range|solver = stable|precision = f32|points = 200|vary = "
           "speed=1:1e38:log|by = speed|show = limits, table");
    assert_contains(file("index.html"), "No solver in this run answers every shot");
    assert_contains(file("index.html"), "speed above");
    report("problem = range|model = jolt|solver = stable|points = 400|vary = speed=100:900|by = "
           "speed|bins = 2");
    assert_contains(file("index.html"), "Nothing is known of 1 of the 2 bins");
    assert_refused(report("problem = range|height = -1e6|points = 50|by = speed"),
                   "no shot has an answer");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_built_in_studies_pass_their_checks),
        cmocka_unit_test(ones_own_solver_joins_the_built_in_studies_that_have_room),
        cmocka_unit_test(a_mistake_names_its_line),
        cmocka_unit_test(a_table_has_the_rows_of_the_sweep_command),
        cmocka_unit_test(the_verdict_follows_the_results),
        cmocka_unit_test(the_breakdown_is_seen_just_past_its_prediction),
        cmocka_unit_test(a_grid_puts_each_shot_in_its_cell),
        cmocka_unit_test(dimensionless_drag_spans_the_region),
        cmocka_unit_test(failures_take_the_top_of_a_distribution),
        cmocka_unit_test(timing_tries_each_tolerance),
        cmocka_unit_test(headline_maxima_are_those_of_worst),
        cmocka_unit_test(sitting_a_hard_study_out_gains_nothing),
        cmocka_unit_test(each_unit_of_length_has_its_own_comparison),
        cmocka_unit_test(a_dimensionless_limit_holds_on_other_shots),
        cmocka_unit_test(either_arc_of_reach_has_limits_in_its_own_time),
        cmocka_unit_test(the_breakdown_tells_its_story_from_the_run),
        cmocka_unit_test(the_best_angle_meets_its_closed_form),
        cmocka_unit_test(a_figure_and_its_table_score_the_same_shots),
        cmocka_unit_test(unscored_shots_earn_no_praise),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
