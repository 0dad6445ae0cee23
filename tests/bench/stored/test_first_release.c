/* The files in tests/data/0.1.0 open whole and mean what they meant, whatever the defaults are now.
 * Each CSV file there is what that release printed. */
#include <math.h>

#include "tests/support/testing.h"

#define STORED "cd tests/data/0.1.0 && "

/* Numbers may differ in their last digits, since log spans and `vacuum` call libm. */
static void assert_same_columns(const char *now, const char *stored_path, const char *names) {
    const char *then = output_of(STORED "cat %s", stored_path);
    assert_int_equal(csv_row_count(now), csv_row_count(then));
    g_auto(GStrv) columns = g_strsplit(names, " ", -1);
    for (size_t row = 0; row < csv_row_count(then); row++)
        for (char **column = columns; *column; column++) {
            double number = csv_number(then, row, *column);
            if (isnan(number))
                assert_string_equal(csv_cell(now, row, *column), csv_cell(then, row, *column));
            else
                assert_relative(csv_number(now, row, *column), number, 1e-9);
        }
}

static void a_baseline_scores_the_same_points(void **) {
    assert_same_columns(output_of(STORED "dragbench check --baseline baseline.ini --format csv"),
                        "baseline.csv", "solver problem model result points failures max_ulp");
}

static void a_baseline_judges_as_it_did(void **) {
    const char *check = "$TMP/edited.ini && dragbench check --baseline $TMP/edited.ini";
    output_of(STORED "sed 's/max_miss = 847/max_miss = 570/' baseline.ini >%s", check);
    outcome worse = run(STORED "sed 's/max_miss = 847/max_miss = 560/' baseline.ini >%s", check);
    assert_int_equal(worse.exit_code, 1);
    assert_contains(worse.out, "max_miss grew from 560 to 847");
}

static void a_baseline_gives_a_program_the_same_shots(void **) {
    output_of(STORED "dragbench check --baseline program-baseline.ini "
                     "--command 'tee -a $TMP/shots.csv | python3 program.py'");
    const char *sorted = "grep -v gravity %s | cut -d, -f1-6 | tr , ' ' | "
                         "xargs printf '%%.9g %%.9g %%.9g %%.9g %%.9g %%.9g\\n' | sort -u";
    assert_string_equal(output_of(sorted, "$TMP/shots.csv"),
                        output_of(sorted, "tests/data/0.1.0/program-shots.csv"));
}

static void regions_hold_the_same_shots_and_answers(void **) {
    const char *now =
        output_of(STORED "dragbench sweep --study regions.ini --per-point --format csv");
    assert_same_columns(now, "regions.csv",
                        "region problem model gravity drag dt height angle_rad exact_status "
                        "exact_distance exact_speed exact_time exact_time_low");
}

static void shards_merge_into_the_same_table(void **) {
    assert_same_columns(output_of(STORED "dragbench merge shard-?.json --format csv"), "merged.csv",
                        "solver model bin_low points answered failures median_ulp max_ulp "
                        "max_scaled max_miss gravity drag dt height speed angle_rad");
}

static void assert_same_table(const char *folder, const char *name, const char *columns) {
    g_autofree char *stored = g_strdup_printf("results/%s.csv", name);
    assert_same_columns(output_of("cat $TMP/%s/%s.csv", folder, name), stored, columns);
}

static void a_study_measures_the_same_shots(void **) {
    output_of(STORED "dragbench report study.ini --out $TMP/measured");
    const char *columns = "solver problem model points answered failures max_ulp gravity height";
    assert_same_table("measured", "drag-range-bullet-f64", columns);
    assert_same_table("measured", "problems-angle-godot-f64", columns);
    assert_same_table("measured", "problems-speed-box2d3-f64", columns);
    assert_string_equal(output_of("cd $TMP/measured && ls problems-*.csv"),
                        output_of(STORED "cd results && ls problems-*.csv"));
}

static void a_results_folder_is_drawn_again_whole(void **) {
    output_of(STORED "dragbench report --redraw results --out $TMP/drawn");
    output_of(STORED "cd results && for file in *; do test -s $TMP/drawn/$file || exit; done");
    output_of(STORED
              "cd results && for file in *.csv; do cmp $file $TMP/drawn/$file || exit; done");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_baseline_scores_the_same_points),
        cmocka_unit_test(a_baseline_judges_as_it_did),
        cmocka_unit_test(a_baseline_gives_a_program_the_same_shots),
        cmocka_unit_test(regions_hold_the_same_shots_and_answers),
        cmocka_unit_test(shards_merge_into_the_same_table),
        cmocka_unit_test(a_study_measures_the_same_shots),
        cmocka_unit_test(a_results_folder_is_drawn_again_whole),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
