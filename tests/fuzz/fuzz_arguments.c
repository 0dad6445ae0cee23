/* A command line, with a word on each line of the file. It is parsed, and never run. */
#include "bench/io/lines.h"
#include "bench/requests/sweep.h"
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
    g_free(request_read(&sweep_form, argv));
}
