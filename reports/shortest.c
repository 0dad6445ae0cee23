/* Giulietti's Schubfach method. printf needs up to three tries and a microsecond for the same
 * digits, and the libraries that do better can only be called from C++.
 *
 * Method: scale the interval that rounds to the value by a power of ten, so that it is between 1
 *         and 10 wide. It then holds at most one multiple of ten, which is shortest; failing that,
 *         the nearest whole number is. Products rounded to odd keep the comparisons exact. */
#include "reports/shortest.h"

#include <glib.h>
#include <math.h>
#include <mpfr.h>

typedef unsigned __int128 wide;

constexpr int LARGEST_POWER = 324;

/* The leading 128 bits of 10^exponent, rounded up, worked out on first use. */
static wide power_of_ten(int exponent) {
    static _Thread_local wide known[2 * LARGEST_POWER + 1];
    wide *power = &known[exponent + LARGEST_POWER];
    if (!*power) {
        MPFR_DECL_INIT(exact, 128);
        mpz_t bits;
        mpz_init(bits);
        mpfr_set_ui(exact, 10, MPFR_RNDN);
        mpfr_pow_si(exact, exact, exponent, MPFR_RNDU);
        mpfr_get_z_2exp(bits, exact);
        mpz_export(power, nullptr, 1, sizeof *power, 0, 0, bits);
        mpz_clear(bits);
    }
    return *power;
}

static uint64_t product_to_odd(wide power, uint64_t factor) {
    wide product = (power >> 64) * factor + (((wide)(uint64_t)power * factor) >> 64);
    return (uint64_t)(product >> 64) | ((uint64_t)product > 1);
}

decimal shortest_decimal(double value, binary_format format) {
    int magnitude;
    uint64_t all_bits = (uint64_t)(int64_t)(frexp(value, &magnitude) * 0x1p62);
    int twos = MAX(magnitude, format.min_exponent) - format.bits;
    uint64_t units = all_bits >> (62 - magnitude + twos);
    bool narrow_below = all_bits == UINT64_C(1) << 61 && magnitude > format.min_exponent;

    /* In fixed point: log10(2), log10(4/3) and log2(10). */
    int tens = (twos * 1262611 - (narrow_below ? 524031 : 0)) >> 22;
    int shift = twos + ((-tens * 1741647) >> 19) + 1;
    wide power = power_of_ten(-tens);

    /* All three are in quarters. Ties read back as even, so an odd value loses its end points. */
    uint64_t low = product_to_odd(power, (4 * units - 2 + narrow_below) << shift) + units % 2;
    uint64_t middle = product_to_odd(power, 4 * units << shift);
    uint64_t high = product_to_odd(power, (4 * units + 2) << shift) - units % 2;

    uint64_t whole = middle / 4, coarse = whole / 10;
    bool down = low <= 40 * coarse, up = 40 * coarse + 40 <= high;
    if (down != up)
        return (decimal){coarse + up, tens + 1};
    down = low <= 4 * whole;
    up = 4 * whole + 4 <= high;
    if (down == up)
        up = middle + whole % 2 > 4 * whole + 2;
    return (decimal){whole + up, tens};
}
