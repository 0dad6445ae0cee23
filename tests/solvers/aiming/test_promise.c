/* The aiming problems against the reference on hard draws, and the bits of their
 * batches. DRAWS in the environment multiplies the number of draws. */
#include <stdlib.h>

#include "tests/solvers/aiming/trials.h"
#include "tests/support/testing.h"

typedef struct trial {
    drag_problem problem;
    int count; /* fewer where the reference needs many digits */
    number_draw *draw;
    twist *harden;
} trial;

static const trial trials[] = {
    {DRAG_ANGLE, 400, any_number, leave_plain},
    {DRAG_ANGLE, 200, any_number, make_graze},
    {DRAG_ANGLE, 400, whole_number, add_limits},
    {DRAG_ANGLE, 400, wide_number, leave_plain},
    {DRAG_ANGLE, 400, wide_number, add_limits},
    {DRAG_ANGLE, 400, wide_number, damp_heavily},
    {DRAG_REACH, 400, any_number, add_limits},
    {DRAG_REACH, 1000, any_number, damp_heavily},
    {DRAG_REACH, 400, whole_number, leave_plain},
    {DRAG_REACH, 400, wide_number, leave_plain},
    {DRAG_INTERCEPT, 600, any_number, leave_plain},
    {DRAG_INTERCEPT, 40, any_number, make_graze},
    {DRAG_INTERCEPT, 300, any_number, add_limits},
    {DRAG_INTERCEPT, 600, any_number, make_head_on},
    {DRAG_INTERCEPT, 600, any_number, make_plummet},
    {DRAG_INTERCEPT, 60, any_number, make_gale},
    {DRAG_INTERCEPT, 600, whole_number, leave_plain},
    {DRAG_INTERCEPT, 30, whole_number, make_tie},
    {DRAG_INTERCEPT, 600, wide_number, leave_plain},
    {DRAG_INTERCEPT, 300, wide_number, make_head_on},
    {DRAG_INTERCEPT, 600, wide_number, damp_heavily},
    {DRAG_INTERCEPT, 100, extreme_number, leave_plain},
    {DRAG_VELOCITY, 600, wide_number, leave_plain},
    {DRAG_POSITION, 600, wide_number, leave_plain},
};

static void every_kind_of_shot_keeps_the_bound(void **) {
    g_autoptr(reference) worker = reference_new();
    const char *times = getenv("DRAWS");
    for (guint32 kind = 0; kind < G_N_ELEMENTS(trials); kind++) {
        const trial *of = &trials[kind];
        g_autoptr(GRand) dice = g_rand_new_with_seed(kind);
        long count = of->count * (times ? strtol(times, nullptr, 10) : 1), answered = 0;
        double largest = 0;
        for (long i = 0; i < count; i++) {
            reference_question question =
                draw_trial(dice, of->problem, of->draw, of->harden, i % 2 ? DRAG_F64 : DRAG_F32);
            score got = judge(worker, &question, of->draw != extreme_number);
            if (got.verdict >= VERDICT_UNDECIDED || got.figure[METRIC_SCALED] > 8)
                fail_msg("trial %u, draw %ld: %s, scaled error %g", kind, i,
                         verdict_names[got.verdict], got.figure[METRIC_SCALED]);
            answered += got.verdict == VERDICT_ANSWERED;
            largest = fmax(largest, got.figure[METRIC_SCALED]);
        }
        assert_true(answered > count / 10);
        if (times)
            print_message("%s, trial %u: %.2f\n", problems[of->problem]->name, kind, largest);
    }
}

static void assert_same_bits(const reference_question *questions, size_t count) {
    g_autofree reference_question *moved = g_memdup2(questions, count * sizeof *questions);
    g_autofree answer *together = g_new(answer, count);
    for (drag_isa isa = DRAG_ISA_PORTABLE; isa < DRAG_ISA_COUNT; isa++) {
        if (!drag_isa_available(isa))
            continue;
        for (size_t i = 0; i < count; i++)
            moved[i].settings.isa = isa;
        ask(&drag_stable_batch, moved, count, together);
        for (size_t i = 0; i < count; i++) {
            answer usual = ask_stable(&questions[i]), alone = ask_stable(&moved[i]);
            assert_true(answers_match(&alone, &usual));
            assert_true(answers_match(&together[i], &usual));
        }
    }
}

/* Shots of every kind, and a few that are invalid, share the lanes of one world. */
static void batches_and_instruction_sets_give_the_same_bits(void **) {
    constexpr int LONGEST = 70;
    const double odd[] = {-1, 0, -0.0, 1e-40, 1e35, (double)INFINITY, (double)NAN};
    g_autoptr(GRand) dice = g_rand_new_with_seed(1);
    for (int call = 0; call < 1000; call++) {
        drag_problem asked = call % 4 < 1 ? DRAG_ANGLE : DRAG_INTERCEPT;
        drag_precision precision = one_in(dice, 2) ? DRAG_F32 : DRAG_F64;
        reference_question questions[LONGEST];
        size_t count = (size_t)g_rand_int_range(dice, 1, LONGEST + 1);
        for (size_t i = 0; i < count;) {
            const trial *of = &trials[g_rand_int_range(dice, 0, G_N_ELEMENTS(trials))];
            if (of->problem != asked || of->harden == make_graze)
                continue;
            double *input = questions[i].input;
            questions[i] = draw_trial(dice, asked, of->draw, of->harden, precision);
            questions[i].settings = questions[0].settings;
            if (asked == DRAG_INTERCEPT && one_in(dice, 8))
                input[I_ENCOUNTER + TARGET_DRAG] = questions[0].settings.drag;
            if (one_in(dice, 8))
                make_graze(dice, &questions[i]);
            if (one_in(dice, 16))
                input[g_rand_int_range(dice, 0, (int)problems[asked]->input_count)] =
                    odd[g_rand_int_range(dice, 0, G_N_ELEMENTS(odd))];
            i++;
        }
        assert_same_bits(questions, count);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_shot_keeps_the_bound),
        cmocka_unit_test(batches_and_instruction_sets_give_the_same_bits),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
