#include "tests/support/testing.h"

#include <string.h>

#define REPORT "cd $TMP && dragbench report "

static int run_the_guides_study(void **) {
    return run("sed -n '/^```ini/,/^```$/{/```/!p}' docs/write-ups.md >$TMP/weak-drag.ini "
               "&& " REPORT "weak-drag.ini --out first --threads 1")
        .exit_code;
}

static void the_folder_holds_every_format(void **) {
    output_of(
        "cd $TMP/first && for end in svg pdf png csv gp; do test -s weak-drag-range-godot.$end "
        "|| exit; done && for end in csv json md tex; do "
        "test -s weak-drag-limits-range-godot.$end || exit; done");
    assert_contains(output_of("cat $TMP/first/captions.tex"), "dragcaption:weak-drag-range-godot");
    const char *page = output_of("cat $TMP/first/index.html");
    assert_contains(page, "<p>Use libdrag&apos;s stable. ");
    assert_contains(page, "src=\"data:image/svg+xml;base64,");
    assert_contains(page, "dragbench report weak-drag.ini --out first --threads 1");
    assert_contains(output_of("cat $TMP/first/verdict.md"), "\n\n| solver ");
    assert_string_equal(output_of("ls -A $TMP/first | sed -n '/^[.]/p'"), "");
}

static void threads_change_no_table_and_the_seed_does(void **) {
    output_of(REPORT "weak-drag.ini --out threads --threads 3 && cd first && "
                     "for file in *.csv *.tex; do cmp $file ../threads/$file || exit; done");
    output_of(REPORT "weak-drag.ini --out seeded --seed 2 && "
                     "! cmp first/weak-drag-range-godot.csv seeded/weak-drag-range-godot.csv");
}

static void the_manifest_alone_redraws_the_same_files(void **) {
    output_of("mkdir $TMP/again && cp $TMP/first/manifest.json $TMP/again && " REPORT
              "--redraw again && diff -r -x '*.pdf' first again");
}

