#include "reports/number.h"

#include <float.h>
#include <glib.h>
#include <math.h>
#include <string.h>

#include "reports/shortest.h"

constexpr int ALL_DIGITS = DBL_DECIMAL_DIG;
constexpr int LEADING_ZEROS = 3;
constexpr int WHOLE_DIGITS = 5;
constexpr int EXACT_WHOLE_DIGITS = 15;

static void put(number_text *out, const char *text, int length) {
    memcpy(out->text + out->length, text, (size_t)length);
    out->length = (uint8_t)(out->length + length);
}

static void put_zeros(number_text *out, int count) {
    put(out, "000000000000000", count);
}

number_text number_integer(int64_t value) {
    number_text out = {};
    out.length = (uint8_t)(shortest_integer(out.text, value) - out.text);
    return out;
}

/* `digits` has `count` of them, with the decimal point `point` places after the first's start. */
static void lay_out(number_text *out, const char *digits, int count, int point, int whole_digits) {
    if (point > whole_digits || point < -LEADING_ZEROS) {
        number_text exponent = number_integer(point - 1);
        lay_out(out, digits, count, 1, whole_digits);
        put(out, "e", 1);
        put(out, exponent.text, exponent.length);
    } else if (point <= 0) {
        put(out, "0.", 2);
        put_zeros(out, -point);
        put(out, digits, count);
    } else if (point >= count) {
        put(out, digits, count);
        put_zeros(out, point - count);
    } else {
        put(out, digits, point);
        put(out, ".", 1);
        put(out, digits + point, count - point);
    }
}

/* Rounds half up to the first `kept` digits; returns 1 if that carried into a new place. */
static int round_digits(char *digits, int kept) {
    if (digits[kept] < '5')
        return 0;
    for (int i = kept - 1; i >= 0; i--) {
        if (digits[i]++ < '9')
            return 0;
        digits[i] = '0';
    }
    digits[0] = '1';
    return 1;
}

static number_text write_number(double value, bool single, int wanted) {
    number_text out = {};
    if (wanted >= ALL_DIGITS && fabs(value) >= 1e-4 && fabs(value) < 1e7) { /* most numbers */
        out.length = (uint8_t)(shortest_real(out.text, value, single, true) - out.text);
        return out;
    }
    put(&out, "-", signbit(value) && !isnan(value));
    if (!isfinite(value) || value == 0) {
        const char *word = isnan(value) ? "nan" : isinf(value) ? "inf" : "0";
        put(&out, word, (int)strlen(word));
        return out;
    }
    char text[SHORTEST_ROOM], *end = shortest_real(text, fabs(value), single, false);
    char *power = end - (end[-4] == 'e' ? 4 : 5), *digits = text + (text[1] == '.');
    int exponent = 0;
    for (const char *at = power + 2; at < end; at++)
        exponent = 10 * exponent + *at - '0';
    int count = (int)(power - digits), point = 1 + (power[1] == '-' ? -exponent : exponent);
    *digits = *text; /* over the decimal point */
    int kept = point <= WHOLE_DIGITS ? MAX(wanted, point) : wanted;
    if (kept < count) {
        point += round_digits(digits, kept);
        count = kept;
    }
    lay_out(&out, digits, count, point,
            wanted >= ALL_DIGITS ? EXACT_WHOLE_DIGITS : MAX(wanted, WHOLE_DIGITS));
    return out;
}

number_text number_rounded(double value, int digits) {
    return write_number(value, false, digits);
}

number_text number_roundedf(float value, int digits) {
    return write_number((double)value, true, digits);
}

double number_nearest(double value, int digits) {
    return g_ascii_strtod(number_rounded(value, digits).text, nullptr);
}

number_text number_exact(double value) {
    return number_rounded(value, ALL_DIGITS);
}

number_text number_exactf(float value) {
    return number_roundedf(value, ALL_DIGITS);
}
