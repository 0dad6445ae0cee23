#include "tests/support/testing.h"

#include "bench/io/ini.h"

static void assert_value(const char *line, const char *expected) {
    g_autofree char *path = g_strchomp(g_strdup(output_of("echo $TMP/one.ini")));
    assert_true(g_file_set_contents(path, line, -1, nullptr));
    g_autoptr(GArray) sections = ini_read(path);
    const GArray *entries = g_array_index(sections, ini_section, 0).entries;
    assert_string_equal(g_array_index(entries, ini_entry, 0).key, "key");
    assert_string_equal(g_array_index(entries, ini_entry, 0).value, expected);
}

static void a_comment_may_follow_a_value(void **) {
    assert_value("key = 1 ; checked", "1");
    assert_value("key = 1  # checked", "1");
    assert_value("key = \"a b\" ; checked", "a b");
}

static void text_that_only_looks_like_a_comment_is_kept(void **) {
    assert_value("key = Shot #3; the lob", "Shot #3; the lob");
    assert_value("key = \"cd bin ; ./run # fast\"", "cd bin ; ./run # fast");
    assert_value("key = \"my solver\" --fast", "\"my solver\" --fast");
}

static void a_no_break_space_is_a_space(void **) {
    assert_value("key\u00a0=\u00a01", "1");
}

static void a_message_carries_no_control_character(void **) {
    assert_refused(
        run("printf 'model = \\033[2Jx' > $TMP/s.ini; dragbench sweep --study $TMP/s.ini"),
        "'?[2Jx'");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_comment_may_follow_a_value),
        cmocka_unit_test(text_that_only_looks_like_a_comment_is_kept),
        cmocka_unit_test(a_no_break_space_is_a_space),
        cmocka_unit_test(a_message_carries_no_control_character),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
