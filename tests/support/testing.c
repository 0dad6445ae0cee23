#include "tests/support/testing.h"

#include <csv.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

void check_within(double actual, double expected, double distance, const char *file, int line) {
    if (actual == expected || fabs(actual - expected) <= distance)
        return;
    print_error("%.17g is not within %g of %.17g\n", actual, distance, expected);
    _fail(file, line);
}

void check_relative(double actual, double expected, double share, const char *file, int line) {
    check_within(actual, expected, share * fabs(expected), file, line);
}

void check_contains(const char *text, const char *part, const char *file, int line) {
    if (strstr(text, part))
        return;
    print_error("\"%s\" is not in:\n%s\n", part, text);
    _fail(file, line);
}

static void remove_scratch(void) {
    run("rm -rf \"$TMP\"");
}

static void prepare_environment(void) {
    static gboolean prepared;
    if (prepared)
        return;
    prepared = TRUE;
    g_autofree char *build = g_canonicalize_filename(getenv("BUILD") ?: "build", nullptr);
    g_autofree char *path = g_strconcat(build, ":", getenv("PATH"), nullptr);
    g_autofree char *scratch = g_dir_make_tmp("dragbench-test-XXXXXX", nullptr);
    assert_non_null(scratch);
    g_setenv("BUILD", build, TRUE);
    g_setenv("PATH", path, TRUE);
    g_setenv("TMP", scratch, TRUE);
    atexit(remove_scratch);
}

/* Not g_intern_string, whose table leaks as it grows. */
static const char *kept(const char *text) {
    static GStringChunk *texts;
    texts = texts ? texts : g_string_chunk_new(4096);
    return g_string_chunk_insert_const(texts, text);
}

outcome run(const char *format, ...) {
    prepare_environment();
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *command = g_strdup_vprintf(format, arguments);
    va_end(arguments);

    char *argv[] = {"bash", "-o", "pipefail", "-c", command, nullptr};
    g_autofree char *out = nullptr;
    g_autofree char *err = nullptr;
    int status = 0;
    assert_true(g_spawn_sync(nullptr, argv, nullptr, G_SPAWN_SEARCH_PATH, nullptr, nullptr, &out,
                             &err, &status, nullptr));
    int exit_code = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    return (outcome){exit_code, kept(out), kept(err)};
}

static void check_exit_code(outcome ended, int expected, const char *file, int line) {
    if (ended.exit_code == expected)
        return;
    print_error("exit code %d, not %d, after: %s\n", ended.exit_code, expected, ended.err);
    _fail(file, line);
}

/* A refusal frees nothing, and LeakSanitizer may then replace its exit code. */
void check_refused(outcome ended, const char *part, const char *file, int line) {
    check_exit_code(ended, strstr(ended.err, "LeakSanitizer") ? 1 : 2, file, line);
    check_contains(ended.err, part, file, line);
}

const char *check_succeeded(outcome ended, const char *file, int line) {
    check_exit_code(ended, 0, file, line);
    return ended.out;
}

typedef struct cell_search {
    const char *column, *found;
    size_t wanted_line, wanted_field, line, field;
} cell_search;

static void visit_field(void *field, size_t length, void *data) {
    (void)length;
    cell_search *search = data;
    if (search->line == 0 && search->column && strcmp(field, search->column) == 0)
        search->wanted_field = search->field;
    if (search->line == search->wanted_line && search->field == search->wanted_field)
        search->found = kept(field);
    search->field++;
}

static void visit_line(int terminator, void *data) {
    (void)terminator;
    cell_search *search = data;
    search->line++;
    search->field = 0;
}

static cell_search search_csv(const char *text, size_t row, const char *column) {
    cell_search search = {.column = column, .wanted_line = row + 1, .wanted_field = SIZE_MAX};
    struct csv_parser parser;
    csv_init(&parser, CSV_APPEND_NULL);
    csv_parse(&parser, text, strlen(text), visit_field, visit_line, &search);
    csv_fini(&parser, visit_field, visit_line, &search);
    csv_free(&parser);
    return search;
}

const char *csv_cell(const char *text, size_t row, const char *column) {
    const char *cell = search_csv(text, row, column).found;
    if (!cell)
        fail_msg("no %s in row %zu of:\n%s", column, row, text);
    return cell;
}

double csv_number(const char *text, size_t row, const char *column) {
    const char *cell = csv_cell(text, row, column);
    char *end = nullptr;
    double number = g_ascii_strtod(cell, &end);
    return end == cell || *end ? (double)NAN : number;
}

size_t csv_row_count(const char *text) {
    size_t lines = search_csv(text, 0, nullptr).line;
    return lines ? lines - 1 : 0;
}
