/* The span of one input: places along it, and its text. */
#include "bench/io/words.h"
#include "bench/sampling/region.h"
#include "reports/number.h"

static double along_scale(span self, double value) {
    return self.log ? log(fabs(value)) : value / 2;
}

double span_share(span self, double value) {
    double start = along_scale(self, self.low), width = along_scale(self, self.high) - start;
    return width == 0 ? 0 : (along_scale(self, value) - start) / width;
}

size_t span_bin(span self, double value, size_t bins) {
    return MIN((size_t)(fmax(span_share(self, value), 0) * (double)bins), bins - 1);
}

static double read_end(input_id id, char *text, origin where) {
    double value = read_number(inputs[id].name, g_strstrip(text), where);
    input_check(id, value, where);
    return value;
}

input_id span_read(const char *text, span *read, origin where) {
    g_auto(GStrv) sides = g_strsplit(text, "=", 2);
    g_auto(GStrv) parts = g_strsplit(sides[0] && sides[1] ? sides[1] : "", ":", 4);
    guint count = g_strv_length(parts);
    read->log = count == 3 && same_name(g_strstrip(parts[2]), "log");
    if (count != 2 && !read->log)
        stop_at(where, "cannot vary '%s'; write NAME=LO:HI or NAME=LO:HI:log, as in speed=5:100",
                text);

    input_id id = input_read_name(g_strstrip(sides[0]), where);
    read->low = read_end(id, parts[0], where);
    read->high = read_end(id, parts[1], where);
    if (read->low > read->high || isinf(read->high))
        stop_at(where, "cannot vary '%s'; give two finite ends, the lower first", text);
    if (read->log && read->low <= 0 && read->high >= 0)
        stop_at(where,
                "cannot vary '%s', as a log scale never reaches 0; start above 0 or drop :log",
                text);
    return id;
}

const char *span_text(input_id id, span self) {
    g_autoptr(GString) text = g_string_new(nullptr);
    g_string_printf(text, "%s=%s", inputs[id].name, number_exact(self.low).text);
    if (self.low != self.high)
        g_string_append_printf(text, ":%s%s", number_exact(self.high).text, self.log ? ":log" : "");
    return g_intern_string(text->str);
}
