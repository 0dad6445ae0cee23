/* make suite-speed: the reference and `worst` on one core, beside Arb's certified Lambert W on the
 * same ordinary shots of the `speed` problem. */
#if __has_include(<flint/arb.h>)       /* FLINT 3 took Arb in */
#define noreturn [[gnu::__noreturn__]] /* 3.1 takes it for a keyword of C23 */
#include <flint/arb.h>
#undef noreturn
#else
#include <arb.h>
#endif
#include <math.h>
#include <omp.h>

#include "bench/requests/trial.h"
#include "bench/scoring/search/search.h"
#include "bench/scoring/timing/stopwatch.h"
#include "reports/table.h"

constexpr int POINTS = 2048;
constexpr int BUDGET = 1000000;
constexpr int REPETITIONS = 5;
constexpr int ARB_FIRST_BITS = 96;
constexpr int ARB_GOOD_BITS = 64;

static reference_question questions[POINTS];

/* With h = k^2*(L*tan(angle) + height)/g and W = W0(-exp(-1 - h)),
 * speed = k*L/(cos(angle)*(1 + W)) and time = (1 + h + W)/k. */
static bool arb_certifies(const reference_question *shot, arb_ptr room, slong bits) {
    arb_ptr k = room, distance = room + 1, cosine = room + 2, h = room + 3, w = room + 4;
    arb_ptr speed = room + 5, time = room + 6, input = room + 7;
    arb_set_d(k, shot->settings.drag);
    arb_set_d(distance, shot->input[2]);
    arb_set_d(input, shot->input[1]);
    arb_sin_cos(h, cosine, input, bits);
    arb_div(h, h, cosine, bits);
    arb_set_d(input, shot->input[0]);
    arb_fma(h, h, distance, input, bits);
    arb_mul(h, h, k, bits);
    arb_mul(h, h, k, bits);
    arb_set_d(input, shot->settings.gravity);
    arb_div(h, h, input, bits);
    arb_add_ui(h, h, 1, bits);

    arb_neg(w, h);
    arb_exp(w, w, bits);
    arb_neg(w, w);
    arb_lambertw(w, w, 0, bits);

    arb_add(time, h, w, bits);
    arb_div(time, time, k, bits);
    arb_add_ui(w, w, 1, bits);
    arb_mul(w, w, cosine, bits);
    arb_mul(speed, k, distance, bits);
    arb_div(speed, speed, w, bits);
    return MIN(arb_rel_accuracy_bits(speed), arb_rel_accuracy_bits(time)) >= ARB_GOOD_BITS;
}

static void solve_by_arb(void *) {
    arb_ptr room = _arb_vec_init(8);
    for (size_t i = 0; i < POINTS; i++)
        for (slong bits = ARB_FIRST_BITS; !arb_certifies(&questions[i], room, bits);)
            bits *= 2;
    _arb_vec_clear(room, 8);
}

static void solve_by_reference(void *) {
    reference *worker = reference_new();
    for (size_t i = 0; i < POINTS; i++)
        reference_solve(worker, &questions[i]);
    reference_free(worker);
}

static void search_worst(void *asked) {
    g_auto(summary) found = search_run(&(search){.trial = asked});
}

static trial ordinary_trial(drag_precision precision) {
    trial_request asked = trial_request_usual();
    asked.problems = (choice_list){1, {DRAG_SPEED}};
    asked.setup.precisions = (choice_list){1, {(int)precision}};
    asked.solvers.names = (word_list){.count = 1, .at = {"stable"}};
    asked.points = BUDGET;
    g_autoptr(GArray) trials = trials_plan(&asked);
    return g_array_index(trials, trial, 0);
}

static double least_wall_seconds(trial *asked, int threads) {
    omp_set_num_threads(threads);
    double least = HUGE_VAL;
    for (int i = 0; i < REPETITIONS; i++) {
        double start = omp_get_wtime();
        search_worst(asked);
        least = fmin(least, omp_get_wtime() - start);
    }
    return least;
}

int main(void) {
    trial f32 = ordinary_trial(DRAG_F32), f64 = ordinary_trial(DRAG_F64);
    for (size_t i = 0; i < POINTS; i++) {
        point given;
        sampler_draw(&f64.sampler, i, 1, &given);
        point shot = task_shot(&f64.task, &given);
        questions[i] = task_question(&f64.task, &shot);
    }
    timed_job jobs[] = {{.name = "Arb", solve_by_arb, nullptr, POINTS},
                        {.name = "reference", solve_by_reference, nullptr, POINTS},
                        {.name = "worst, stable in f64", search_worst, &f64, BUDGET},
                        {.name = "worst, stable in f32", search_worst, &f32, BUDGET}};
    omp_set_num_threads(1);
    stopwatch_run(jobs, G_N_ELEMENTS(jobs), REPETITIONS, 0.05);

    g_autoptr(table) out = table_new();
    table_add_column(out, (column){.name = "on one core"});
    table_add_column(out, (column){.name = "a point", .unit = "ns", .digits = 3});
    table_add_column(out, (column){.name = "spread", .unit = "%", .digits = 2});
    table_add_column(out, (column){.name = "times Arb's rate", .digits = 3});
    for (const timed_job *job = jobs; job < jobs + G_N_ELEMENTS(jobs); job++)
        table_add_row(out, cell_text(job->name), cell_f64(job->result.median_ns),
                      cell_f64(100 * job->result.spread),
                      cell_f64(jobs[0].result.median_ns / job->result.median_ns));
    table_write(out, FORMAT_TABLE, stdout);
    printf("\nTwo threads run `worst` %.2f times as fast as one in f64, and %.2f times in f32.\n",
           least_wall_seconds(&f64, 1) / least_wall_seconds(&f64, 2),
           least_wall_seconds(&f32, 1) / least_wall_seconds(&f32, 2));
    return 0;
}
