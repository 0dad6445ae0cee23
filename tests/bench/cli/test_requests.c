#include "tests/support/testing.h"

#define CHECK "dragbench check --problem range --points 50 --max-miss 1 "

static void no_output_replaces_an_input(void **) {
    const char *const runs[] = {
        CHECK "--plugin mine --junit mine",
        CHECK "--junit ./mine --command 'python3 \"mine\" --fast'",
        CHECK "--study mine --junit link",
        CHECK "--baseline link --junit mine",
        "dragbench explain --drag 1 --speed 9 --angle 9 --plugin mine --figure link.svg",
    };
    output_of("cd $TMP; echo 'seed = 2' > mine; ln -s mine link; ln mine link.svg");
    for (size_t i = 0; i < G_N_ELEMENTS(runs); i++) {
        assert_refused(run("cd $TMP; %s", runs[i]), "would overwrite");
        assert_string_equal(output_of("cat $TMP/mine"), "seed = 2\n");
    }
}

static void an_output_that_cannot_be_written_stops_the_run_at_once(void **) {
    assert_refused(run(CHECK "--command 'touch $TMP/ran' --junit $TMP/absent/j.xml"),
                   "cannot write");
    output_of("test ! -e $TMP/ran");
}

static const char *first_point(const char *study, const char *options) {
    return output_of("printf '%s' > $TMP/s.ini; dragbench sweep --study $TMP/s.ini --problem range "
                     "--solver stable --points 1 --per-point --format csv %s",
                     study, options);
}

static void a_study_has_the_defaults_of_its_version(void **) {
    const char *const of_first_release[] = {"model = bullet", "version = 1\\n[a]\\nmodel = bullet"};
    for (size_t i = 0; i < G_N_ELEMENTS(of_first_release); i++) {
        const char *out = first_point(of_first_release[i], "");
        assert_string_equal(csv_cell(out, 0, "gravity"), "9.81");
        assert_string_equal(csv_cell(out, 0, "height"), "0");
        assert_string_equal(csv_cell(out, 0, "no_sleep"), "yes");
    }
    const char *out = first_point("version = 2\\nmodel = bullet", "");
    assert_string_equal(csv_cell(out, 0, "gravity"), "10");
    assert_true(csv_number(out, 0, "height") > 0);
    assert_string_equal(csv_cell(out, 0, "no_sleep"), "no");
    assert_string_equal(csv_cell(first_point("model = minecraft-tnt", ""), 0, "gravity"), "0.04");
}

static void a_section_overrides_its_file_and_the_command_line_both(void **) {
    const char *study = "dt = 1/50\\nmodel = jolt\\n[a]\\ndt = 1/4\\nmodel = godot";
    assert_string_equal(csv_cell(first_point(study, ""), 0, "dt"), "0.25");
    assert_int_equal(csv_row_count(first_point(study, "")), 1);
    assert_string_equal(csv_cell(first_point(study, "--dt 1/8"), 0, "dt"), "0.125");
}

static void bytes_that_are_not_utf8_are_refused_with_their_line(void **) {
    output_of("printf 'version = 2\\ntitle = caf\\351\\n' > $TMP/latin");
    const char *const readers[] = {"report --out $TMP/r", "sweep --study", "check --baseline",
                                   "fit"};
    for (size_t i = 0; i < G_N_ELEMENTS(readers); i++)
        assert_refused(run("dragbench %s $TMP/latin", readers[i]),
                       "line 2: bytes that are not UTF-8");
    assert_refused(run("printf '{\\n\"a\": \"\\351\"}' | dragbench merge -"), "line 2");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_output_replaces_an_input),
        cmocka_unit_test(an_output_that_cannot_be_written_stops_the_run_at_once),
        cmocka_unit_test(a_study_has_the_defaults_of_its_version),
        cmocka_unit_test(a_section_overrides_its_file_and_the_command_line_both),
        cmocka_unit_test(bytes_that_are_not_utf8_are_refused_with_their_line),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
