#include <jansson.h>
#include <math.h>

#include "reports/manifest.h"
#include "reports/number.h"

/* A float is stored as the double with its digits, which prints alike in every format. What a
 * JSON number cannot hold is spelt out inside an object. */
static json_t *cell_json(cell value) {
    if (value.kind == CELL_F32)
        value = cell_f64(g_ascii_strtod(number_exactf((float)value.number).text, nullptr));
    switch (value.kind) {
    case CELL_EMPTY:
        return json_null();
    case CELL_TEXT:
        return json_string(value.text);
    case CELL_INTEGER:
        return json_integer(value.integer);
    case CELL_DIGITS:
        return json_pack("{s:s}", "number", value.text);
    default:
        return isfinite(value.number) ? json_real(value.number)
                                      : cell_json(cell_digits(number_exact(value.number).text));
    }
}

static json_t *table_json(const table *data) {
    json_t *columns = json_array(), *rows = json_array();
    for (size_t i = 0; i < table_column_count(data); i++) {
        const column *each = table_column(data, i);
        json_array_append_new(columns, json_pack("{s:s, s:s, s:s*, s:i, s:b}", "name", each->name,
                                                 "label", each->label, "unit", each->unit, "digits",
                                                 each->digits, "data_only", each->data_only));
    }
    for (size_t row = 0; row < table_row_count(data); row++) {
        json_t *cells = json_array();
        for (size_t i = 0; i < table_column_count(data); i++)
            json_array_append_new(cells, cell_json(table_cell(data, row, i)));
        json_array_append_new(rows, cells);
    }
    return json_pack("{s:o, s:o}", "columns", columns, "rows", rows);
}

static json_t *axis_json(const axis *along) {
    return json_pack("{s:s*, s:s*, s:b, s:f, s:f}", "column", along->column, "label", along->label,
                     "log", along->log, "low", along->low, "high", along->high);
}

static json_t *figure_json(const figure *drawn) {
    return json_pack("{s:o, s:o, s:o, s:s*, s:s*, s:s*, s:s*, s:b, s:s*, s:b}", "x",
                     axis_json(&drawn->x), "y", axis_json(&drawn->y), "colour",
                     axis_json(&drawn->colour), "series", drawn->series, "panel", drawn->panel,
                     "mark", drawn->mark, "failed", drawn->failed, "free_y", drawn->free_y,
                     "heading", drawn->heading, "named", drawn->named);
}

static json_t *pairs_json(const table *pairs) {
    json_t *object = json_object();
    for (size_t row = 0; row < table_row_count(pairs); row++)
        json_object_set_new(object, table_cell(pairs, row, PAIR_ITEM).text,
                            json_string(table_cell(pairs, row, PAIR_VALUE).text));
    return object;
}

static json_t *section_json(const section *part) {
    json_t *exhibits = json_array();
    for (size_t i = 0; i < part->exhibits->len; i++) {
        const exhibit *shown = section_exhibit(part, i);
        json_t *drawn = exhibit_is_figure(shown) ? figure_json(&shown->figure) : nullptr;
        json_array_append_new(exhibits, json_pack("{s:s, s:s, s:o*, s:s*, s:b, s:o}", "name",
                                                  shown->name, "caption", shown->caption, "figure",
                                                  drawn, "rivals", shown->rivals, "folded",
                                                  shown->folded, "table", table_json(shown->data)));
    }
    return json_pack("{s:s, s:s, s:s*, s:s*, s:s*, s:s*, s:s*, s:o, s:o}", "name", part->name,
                     "title", part->title, "about", part->about, "notes", part->notes, "study",
                     part->study, "source", part->source, "inputs", part->inputs, "terms",
                     pairs_json(part->terms), "exhibits", exhibits);
}

static json_t *results_json(const results *run) {
    json_t *names = json_array(), *sections = json_array();
    for (guint i = 0; i < run->palette->len; i++)
        json_array_append_new(names, json_string(run->palette->pdata[i]));
    for (guint i = 0; i < run->sections->len; i++)
        json_array_append_new(sections, section_json(run->sections->pdata[i]));
    return json_pack("{s:s, s:i, s:s, s:s*, s:o, s:o, s:o, s:o*}", "format", MANIFEST_FORMAT,
                     "version", MANIFEST_VERSION, "title", run->title, "about", run->about,
                     "provenance", pairs_json(run->provenance), "palette", names, "sections",
                     sections, "earlier", run->earlier ? results_json(run->earlier) : nullptr);
}

char *manifest_of(const results *written) {
    json_auto_t *manifest = results_json(written);
    return json_dumps(manifest, JSON_COMPACT);
}
