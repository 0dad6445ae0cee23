#include "reports/page.h"

#include "reports/escape.h"
#include "reports/files.h"

static const unsigned char style[] = {
#embed "page.css" suffix(, 0)
};

/* A table of so few columns can stand beside a figure. */
constexpr int NARROW_COLUMNS = 4;

typedef struct page {
    GString *out;
    const char *folder;
    int figures, tables; /* so far */
} page;

static void put(page *self, const char *before, const char *text, const char *after) {
    g_string_append(self->out, before);
    escape_html(self->out, text);
    g_string_append(self->out, after);
}

static void put_paragraphs(page *self, const char *text) {
    g_auto(GStrv) paragraphs = g_strsplit(text ? text : "", "\n\n", -1);
    for (char **each = paragraphs; *each; each++)
        put(self, "<p>", *each, "</p>\n");
}

static void put_caption(page *self, const exhibit *shown) {
    static const char *const figure_files[] = {"svg", "pdf", "png", "csv", "gp", nullptr};
    bool drawn = exhibit_is_figure(shown);
    g_string_append_printf(self->out, "<figcaption><b>%s %d.</b> ", drawn ? "Figure" : "Table",
                           drawn ? ++self->figures : ++self->tables);
    escape_html(self->out, shown->caption);
    for (const char *const *ending = drawn ? figure_files : table_extensions + FORMAT_CSV; *ending;
         ending++)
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
    put(self, "<img alt=\"", shown->caption, "\" src=\"data:image/svg+xml;base64,");
    g_string_append_printf(self->out, "%s\">\n", encoded);
}

static void put_table(page *self, const table *data) {
    g_autofree char *html = table_to_string(data, FORMAT_HTML);
    g_string_append_printf(self->out, "<div class=\"scroll\">%s</div>\n", html);
}

static void put_exhibit(page *self, const exhibit *shown) {
    bool drawn = exhibit_is_figure(shown);
    g_string_append_printf(self->out, "<figure class=\"%s\">\n",
                           drawn                                               ? "picture"
                           : table_column_count(shown->data) <= NARROW_COLUMNS ? "table narrow"
                                                                               : "table");
    if (drawn)
        put_picture(self, shown);
    put_caption(self, shown);
    if (!drawn)
        put_table(self, shown->data);
    g_string_append(self->out, "</figure>\n");
}

static void put_section(page *self, const section *shown, guint number) {
    g_string_append_printf(self->out, "<section id=\"%s\">\n<h2>%u. ", shown->name, number);
    put(self, "", shown->title, "</h2>\n");
    put_paragraphs(self, shown->about);
    g_string_append(self->out, "<div class=\"exhibits\">\n");
    for (size_t i = 0; i < shown->exhibits->len; i++)
        put_exhibit(self, section_exhibit(shown, i));
    g_string_append(self->out, "</div>\n");
    if (shown->study)
        put(self, "<details><summary>The study file</summary><pre>", shown->study,
            "</pre></details>\n");
    g_string_append(self->out, "</section>\n");
}

static void put_contents(page *self, const GPtrArray *sections) {
    g_string_append(self->out, "<nav>\n<h2>Contents</h2>\n<ol>\n");
    for (guint i = 0; i < sections->len; i++) {
        const section *listed = sections->pdata[i];
        put(self, "<li><a href=\"#", listed->name, "\">");
        put(self, "", listed->title, "</a></li>\n");
    }
    g_string_append(self->out,
                    "<li><a href=\"#provenance\">What made this</a></li>\n</ol>\n</nav>\n");
}

char *page_of(const results *shown, const char *folder) {
    page self = {.out = g_string_new(nullptr), .folder = folder};
    put(&self,
        "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
        "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n<title>",
        shown->title, "</title>\n");
    g_string_append_printf(self.out, "<style>\n%s</style>\n</head>\n<body>\n", style);
    put(&self, "<header>\n<h1>", shown->title, "</h1>\n");
    put_paragraphs(&self, shown->about);
    g_string_append(self.out, "</header>\n");
    /* The first section is what a reader came for, so it goes above the contents. */
    for (guint i = 0; i < shown->sections->len; i++) {
        put_section(&self, shown->sections->pdata[i], i + 1);
        if (i == 0)
            put_contents(&self, shown->sections);
    }
    g_string_append_printf(self.out, "<section id=\"provenance\">\n<h2>%u. What made this</h2>\n",
                           shown->sections->len + 1);
    put_table(&self, shown->provenance);
    g_string_append(self.out, "</section>\n</body>\n</html>\n");
    return g_string_free(self.out, false);
}
