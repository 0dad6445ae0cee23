/* A CSV file of shots. Whatever is accepted must be a complete, allowed shot. */
#include <assert.h>
#include <math.h>

#include "bench/requests/shot_file.h"
#include "bench/requests/trial.h"
#include "tests/fuzz/fuzzing.h"

void fuzz_file(char *path) {
    setup_request asked = trial_request_usual().setup;
    g_autoptr(shot_file) file = shot_file_open(&asked, path, problem_inputs(problems[DRAG_RANGE]));
    shot_file_want(file, problems[DRAG_RANGE]);
    point given;
    task posed;
    while (shot_file_read(file, &given, 1, &posed)) {
        assert(given.input[INPUT_DRAG] >= 0 && isfinite(given.input[INPUT_SPEED]));
        assert(isnan(given.input[INPUT_ANGLE]) != isnan(given.input[INPUT_ANGLE_RAD]));
    }
}
