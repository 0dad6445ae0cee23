#include "bench/scoring/timing/stopwatch.h"
#include "tests/support/testing.h"

constexpr int JOBS = 3;
constexpr int REPETITIONS = 20;

static const void *last_job;
static int switches;

static void note_turn(void *job) {
    switches += job != last_job;
    last_job = job;
}

static void repetitions_are_interleaved_and_each_job_gets_its_own_result(void **state) {
    (void)state;
    timed_job jobs[JOBS];
    for (int i = 0; i < JOBS; i++)
        jobs[i] = (timed_job){.name = "same", .run = note_turn, .context = &jobs[i], .items = 1};
    jobs[1].items = 1e12;
    stopwatch_run(jobs, JOBS, REPETITIONS, 1e-4);

    assert_true(switches > JOBS);
    assert_true(jobs[1].result.most_ns < jobs[0].result.least_ns);
    for (int i = 0; i < JOBS; i++) {
        const duration *time = &jobs[i].result;
        assert_true(0 < time->least_ns && time->least_ns <= time->median_ns);
        assert_true(time->median_ns <= time->most_ns && time->spread >= 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(repetitions_are_interleaved_and_each_job_gets_its_own_result),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
