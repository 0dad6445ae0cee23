/* Files as people save them, through `solve`. */
#include "tests/support/testing.h"

#define SOLVE "dragbench solve range --format csv --input -"

static outcome solve_file(const char *escaped_text) {
    return run("printf -- '%s' | " SOLVE, escaped_text);
}

static void untidy_files_give_the_answers_of_a_clean_one(void **) {
    const char *clean =
        solve_file("drag,height,angle,speed\\n0.5,1.5,45,20\\n1,0,60.25,400\\n").out;
    assert_int_equal(csv_row_count(clean), 2);
    const char *const untidy[] = {
        "\\357\\273\\277drag,height,angle,speed\\r\\n0.5,1.5,45,20\\r\\n1,0,60.25,400\\r\\n",
        "drag,height,angle,speed\\r0.5,1.5,45,20\\r1,0,60.25,400",
        "drag\\theight\\tangle\\tspeed\\n0,5\\t1,5\\t45\\t20\\n1\\t0\\t60,25\\t400\\n",
        "sep=;\\ndrag;height;angle;speed\\n0,5;1,5;45;20\\n1;0;60,250;4,0E+02\\n",
        "drag;height;angle;speed\\n0.5;1.5;45;20\\n1;0;60.250;400\\n",
        " SPEED , \"Angle\",Height ,Drag\\n20 , \"45\",1.5,.5\\n400,60.25,0,1\\n",
        "My \"best\" shots; speed tests, "
        "May\\n\\ndrag,height,angle,speed\\n,,,\\n0.5,1.5,45,20\\n\\n1,0,60.25,400,\\n",
        "id,drag,height,note,angle,speed,distance\\n7,0.5,1.5,\"a,\\n\"\"b\"\"\",45,20,n/"
        "a\\n8,1,0,caf\\303\\251,60.25,400\\n",
        "Time,12:30\\nheight\\tdrag\\tangle\\tspeed\\n1,500\\t0,5\\t45\\t20\\n0\\t1\\t60,"
        "25\\t400\\n",
        "Shots\\n\\357\\273\\277height\\302\\240,drag,angle,speed,\\n1.5,0.5,45,20,a "
        "note\\n0,1,60.25,400\\n",
        "# drag,height,angle,speed\\n5e-1,1.5,45,20\\n1,0,60.25,400\\n",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(untidy); i++)
        assert_string_equal(output_of("printf -- '%s' | LC_ALL=de_DE.UTF-8 " SOLVE, untidy[i]),
                            clean);
}

static void faults_are_named_with_their_line(void **) {
    const char *const cases[][2] = {
        {"drag,angle,speed\\n1,45,20\\n\\n1,45,400x\\n", "line 4: speed '400x' is not a number"},
        {"drag,angle,speed\\r\\n1,45,20\\r\\n1,NaN,20\\r\\n",
         "line 3: angle must be a finite number"},
        {"drag,angle,speed\\n0,5,45,20\\n", "line 2: too many cells"},
        {"title\\ndrag,angle\\n1,45\\n", "line 2: the column 'speed' is missing"},
        {"drag,angle,speed\\n1,,20\\n", "line 2: angle is empty"},
        {"drag,angle,speed,heigth\\n1,45,20,3\\n", "'heigth' is unknown and 'height' is missing"},
        {"drag,angle,speed,Height (ft)\\n1,45,20,3\\n", "'height' is missing"},
        {"drag,angle,speed,HeightFeet\\n1,45,20,3\\n", "'height' is missing"},
        {"drag,angle,speed,modle\\n1,45,20,unity\\n", "'model' is missing"},
        {"drag,angle,speed,\\n0,5,45,20\\n", "line 2: too many cells"},
        {"drag,angle,speed,Speed\\n1,45,20,3\\n", "'speed' and 'Speed' both give speed"},
        {"drag,angle,angle_rad,speed\\n1,45,0.5,20\\n", "both angle and angle_rad"},
        {"drag\\tangle\\tspeed\\n1\\t45\\t1,200\\n", "line 2: '1,200' is ambiguous"},
        {"drag;angle;speed\\n1;45;1.200\\n1;45;900\\n", "line 2: '1.200' is ambiguous"},
        {"drag;angle;speed\\n0,5;45;1.200\\n", "use one decimal mark"},
        {"drag,angle,speed,note\\n1,45,20,\"open\\n1,45,30,x\\n", "line 2: a quote opens here"},
        {"drag,angle,speed\\n1,45,2\"0\\n", "line 2: a stray quote"},
        {"drag,angle,speed\\n-1,45,20\\n", "line 2: drag must not be negative"},
        {"\\377\\376d\\0r\\0", "save the file as UTF-8"},
        {"1,45,20\\n", "no header"},
        {"drag,angle,speed,note\\n1,45,20,caf\\351\\n", "line 2: bytes that are not UTF-8"},
        {"", "is empty"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_refused(solve_file(cases[i][0]), cases[i][1]);
}

static void files_past_a_limit_are_refused(void **) {
    assert_refused(run(SOLVE " < <(yes | tr -d '\\n')"), "longer than the limit of 1048576");
    assert_refused(run(SOLVE " < <(yes)"), "no header");
    assert_refused(run(SOLVE " < <(printf 'drag,angle,speed\\n\"'; yes)"), "not closed");
    assert_refused(run(SOLVE " < <(seq -s, 20000)"), "more columns than the limit");
    assert_refused(run("dragbench solve range --input $TMP/absent.csv"), "absent.csv: No such");
    assert_refused(run("dragbench solve range --input $TMP"), "Is a directory");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(untidy_files_give_the_answers_of_a_clean_one),
        cmocka_unit_test(faults_are_named_with_their_line),
        cmocka_unit_test(files_past_a_limit_are_refused),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
