#include "bench/requests/spare_columns.h"

#include <math.h>

#include "bench/io/words.h"
#include "bench/requests/vocabulary.h"

#define BIT(name) INPUT_BIT(INPUT_##name)
#define ANGLES (BIT(ANGLE) | BIT(ANGLE_RAD))
#define SLOPES (BIT(SLOPE) | BIT(SLOPE_RAD))

/* What one problem takes and another finds. Where they are not read, they change no flight. */
constexpr input_set OF_ANY_FLIGHT =
    BIT(SPEED) | BIT(DISTANCE) | ANGLES | BIT(TIME) | BIT(STEP) | BIT(APEX) | BIT(TARGET_X);
/* These do not move a body whose launch is known. */
constexpr input_set OF_ITS_END = SLOPES | VECTOR_BITS(INPUT_TARGET_X) |
                                 VECTOR_BITS(INPUT_TARGET_VX) | VECTOR_BITS(INPUT_TARGET_AX) |
                                 BIT(TARGET_GRAVITY) | BIT(TARGET_DRAG);
/* Even a hint of these counts in a problem that cannot take them. */
constexpr input_set WEIGHTY = BIT(WIND_X) | BIT(SLOPE) | BIT(SHOOTER_VX) | BIT(TARGET_VX);
constexpr input_set SETTINGS = INPUT_BIT(COLUMN_ASSUMED) - INPUT_BIT(COLUMN_MODEL);

typedef struct watch {
    size_t position;
    double neutral; /* NaN: any whole number */
    const char *why;
} watch;

bool heading_is_ignored(const setup_request *asked, const char *heading) {
    for (size_t i = 0; i < asked->ignored.count; i++)
        if (same_name(heading, asked->ignored.at[i]))
            return true;
    return false;
}

bool has_heading(const csv_reader *csv, const char *name) {
    for (size_t i = 0; csv_heading_at(csv, i); i++)
        if (same_name(csv_heading_at(csv, i), name))
            return true;
    return false;
}

static bool is_any_result(const char *heading) {
    for (const problem *const *each = problems; *each; each++)
        if (problem_find_result(*each, heading) >= 0)
            return true;
    return false;
}

/* One way to give the launch, the start, the moment or the target leaves no need for another. */
static input_set settled_inputs(const column_use *use) {
    const struct {
        input_set any, settles;
    } rules[] = {
        {BIT(SPEED), VECTOR_BITS(INPUT_VX0)},
        {VECTOR_BITS(INPUT_VX0), BIT(SPEED) | ANGLES},
        {BIT(HEIGHT) | BIT(Y0) | BIT(TARGET_Y), BIT(HEIGHT) | BIT(Y0) | BIT(TARGET_Y)},
        {BIT(TIME) | use->posed->instead_of_time, BIT(TIME) | use->posed->instead_of_time},
        {BIT(TARGET_X), BIT(DISTANCE)},
        {ANGLES, ANGLES},
        {SLOPES, SLOPES},
    };
    input_set settled = use->supplied;
    for (size_t i = 0; i < G_N_ELEMENTS(rules); i++)
        settled |= use->supplied & rules[i].any ? rules[i].settles : 0;
    bool has_one_engine = is_given(use->asked->from.models) && use->asked->models.count == 1 &&
                          use->asked->models.at[0] != DRAG_CONTINUOUS;
    return settled | (has_one_engine ? BIT(MASS) : 0);
}

static void refuse_hint(const char *heading, int column, const column_use *use, origin where) {
    const char *name = column_name(column);
    const char *unit = column < INPUT_COUNT ? inputs[column].unit : "";
    stop_at(
        where,
        "the column '%s' is unknown and '%s' is missing; if that is what it holds, %s%s%srename "
        "it to '%s'. Otherwise add --ignore %s",
        heading, name, *unit ? "give it in " : "", model_unit(setup_model(use->asked, 0), unit),
        *unit ? " and " : "", name, shell_word(heading));
}

/* Its `why` is nullptr if the column is harmless. */
static watch judge(const csv_reader *csv, size_t position, const column_use *use) {
    const char *heading = csv_heading_at(csv, position), *taker = use->posed->name;
    bool follows_body = use->wanted & BIT(VX0);
    input_set matters = ~(use->wanted | OF_ANY_FLIGHT | SETTINGS | (follows_body ? OF_ITS_END : 0));
    if (use->follows_answer)
        matters &= ~VECTOR_BITS(INPUT_SHOOTER_VX);
    int column = heading_column(heading, setup_model(use->asked, 0));
    if (column == INPUT_Y0 && csv_is_wanted_at(csv, position))
        return (watch){}; /* it may be read as the height */
    if (!(use->wanted & BIT(STEP)) && !(use->supplied & BIT(DT)) &&
        (column == INPUT_STEP || same_name(heading, "tick")))
        return (watch){position, (double)NAN,
                       "a count of steps is whole, and their length is 'dt'"};
    if (column != NO_COLUMN)
        return (watch){position, column == INPUT_DOWN_Y ? -1 : 0,
                       column < INPUT_COUNT && matters & INPUT_BIT(column)
                           ? interned("`%s` does not take %s", taker, column_name(column))
                           : nullptr};
    if (follows_body && !use->follows_answer && same_name(heading, "heading"))
        return (watch){position, 0, "give the launch as vx0, vy0 and vz0"};
    if (is_any_result(heading) && has_heading(csv, "status"))
        return (watch){};
    const unmodelled *beyond = find_unmodelled(heading);
    if (beyond)
        return (watch){position, beyond->neutral, beyond->why};

    input_set hinted = heading_hints(heading);
    input_set open = hinted & (use->wanted | SETTINGS) & ~settled_inputs(use);
    if (open)
        refuse_hint(heading, __builtin_ctzll(open), use, csv_where(csv));
    input_set foreign = hinted & matters & WEIGHTY;
    return (watch){
        position, 0,
        foreign ? interned("`%s` does not take %s", taker, column_name(__builtin_ctzll(foreign)))
                : nullptr};
}

GArray *spare_columns_review(const csv_reader *csv, const column_use *use) {
    GArray *watched = g_array_new(false, false, sizeof(watch));
    for (size_t i = 0; csv_heading_at(csv, i); i++) {
        if (heading_is_ignored(use->asked, csv_heading_at(csv, i)))
            continue;
        watch found = judge(csv, i, use);
        if (found.why)
            g_array_append_val(watched, found);
    }
    return watched;
}

static bool is_neutral(const char *text, double neutral) {
    g_autofree char *plain = g_strdelimit(g_ascii_strdown(text, -1), ",", '.');
    double value;
    if (!parse_number(plain, &value))
        return !*text || lists_word("no none false off - n/a", plain);
    return isnan(neutral) ? value == floor(value) : value == neutral || (neutral < 0 && value == 0);
}

void spare_columns_check_row(const GArray *watched, const csv_reader *csv) {
    for (guint i = 0; i < watched->len; i++) {
        const watch *each = &g_array_index(watched, watch, i);
        const char *heading = csv_heading_at(csv, each->position);
        if (!is_neutral(csv_text_at(csv, each->position), each->neutral))
            stop_at(csv_where(csv),
                    "the column '%s' has %s, but %s. To do without it, add --ignore %s", heading,
                    csv_text_at(csv, each->position), each->why, shell_word(heading));
    }
}
