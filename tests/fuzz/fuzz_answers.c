/* What a user's program prints for two shots. */
#include <unistd.h>

#include "bench/solvers/program.h"
#include "tests/fuzz/fuzzing.h"

void fuzz_file(char *path) {
    static batch *shots;
    static point given[2];
    if (!shots) {
        given[0] = point_empty();
        given[0].input[INPUT_DRAG] = given[0].input[INPUT_SPEED] = given[0].input[INPUT_DISTANCE] =
            1;
        given[1] = given[0];
        shots = batch_new(2);
        batch_load(shots, &(task){.problem = problems[DRAG_ANGLE], .precision = DRAG_F64}, given,
                   2);
    }
    char command[64];
    g_snprintf(command, sizeof command, "cat /proc/%d%s", getpid(), path + sizeof "/dev" - 1);
    solver program = solver_of_program("fuzzed", command, 5);
    answer found[2];
    program.call(&program, shots, found);
}
