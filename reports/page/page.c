#include "reports/page/page.h"

#include <string.h>

#include "reports/files.h"
#include "reports/page/html.h"

static const unsigned char style[] = {
#embed "page.css" suffix(, 0)
};
static const unsigned char script[] = {
#embed "page.js" suffix(, 0)
};

/* A section's further tables are folded away, so that its figures are not buried. */
constexpr int OPEN_TABLES = 2;

typedef struct page {
    GString *out;
    const char *folder;
    int figures, tables; /* so far */
} page;

static void put_paragraphs(page *self, const char *text) {
    g_auto(GStrv) paragraphs = g_strsplit(text ? text : "", "\n\n", -1);
    for (char **each = paragraphs; *each; each++)
        html_text(self->out, "<p>", *each, "</p>\n");
}

static void put_pairs(page *self, const table *pairs) {
    if (table_row_count(pairs) == 0)
        return;
    g_string_append(self->out, "<dl>\n");
    for (size_t row = 0; row < table_row_count(pairs); row++) {
        html_text(self->out, "<div><dt>", table_cell(pairs, row, PAIR_ITEM).text, "</dt> ");
        html_text(self->out, "<dd>", table_cell(pairs, row, PAIR_VALUE).text, "</dd></div>\n");
    }
    g_string_append(self->out, "</dl>\n");
}

static void put_caption(page *self, const exhibit *shown) {
    bool drawn = exhibit_is_figure(shown);
    g_string_append_printf(self->out, "<figcaption><b>%s %d.</b> ", drawn ? "Figure" : "Table",
                           drawn ? ++self->figures : ++self->tables);
    html_text(self->out, "", shown->caption, "");
    for (const char *const *ending = exhibit_extensions(shown); *ending; ending++)
        g_string_append_printf(self->out, " <a href=\"%s.%s\">%s</a>", shown->name, *ending,
                               *ending);
    g_string_append(self->out, "</figcaption>\n");
}

/* As an image, each SVG keeps its ids and styles to itself. */
static void put_picture(page *self, const exhibit *shown) {
    g_autofree char *path = file_path(self->folder, shown->name, "svg");
    size_t size;
    g_autofree char *svg = file_read(path, &size);
    g_autofree char *encoded = g_base64_encode((const guchar *)svg, size);
    html_quoted(self->out, "<figure class=picture>\n<img alt=\"", shown->caption,
                "\" src=\"data:image/svg+xml;base64,");
    g_string_append_printf(self->out, "%s\">\n", encoded);
    put_caption(self, shown);
    g_string_append(self->out, "</figure>\n");
}

/* A folded table goes by the first clause of its caption. */
static void put_table(page *self, const exhibit *shown, bool folded) {
    if (folded) {
        g_autofree char *clause = g_strndup(shown->caption, strcspn(shown->caption, ",."));
        g_string_append_printf(self->out, "<details><summary>Table %d: ", self->tables + 1);
        html_text(self->out, "", clause, "</summary>\n");
    }
    g_string_append(self->out, "<figure class=table>\n");
    put_caption(self, shown);
    html_table(self->out, shown->data, shown->rivals);
    g_string_append(self->out, folded ? "</figure></details>\n" : "</figure>\n");
}

/* Folded tables come last, so that figures can stand side by side. */
static void put_exhibits(page *self, const section *shown) {
    g_autoptr(GPtrArray) folded = g_ptr_array_new();
    for (size_t i = 0, tables = 0; i < shown->exhibits->len; i++) {
        exhibit *each = section_exhibit(shown, i);
        if (exhibit_is_figure(each))
            put_picture(self, each);
        else if (++tables > OPEN_TABLES || each->folded || each->rivals)
            g_ptr_array_add(folded, each);
        else
            put_table(self, each, false);
    }
    for (guint i = 0; i < folded->len; i++)
        put_table(self, folded->pdata[i], true);
}

static void put_section(page *self, const section *shown) {
    g_string_append_printf(self->out, "<section id=\"%s\">\n", shown->name);
    html_text(self->out, "<h2>", shown->title, "</h2>\n");
    put_paragraphs(self, shown->about);
    put_pairs(self, shown->terms);
    g_string_append(self->out, "<div class=exhibits>\n");
    put_exhibits(self, shown);
    g_string_append(self->out, "</div>\n");
    put_paragraphs(self, shown->notes);
    if (shown->study)
        html_quoted(self->out, "<details class=keys><summary>The study file</summary><pre>",
                    shown->study, "</pre></details>\n");
    if (shown->inputs)
        html_quoted(self->out, "<details class=keys><summary>Every input</summary><pre>",
                    shown->inputs, "</pre></details>\n");
    g_string_append(self->out, "</section>\n");
}

static void put_contents(page *self, const results *shown, const char *live_link) {
    g_string_append(self->out, "<nav>\n<h2>Contents</h2>\n<ul>\n");
    if (live_link)
        html_quoted(self->out, "<li><a href=\"", live_link, "\">Try it live in your browser</a>\n");
    for (const results *run = shown; run; run = run->earlier)
        for (guint i = 0; i < run->sections->len; i++) {
            const section *listed = run->sections->pdata[i];
            html_quoted(self->out, "<li><a href=\"#", listed->name, "\">");
            html_text(self->out, run == shown ? "" : "Earlier: ", listed->title, "</a>\n");
        }
    g_string_append(self->out, "<li><a href=\"#provenance\">What made this</a>\n</ul>\n</nav>\n");
}

static void put_run(page *self, const results *run, bool latest, const char *live_link) {
    html_text(self->out,
              latest ? "<header>\n<h1>" : "<header class=earlier>\n<h1>Earlier: ", run->title,
              "</h1>\n");
    put_paragraphs(self, run->about);
    g_string_append(self->out, "</header>\n");
    for (guint i = 0; i < run->sections->len; i++) {
        put_section(self, run->sections->pdata[i]);
        if (latest && i == 0) /* that is what a reader came for */
            put_contents(self, run, live_link);
    }
    g_string_append_printf(self->out, "<section%s>\n<h2>What made this</h2>\n",
                           latest ? " id=\"provenance\"" : "");
    put_pairs(self, run->provenance);
    g_string_append(self->out, "</section>\n");
}

char *page_of(const results *shown, const char *folder, const char *live_link) {
    page self = {.out = g_string_new(nullptr), .folder = folder};
    html_quoted(self.out,
                "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
                "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n<title>",
                shown->title, "</title>\n");
    g_string_append_printf(self.out, "<style>\n%s</style>\n</head>\n<body>\n", style);
    for (const results *run = shown; run; run = run->earlier)
        put_run(&self, run, run == shown, live_link);
    g_string_append_printf(self.out, "<script type=module>\n%s</script>\n</body>\n</html>\n",
                           script);
    return g_string_free(self.out, false);
}
