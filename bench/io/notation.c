#include "bench/io/notation.h"

#include <string.h>

#include "bench/io/words.h"

/* As 1,234 might. */
static bool may_group_thousands(const char *text) {
    text += *text == '+' || *text == '-';
    size_t before = strspn(text, G_CSET_DIGITS);
    return before >= 1 && before <= 3 && *text != '0' && strlen(text + before) == 4 &&
           strspn(text + before + 1, G_CSET_DIGITS) == 3;
}

static void note_mark(notation *self, const char *what, const char *text, char mark, origin where) {
    if (!self->mark) {
        self->mark = mark;
        self->doubted = where;
        if (mark != self->usual_mark)
            g_strlcpy(self->doubtful, text, sizeof self->doubtful);
    }
    if (self->mark != mark)
        stop_at(where,
                "%s '%s' has '%c' where earlier numbers have '%c'; use one decimal mark, and no "
                "thousands separator",
                what, text, mark, self->mark);
    if (*self->doubtful && !may_group_thousands(text))
        *self->doubtful = '\0';
}

static bool parse_with_comma(const char *text, double *value) {
    g_autofree char *with_point = g_strdelimit(g_strdup(text), ",", '.');
    return parse_number(with_point, value);
}

double notation_read(notation *self, const char *what, const char *text, origin where) {
    const char *mark = strpbrk(text, ".,");
    double value;
    if (!(mark && *mark == ',' ? parse_with_comma(text, &value) : parse_number(text, &value)))
        refuse_number(what, text, where);
    if (mark)
        note_mark(self, what, text, *mark, where);
    return value;
}

void notation_settle(const notation *self) {
    if (*self->doubtful && !self->is_ungrouped)
        stop_at(self->doubted,
                "'%s' is ambiguous, as '%c' may mark decimals or thousands; write decimals with "
                "'%c', and no thousands separator",
                self->doubtful, self->mark, self->usual_mark);
}
