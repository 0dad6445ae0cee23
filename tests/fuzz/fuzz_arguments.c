/* A command line, with a word on each line of the file. It is parsed, and never run. */
#include "bench/io/lines.h"
#include "bench/requests/choose.h"
#include "bench/requests/solve.h"
#include "bench/requests/sweep.h"
#include "bench/requests/time.h"
#include "tests/fuzz/fuzzing.h"

constexpr int MOST_WORDS = 100;
constexpr int WORD_BYTES = 200;

void fuzz_file(char *path) {
    static char words[MOST_WORDS][WORD_BYTES];
    char *argv[MOST_WORDS + 1] = {"sweep"};
    int argc = 1;
    line_reader lines = lines_open(path);
    for (; argc < MOST_WORDS && lines_next(&lines); argc++) {
        g_strlcpy(words[argc], lines.text, WORD_BYTES);
        argv[argc] = words[argc];
    }
    lines_close(&lines);
    /* None of these has an option that names a file to write. */
    const form *const forms[] = {&solve_form, &sweep_form, &time_form, &choose_form};
    g_free(request_read(forms[(size_t)argc % G_N_ELEMENTS(forms)], argv));
}
