/* What the verdict says. Solvers are set against each other only within one match. */
#include <inttypes.h>

#include "bench/commands/report/plan.h"
#include "bench/commands/report/prose.h"
#include "bench/commands/report/verdict/verdict.h"
#include "bench/io/words.h"

/* A later solver has to win by more than timings wander. */
constexpr double CLEAR_LEAD = 0.85;
/* A spread of the timings above this means that the machine was busy. */
constexpr double UNSTEADY = 0.15;

/* How one solver fared in every match of the leading problem that it entered. */
typedef struct career {
    size_t matches;
    uint64_t scored;
    double max_scaled;
    const match *lapse; /* the first in which it was not sound */
} career;

static career career_of(const GPtrArray *matches, const match *lead, const standing *of) {
    career made = {};
    for (guint i = 0; i < matches->len; i++) {
        const match *each = matches->pdata[i];
        const standing *there = match_standing(each, of->who->label);
        if (!there || each->trial.task.problem != lead->trial.task.problem)
            continue;
        made.matches++;
        made.scored += there->scored;
        made.max_scaled = fmax(made.max_scaled, there->largest[METRIC_SCALED]);
        if (!made.lapse && !is_sound(there) && (there->scored || there->ever_fails))
            made.lapse = each;
    }
    return made;
}

static bool beats(const standing *later, const standing *best) {
    return isnan(later->latency_ns) ? isnan(best->latency_ns) && later->largest[METRIC_SCALED] <
                                                                     best->largest[METRIC_SCALED]
                                    : !(later->latency_ns >= CLEAR_LEAD * best->latency_ns);
}

/* Of those that were sound throughout: one for single shots, and no gain from sitting a study out.
 */
static const standing *best_of(const GPtrArray *matches, const match *lead) {
    const standing *best = nullptr;
    size_t best_rank = 0;
    EACH_STANDING (each, lead) {
        career past = career_of(matches, lead, each);
        size_t rank = past.matches + (is_batch(each) ? 0 : matches->len);
        if (is_sound(each) && !past.lapse &&
            (!best || rank > best_rank || (rank == best_rank && beats(each, best)))) {
            best = each;
            best_rank = rank;
        }
    }
    return best;
}

static bool is_any(const standing *) {
    return true;
}

static bool is_from_outside(const standing *of) {
    return of->who->plugin != nullptr;
}

static const standing *fastest_other(const match *in, const standing *than, bool batch,
                                     bool (*counts)(const standing *)) {
    const standing *fastest = nullptr;
    EACH_STANDING (each, in)
        if (each != than && is_batch(each) == batch && counts(each) &&
            each->ns < (fastest ? fastest->ns : (double)INFINITY))
            fastest = each;
    return fastest;
}

static const char *pace(const standing *of, const standing *rival, const char *which) {
    if (!rival || isnan(of->ns))
        return nullptr;
    double ratio = fmax(rival->ns / of->ns, of->ns / rival->ns);
    if (ratio < 1.05)
        return interned("about as fast as %s, %s", rival->who->label, which);
    return interned("%s times as %s as %s, %s", prose_amount(ratio, 2, nullptr),
                    rival->ns >= of->ns ? "fast" : "slow", rival->who->label, which);
}

static const char *speed_sentences(const match *lead, const standing *best) {
    const standing *as_good = fastest_other(lead, best, is_batch(best), is_sound);
    const standing *library = fastest_other(lead, best, is_batch(best), is_from_outside);
    const char *paces = text_joined(
        pace(best, library == as_good ? nullptr : library, "the fastest plug-in or library rival"),
        ", and ", pace(best, as_good, "the fastest that is as accurate"));
    const char *said = paces ? interned(" That is %s.", paces) : "";
    const standing *batch = fastest_other(lead, best, true, is_sound);
    if (!batch || !(batch->ns < best->ns))
        return said;
    const char *rival = pace(batch, fastest_other(lead, batch, true, is_any), "its vector rival");
    return interned("%s For arrays of shots, %s takes %s ns each%s.", said, batch->who->label,
                    prose_number(batch->ns), rival ? interned(", %s", rival) : "");
}

static const char *recommendation(const match *lead, const standing *best) {
    bool is_ours = !best->who->plugin && g_str_has_prefix(best->who->label, "stable");
    return interned(
        "Use %s%s. On the shots below it never failed, and missed by at most %s%s.%s%s",
        is_ours ? "libdrag's " : "", best->who->label,
        prose_length(&lead->trial.task, best->largest[METRIC_MISS]),
        isnan(best->ns) ? "" : interned(", in %s ns a shot", prose_number(best->ns)),
        speed_sentences(lead, best),
        is_ours ? " To get it, run “make single-header” and copy build/dist/drag.h into a C or "
                  "C++ project, or “make unity-package” for Unity."
                : "");
}

static const char *nearest_miss(const match *lead) {
    const standing *nearest = nullptr;
    EACH_STANDING (each, lead)
        if (!each->ever_fails && each->largest[METRIC_SCALED] <
                                     (nearest ? nearest->largest[METRIC_SCALED] : (double)INFINITY))
            nearest = each;
    return interned("No solver in this run answers every shot to its last few bits.%s",
                    nearest
                        ? interned(" The nearest is %s, which misses the shots below by at "
                                   "most %s.",
                                   nearest->who->label,
                                   prose_length(&lead->trial.task, nearest->largest[METRIC_MISS]))
                        : "");
}

