#include "reports/markdown.h"

#include "reports/escape.h"

static void put_paragraphs(GString *out, const char *text) {
    g_auto(GStrv) paragraphs = g_strsplit(text ? text : "", "\n\n", -1);
    for (char **each = paragraphs; *each; each++) {
        escape_markdown(out, *each);
        g_string_append(out, "\n\n");
    }
}

char *markdown_of(const section *shown) {
    GString *out = g_string_new(nullptr);
    put_paragraphs(out, shown->about);
    for (size_t i = 0; i < shown->exhibits->len; i++) {
        const exhibit *each = section_exhibit(shown, i);
        if (each->folded)
            continue;
        if (exhibit_is_figure(each)) {
            g_string_append_printf(out, "![](%s.svg)\n\n**Figure.** ", each->name);
        } else {
            g_autofree char *rows = table_to_string(each->data, FORMAT_MARKDOWN);
            g_string_append_printf(out, "%s\n**Table.** ", rows);
        }
        put_paragraphs(out, each->caption);
    }
    put_paragraphs(out, shown->notes);
    return g_string_free(g_string_truncate(out, out->len - (out->len > 0)), false);
}