static void a_bad_manifest_is_refused(void **) {
    static const char *const cases[][2] = {
        {"s/\"version\":2/\"version\":3/", "use a newer release"},
        {"s/\"rows\":\\[\\[/&1,/", "a row does not match its columns"},
        {"s/\"column\":\"drag\"/\"column\":\"gone\"/", "names no column"},
        {"s/\"series\":\"solver\"/\"series\":\"gone\"/", "names no column"},
        {"s/\"seed\":\"1\"/\"seed\":1/", "is damaged"},
        {"s/.$//", "is damaged"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_refused(run("cd $TMP && mkdir -p bad && sed '%s' first/manifest.json "
                           ">bad/manifest.json && dragbench report --redraw bad",
                           cases[i][0]),
                       cases[i][1]);
    assert_refused(run(REPORT "--redraw absent"), "there is no absent/manifest.json");
}

static void a_run_that_cannot_draw_spoils_nothing(void **) {
    output_of("cd $TMP && cp -r first kept && mkdir bin && echo '#!/bin/sh' >bin/gnuplot && "
              "chmod +x bin/gnuplot");
    assert_refused(run("PATH=$BUILD && " REPORT "weak-drag.ini --out kept"), "gnuplot-nox");
    outcome failed = run("export PATH=$TMP/bin:$PATH TMPDIR=$TMP && " REPORT
                         "weak-drag.ini --out kept --seed 2");
    assert_refused(failed, "gnuplot did not finish");
    output_of("diff -r $TMP/first $TMP/kept");
    assert_contains(failed.err, "the results are safe");
    output_of(REPORT "--redraw dragbench-results-* --out rescued && "
                     "cmp seeded/weak-drag-range-godot.csv rescued/weak-drag-range-godot.csv");
    assert_refused(run(REPORT "weak-drag.ini --out weak-drag.ini"), "cannot write in the folder");
}

#define SMALL "printf 'problem = range\\nsolver = stable\\npoints = 16\\nshow = table\\n"

static void a_second_study_joins_the_first_and_a_rerun_replaces_its_own(void **) {
    output_of(SMALL "[same]\\n[gone]\\n' >$TMP/a.ini && " SMALL "[same]\\nseed=2' >$TMP/b.ini");
    output_of(REPORT
              "a.ini --out both && cp -r both alone && touch both/mine.csv && " REPORT
              "b.ini --out both && cmp {alone/,both/earlier1-}same-range-continuous-f64.csv");
    assert_contains(output_of("cat $TMP/both/index.html"), "gone-range-continuous-f64.csv");
    output_of("cp -r $TMP/both $TMP/before && " REPORT "--redraw both && diff -r before both");
    output_of(SMALL "[kept]\\n' >$TMP/a.ini && " REPORT "a.ini --out both");
    assert_string_equal(output_of("cd $TMP/both && LC_ALL=C ls *f64.csv mine.csv"),
                        "kept-range-continuous-f64.csv\nmine.csv\nsame-range-continuous-f64.csv\n");
}

static void a_folder_changes_whole_or_not_at_all(void **) {
    output_of("cd $TMP && cp -r first blocked && cd blocked && rm weak-drag-range-godot.png && "
              "mkdir weak-drag-range-godot.png && cp -r . ../as-it-was");
    assert_refused(run("export TMPDIR=$TMP && " REPORT "weak-drag.ini --out blocked --seed 2"),
                   "weak-drag-range-godot.png");
    output_of("diff -r $TMP/blocked $TMP/as-it-was && mkdir $TMP/app && echo '{}' "
              ">$TMP/app/manifest.json");
    assert_refused(run(REPORT "weak-drag.ini --out app"), "move it away");
}

/* The signal comes from a stand-in for gnuplot, so that drafts are sure to exist. */
static void a_signal_leaves_the_folder_as_it_was(void **) {
    output_of("cd $TMP && cp -r first stopped && mkdir killer && printf '#!/bin/sh\\n"
              "[ $1 = --version ] || kill $PPID\\n' >killer/gnuplot && chmod +x killer/gnuplot");
    assert_contains(output_of("export PATH=$TMP/killer:$PATH && " REPORT
                              "weak-drag.ini --out stopped --seed 2; echo $?"),
                    "143");
    output_of("diff -r $TMP/first $TMP/stopped");
}

static void the_report_links_to_the_live_page_once_that_is_built(void **) {
    const char *redraw = "cd $TMP && own/dragbench report --redraw first --out own/report && "
                         "cat own/report/index.html";
    output_of("mkdir -p $TMP/own/web && cp $BUILD/dragbench $TMP/own");
    assert_null(strstr(output_of("%s", redraw), "web/index.html"));
    assert_contains(output_of("touch $TMP/own/web/index.html && %s", redraw),
                    "href=\"../web/index.html\"");
}

static void titles_and_headings_stay_text(void **) {
    output_of("printf 'points = 16\\nproblem = range\\nshow = table\\n[../a b]\\n"
              "title = <i>&\\n[A-B]\\n' >$TMP/named.ini && " REPORT "named.ini --out named");
    assert_contains(output_of("cat $TMP/named/index.html"), "&lt;i&gt;&amp;</h2>");
    assert_string_equal(output_of("cd $TMP/named && LC_ALL=C ls *f64.csv"),
                        "A-B-2-range-continuous-f64.csv\na-b-range-continuous-f64.csv\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_folder_holds_every_format),
        cmocka_unit_test(threads_change_no_table_and_the_seed_does),
        cmocka_unit_test(the_manifest_alone_redraws_the_same_files),
        cmocka_unit_test(a_bad_manifest_is_refused),
        cmocka_unit_test(a_run_that_cannot_draw_spoils_nothing),
        cmocka_unit_test(a_second_study_joins_the_first_and_a_rerun_replaces_its_own),
        cmocka_unit_test(a_folder_changes_whole_or_not_at_all),
        cmocka_unit_test(a_signal_leaves_the_folder_as_it_was),
        cmocka_unit_test(the_report_links_to_the_live_page_once_that_is_built),
        cmocka_unit_test(titles_and_headings_stay_text),
    };
    return cmocka_run_group_tests(tests, run_the_guides_study, nullptr);
}
