#include "reports/escape.h"

#include <string.h>

#include "reports/typeset.h"

static char printable(char c) {
    return g_ascii_iscntrl(c) ? ' ' : c;
}

void escape_terminal(GString *out, const char *text) {
    for (; *text; text++)
        g_string_append_c(out, printable(*text));
}

void escape_markdown(GString *out, const char *text) {
    for (const char *c = text; *c; c++) {
        bool inside_word = c > text && g_ascii_isalnum(c[-1]) && g_ascii_isalnum(c[1]);
        if (*c == '<')
            g_string_append(out, "&lt;");
        else if (strchr("\\`*[]>|&~$", *c) || (*c == '_' && !inside_word))
            g_string_append_printf(out, "\\%c", *c);
        else
            g_string_append_c(out, printable(*c));
    }
}

/* Besides TeX's own characters: those that its default font lacks or joins to a neighbour, those
 * that \\ would take as its argument, and the symbols of this subject that pdflatex rejects. */
// clang-format off
static const struct {
    const char *character, *latex;
} latex_spellings[] = {
    {"\\", "\\textbackslash{}"}, {"{", "\\{"}, {"}", "\\}"}, {"$", "\\$"}, {"&", "\\&"},
    {"#", "\\#"}, {"%", "\\%"}, {"_", "\\_"}, {"^", "\\textasciicircum{}"},
    {"~", "\\textasciitilde{}"}, {"<", "\\textless{}"}, {">", "\\textgreater{}"},
    {"|", "\\textbar{}"}, {"\"", "\\texttt{\\char34}"}, {"`", "\\texttt{\\char18}"},
    {"--", "-{}-{}"}, {"[", "{[}"}, {"*", "{*}"},
    {"−", "$-$"}, {"×", "$\\times$"}, {"·", "$\\cdot$"}, {"°", "$^\\circ$"}, {"≤", "$\\le$"},
    {"≥", "$\\ge$"}, {"≈", "$\\approx$"}, {"≠", "$\\ne$"}, {"∞", "$\\infty$"}, {"₀", "$_0$"},
    {"α", "$\\alpha$"}, {"β", "$\\beta$"}, {"γ", "$\\gamma$"}, {"δ", "$\\delta$"},
    {"Δ", "$\\Delta$"}, {"ε", "$\\varepsilon$"}, {"θ", "$\\theta$"}, {"κ", "$\\kappa$"},
    {"λ", "$\\lambda$"}, {"μ", "$\\mu$"}, {"π", "$\\pi$"}, {"ρ", "$\\rho$"}, {"σ", "$\\sigma$"},
    {"τ", "$\\tau$"}, {"φ", "$\\phi$"}, {"ω", "$\\omega$"},
};
// clang-format on

void escape_latex(GString *out, const char *text) {
    g_autoptr(GString) power = g_string_new(nullptr);
    while (*text) {
        if (read_superscript(&text, power)) {
            g_string_append_printf(out, "$^{%s}$", power->str);
            continue;
        }
        size_t i = 0;
        while (i < G_N_ELEMENTS(latex_spellings) &&
               !g_str_has_prefix(text, latex_spellings[i].character))
            i++;
        if (i == G_N_ELEMENTS(latex_spellings)) {
            g_string_append_c(out, printable(*text++));
        } else {
            g_string_append(out, latex_spellings[i].latex);
            text += strlen(latex_spellings[i].character);
        }
    }
}

void escape_html(GString *out, const char *text) {
    g_autofree char *escaped = g_markup_escape_text(text, -1);
    g_string_append(out, escaped);
}

/* The options that set a world must reach a shell as they are, and can compute nothing. */
static bool is_world_options(const char *text) {
    return g_str_has_prefix(text, "--model ") &&
           !text[strspn(text, "abcdefghijklmnopqrstuvwxyz0123456789 ./-")];
}

static bool is_formula(const char *text) {
    const char *start = text + strspn(text, " \t\r\n");
    if (!*start || !strchr("=+-@", *start) || is_world_options(text))
        return false;
    char *end;
    g_ascii_strtod(start, &end);
    return *end != '\0';
}

/* Most cells are one such word, and they come by the million. */
static bool append_plain_word(GString *out, const char *text) {
    const char *end = text;
    while (g_ascii_isalnum(*end))
        end++;
    if (!*end)
        g_string_append_len(out, text, end - text);
    return !*end;
}

void escape_csv(GString *out, const char *text) {
    if (append_plain_word(out, text))
        return;
    bool quoted = strpbrk(text, ",;\"\t\r\n") || *text == ' ' || g_str_has_suffix(text, " ");
    if (quoted)
        g_string_append_c(out, '"');
    if (is_formula(text))
        g_string_append_c(out, '\'');
    for (; *text; text++) {
        if (*text == '"')
            g_string_append_c(out, '"');
        g_string_append_c(out, *text);
    }
    if (quoted)
        g_string_append_c(out, '"');
}

void escape_json(GString *out, const char *text) {
    g_string_append_c(out, '"');
    for (; *text; text++) {
        if (*text == '"' || *text == '\\')
            g_string_append_c(out, '\\');
        if (g_ascii_iscntrl(*text))
            g_string_append_printf(out, "\\u%04x", *text);
        else
            g_string_append_c(out, *text);
    }
    g_string_append_c(out, '"');
}

/* Backquotes and @ act even inside gnuplot's quotes, and an octal escape swallows a digit after
 * it. So a text is either wholly harmless, and stays readable, or is written wholly in octal. */
void escape_gnuplot(GString *out, const char *text) {
    bool harmless = true;
    for (const char *c = text; *c; c++)
        harmless &= g_ascii_isalnum(*c) || strchr(" ()+,-./:=_", *c);
    g_string_append_c(out, '"');
    for (; *text; text++) {
        if (harmless)
            g_string_append_c(out, *text);
        else
            g_string_append_printf(out, "\\%03o", (unsigned char)printable(*text));
    }
    g_string_append_c(out, '"');
}
