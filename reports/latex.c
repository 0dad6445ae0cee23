/* Headings and long texts wrap. A table that is still too wide is cut into several, each with the
 * first column, since scaling it down would make it unreadable. */
#include "reports/latex.h"

#include <math.h>
#include <string.h>

#include "reports/escape.h"
#include "reports/typeset.h"

/* In points at \footnotesize. A character is a digit's width, and a little more for letters. */
constexpr double TEXT_WIDTH = 340;
constexpr double CHARACTER = 4.4;
constexpr double BETWEEN_COLUMNS = 6;
constexpr size_t LONGEST_WORD = 24;
constexpr size_t LINES_A_PAGE = 46;

typedef struct part {
    const typeset_column *columns[64];
    double widths[64];
    size_t count;
} part;

static double least_width(const typeset_column *of) {
    return CHARACTER * (double)MIN(of->longest_word, LONGEST_WORD) + 2;
}

static double wanted_extra(const typeset_column *of) {
    return fmax(0, CHARACTER * (double)of->longest_cell + 2 - least_width(of));
}

/* Takes the columns from `*next` that fit, and shares the room left among those that wrap. */
static part take_part(const GArray *columns, size_t *next) {
    const typeset_column *all = (const typeset_column *)columns->data;
    part taken = {.columns = {all}, .count = 1};
    double room = TEXT_WIDTH - least_width(all), wanted = wanted_extra(all);
    for (; *next < columns->len && room >= least_width(&all[*next]) + BETWEEN_COLUMNS; ++*next) {
        room -= least_width(&all[*next]) + BETWEEN_COLUMNS;
        wanted += wanted_extra(&all[*next]);
        taken.columns[taken.count++] = &all[*next];
    }
    for (size_t i = 0; i < taken.count; i++)
        taken.widths[i] =
            least_width(taken.columns[i]) + wanted_extra(taken.columns[i]) * fmin(1, room / wanted);
    return taken;
}

/* A word that turns out wider than its column may break anywhere, at a price. */
static void put_text(GString *out, const typeset_column *in, const char *text) {
    g_auto(GStrv) words = g_strsplit(text, " ", -1);
    for (char **word = words; *word; word++) {
        g_string_append(out, word == words ? "" : " ");
        bool breaks = !in->numeric && g_utf8_strlen(*word, -1) > (glong)LONGEST_WORD;
        for (const char *at = *word; *at;) {
            g_autofree char *piece = breaks ? g_utf8_substring(at, 0, 1) : g_strdup(at);
            escape_latex(out, piece);
            g_string_append(out, breaks ? "\\allowbreak{}" : "");
            at += strlen(piece);
        }
    }
}

/* Row -1 is the headings. Returns about how many lines it takes. */
static size_t put_row(GString *out, const table *data, const part *of, ptrdiff_t row) {
    double lines = 1;
    for (size_t i = 0; i < of->count; i++) {
        const typeset_column *in = of->columns[i];
        const char *text = row < 0 ? in->heading : typeset_cell(data, (size_t)row, in->index);
        double length = CHARACTER * (double)g_utf8_strlen(text, -1);
        bool boxed = length > of->widths[i] || !in->numeric;
        g_string_append(out, i ? " & " : "");
        if (boxed)
            g_string_append_printf(out, "\\parbox[%c]{%.0fpt}{\\ragged%s\\strut ",
                                   row < 0 ? 'b' : 't', of->widths[i],
                                   in->numeric ? "left" : "right");
        put_text(out, in, text);
        g_string_append(out, boxed ? "\\strut}" : "");
        lines = fmax(lines, ceil(length / of->widths[i]));
    }
    g_string_append(out, " \\\\\n");
    return (size_t)lines;
}

static void put_page(GString *out, const table *data, const part *of, size_t *row) {
    g_string_append(out, "\\noindent\\begin{tabular}{@{}");
    for (size_t i = 0; i < of->count; i++)
        g_string_append_c(out, of->columns[i]->numeric ? 'r' : 'l');
    g_string_append(out, "@{}}\n\\toprule\n");
    size_t lines = put_row(out, data, of, -1);
    g_string_append(out, "\\midrule\n");
    while (*row < table_row_count(data) && lines < LINES_A_PAGE)
        lines += put_row(out, data, of, (ptrdiff_t)(*row)++);
    g_string_append(out, "\\bottomrule\n\\end{tabular}");
}

char *latex_table(const table *data) {
    g_autoptr(GArray) columns = typeset_columns(data);
    GString *out = g_string_new("{\\footnotesize\\setlength\\tabcolsep{3pt}%\n");
    const char *between = "";
    for (size_t next = 1; next < columns->len || (columns->len && !*between);) {
        part taken = take_part(columns, &next);
        size_t row = 0;
        do {
            g_string_append(out, between);
            put_page(out, data, &taken, &row);
            between = "\\par\\medskip\n";
        } while (row < table_row_count(data));
    }
    return g_string_free(g_string_append(out, "}\n"), false);
}