static const char *simpler_methods(const match *lead, const standing *best) {
    g_autoptr(GArray) close = g_array_new(false, false, sizeof(standing));
    EACH_STANDING (each, lead)
        if (each != best && !is_batch(each) && !each->ever_fails &&
            each->largest[METRIC_MISS] <= small_miss(&lead->trial.task))
            g_array_append_vals(close, each, 1);
    if (close->len == 0)
        return nullptr;
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    sort_by_time(close);
    for (guint i = 0; i < close->len; i++) {
        const standing *each = &g_array_index(close, standing, i);
        const char *time = isnan(each->ns) ? nullptr : interned("(%s ns)", prose_number(each->ns));
        g_ptr_array_add(names, (char *)text_joined(each->who->label, " ", time));
    }
    return interned("If %s is close enough and your shots are like these, %s method will do: %s.",
                    prose_length(&lead->trial.task, small_miss(&lead->trial.task)),
                    best ? "a simpler" : "such a", prose_list(names));
}

static const char *beside_the_drift(const match *lead, double drift) {
    const task *asked = &lead->trial.task;
    const char *said = isnan(drift)
                           ? nullptr
                           : interned("The engine's own rounding moves these shots by up to %s, "
                                      "whatever aims them.",
                                      prose_length(asked, drift));
    const standing *lambert = match_standing(lead, "lambert");
    if (!lambert || !lambert->scored)
        return said;
    double miss = lambert->largest[METRIC_MISS];
    return text_joined(said, " ",
                       interned("The Lambert W closed form (lambert) misses by up to %s%s.",
                                prose_length(asked, miss),
                                lambert->ever_fails ? ", and fails on some"
                                : miss < drift      ? ", which is less"
                                                    : ""));
}

/* Only for the solvers whose times the advice may quote. */
static const char *unsteady_timings(const match *lead) {
    const standing *worst = nullptr;
    EACH_STANDING (each, lead)
        if (each->took.timed && (is_sound(each) || is_from_outside(each)) &&
            each->took.throughput.spread > (worst ? worst->took.throughput.spread : UNSTEADY))
            worst = each;
    return worst ? interned("The times are unsteady: those of %s spread by %.0f%%. Run the report "
                            "again on an idle machine before you quote them.",
                            worst->who->label, 100 * worst->took.throughput.spread)
                 : nullptr;
}

const char *advice_on(const GPtrArray *matches, const match *lead, double drift) {
    const standing *best = best_of(matches, lead);
    const task *asked = &lead->trial.task;
    const char *compared =
        interned("The table compares solvers for the %s problem (%s) under %s, in %s, for %s.",
                 asked->problem->name, asked->problem->summary, prose_model(asked),
                 asked->precision == DRAG_F32 ? "32-bit floats (f32)" : "64-bit floats (f64)",
                 prose_region(&lead->trial));
    if (lead->trial.fired.problem)
        compared = interned("%s Each miss is that of the answer fired through %s.", compared,
                            prose_model(&lead->trial.fired));
    compared = text_joined(compared, " ", beside_the_drift(lead, drift));
    return interned("%s\n\n%s", best ? recommendation(lead, best) : nearest_miss(lead),
                    text_joined(compared, " ", simpler_methods(lead, best)));
}

const char *notes_on(const GPtrArray *matches, const match *lead) {
    const standing *best = best_of(matches, lead);
    const char *notes = nullptr;
    if (best) {
        career past = career_of(matches, lead, best);
        notes = interned("On the %" PRIu64 " shots of this problem that the studies scored, and in "
                         "their searches, %s never failed, and its scaled error stayed within %s.",
                         past.scored, best->who->label, prose_number(past.max_scaled));
    }
    EACH_STANDING (each, lead) {
        const match *lapse = career_of(matches, lead, each).lapse;
        if (is_sound(each) && lapse)
            notes = text_joined(notes, " ",
                                interned("%s is accurate on the shots above, but not on all of "
                                         "those in “%s”, in %s.",
                                         each->who->label, lapse->study->title,
                                         precision_names[lapse->trial.task.precision]));
    }
    return text_joined(
        text_joined(notes, " ", unsteady_timings(lead)), "\n\n",
        interned("A miss is the distance by which a solver's answer, flown exactly, passes its "
                 "mark; a wrong time counts as the distance flown in it. An error is counted in "
                 "ulps, the gaps between neighbouring floating-point numbers. The condition number "
                 "says by how many ulps the exact answer moves when the inputs are rounded, and "
                 "the scaled error is the error divided by it: the part that is the solver's own. "
                 "Here “accurate” and “right to its last few bits” mean a scaled error within %g. "
                 "A failure is a wrong status or a result that is not finite. Exact answers come "
                 "from ball arithmetic on MPFR. Every largest figure is the largest found, and so "
                 "a lower bound.",
                 SOUND_ERROR));
}
