#include "bench/io/words.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

constexpr int LONGEST_NAME = 40;

const char *interned(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return g_intern_string(text);
}

const char *text_joined(const char *before, const char *between, const char *added) {
    if (!before || !*before || !added || !*added)
        return g_intern_string(before && *before ? before : added);
    return interned("%s%s%s", before, between, added);
}

const char *shell_word(const char *text) {
    static const char plain[] = G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "+-_.,:/@=";
    g_autofree char *quoted = g_shell_quote(text);
    return g_intern_string(*text && !text[strspn(text, plain)] ? text : quoted);
}

static int folded(char letter) {
    return letter == '-' || letter == ' ' ? '_' : g_ascii_tolower(letter);
}

bool same_name(const char *a, const char *b) {
    while (*a && folded(*a) == folded(*b))
        a++, b++;
    return !*a && !*b;
}

bool lists_word(const char *list, const char *word) {
    size_t length = strlen(word);
    for (const char *at = list; at && length > 0 && (at = strstr(at, word)); at++)
        if ((at == list || at[-1] == ' ') && (at[length] == ' ' || !at[length]))
            return true;
    return false;
}

int edit_distance(const char *a, const char *b) {
    int rows = (int)strnlen(a, LONGEST_NAME), columns = (int)strnlen(b, LONGEST_NAME);
    int cost[LONGEST_NAME + 1][LONGEST_NAME + 1] = {};
    for (int i = 0; i <= rows; i++)
        for (int j = 0; j <= columns; j++) {
            int best = i + j;
            if (i > 0 && j > 0) {
                best = cost[i - 1][j - 1] + (folded(a[i - 1]) != folded(b[j - 1]));
                best = MIN(best, MIN(cost[i - 1][j], cost[i][j - 1]) + 1);
            }
            if (i > 1 && j > 1 && folded(a[i - 1]) == folded(b[j - 2]) &&
                folded(a[i - 2]) == folded(b[j - 1]))
                best = MIN(best, cost[i - 2][j - 2] + 1);
            cost[i][j] = best;
        }
    return cost[rows][columns];
}

const char *nearest_name(const char *text, const char *const *names) {
    const char *nearest = nullptr;
    int to_beat = 2 + (int)strnlen(text, LONGEST_NAME) / 4;
    for (; *names; names++) {
        int distance = edit_distance(text, *names);
        if (distance < to_beat) {
            to_beat = distance;
            nearest = *names;
        }
    }
    return nearest;
}

void refuse_choice(const char *what, const char *text, const char *const *names, const char *more,
                   origin where) {
    g_autofree char *all = g_strjoinv(", ", (char **)names);
    const char *nearest = nearest_name(text, names);
    if (nearest)
        stop_at(where, "unknown %s '%s'; did you mean '%s'? The choices are %s%s", what, text,
                nearest, all, more);
    stop_at(where, "unknown %s '%s'; the choices are %s%s", what, text, all, more);
}

size_t read_choice(const char *what, const char *text, const char *const *names, origin where) {
    for (size_t i = 0; names[i]; i++)
        if (same_name(text, names[i]))
            return i;
    refuse_choice(what, text, names, "", where);
}

bool parse_number(const char *text, double *value) {
    static const char minus[] = "\u2212"; /* as a document or a web page has it */
    size_t sign = *text == *minus && g_str_has_prefix(text, minus) ? strlen(minus) : 0;
    text += sign;
    char *end;
    *value = sign ? -strtod(text, &end) : strtod(text, &end);
    if (end == text || !*end)
        return end != text;
    const char *slash = end + strspn(end, " ");
    if (*slash != '/')
        return false;
    double divisor = strtod(slash + 1, &end);
    *value /= divisor;
    return !*end && isfinite(divisor) && isfinite(*value);
}

void refuse_number(const char *what, const char *text, origin where) {
    stop_at(where, "%s '%.60s' is not a number; write it like 12.5, 1e-3 or 1/60, with no unit",
            what, text);
}

double read_number(const char *what, const char *text, origin where) {
    double value;
    if (!parse_number(text, &value) || isnan(value))
        refuse_number(what, text, where);
    return value;
}

static bool parse_whole(const char *text, guint64 *whole) {
    if (g_ascii_string_to_unsigned(text, 10, 0, G_MAXUINT64, whole, nullptr))
        return true;
    double value;
    if (g_str_has_suffix(text, ".000")) /* which may mean thousands */
        return false;
    if (!parse_number(text, &value) || value != floor(value) || value < 0 || value > 0x1p53)
        return false;
    *whole = (guint64)value;
    return true;
}

uint64_t read_whole(const char *what, const char *text, uint64_t least, uint64_t most,
                    origin where) {
    guint64 whole;
    if (!parse_whole(text, &whole) || whole < least || whole > most)
        stop_at(where, "%s must be a whole number from %" PRIu64 " to %" PRIu64 ", not '%.60s'",
                what, least, most, text);
    return whole;
}
