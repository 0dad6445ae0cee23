/* A part is written as "drag<0.05 speed>=40: 12 lost, 40 up to 1e9, 1400 up to 12". */
#include <inttypes.h>
#include <math.h>

#include "bench/commands/check/baseline.h"
#include "bench/io/words.h"
#include "reports/number.h"

static const char everywhere[] = "all", lost[] = "lost", up_to[] = "up to ";

void part_append(GString *text, const part *self, const problem *posed) {
    const char *space = "";
    for (trait_id id = 0; id < TRAIT_COUNT; id++)
        for (size_t i = 0; i < 2 * self->cut_count; i++) {
            const cut *side = &self->cuts[i % self->cut_count];
            if (side->trait != id || side->is_above != (i < self->cut_count))
                continue;
            g_string_append_printf(text, "%s%s%s%s", space, trait_name(id, posed),
                                   side->is_above ? ">=" : "<", number_exact(side->at).text);
            space = " ";
        }
    g_string_append(text, self->cut_count ? "" : everywhere);
    for (const band *each = self->bands; each < self->bands + self->band_count; each++)
        g_string_append_printf(text, "%c %" PRIu64 " %s%s", each == self->bands ? ':' : ',',
                               each->count, isinf(each->ceiling) ? lost : up_to,
                               isinf(each->ceiling) ? "" : number_exact(each->ceiling).text);
}

[[noreturn]] static void refuse_part(const ini_entry *entry, const char *piece) {
    stop_at(entry->where, "'%s' has no place in a part; restore the file", piece);
}

static cut read_cut(const record *owner, const char *word, const ini_entry *entry) {
    size_t length = strcspn(word, "<>");
    g_autofree char *name = g_strndup(word, length);
    cut read = {0, g_str_has_prefix(word + length, ">="), 0};
    while (read.trait < TRAIT_COUNT &&
           !(trait_applies(read.trait, &owner->task, &owner->sampler.region) &&
             same_name(name, trait_name(read.trait, owner->task.problem))))
        read.trait++;
    if (read.trait == TRAIT_COUNT || !(read.is_above || word[length] == '<'))
        refuse_part(entry, word);
    read.at = read_number(name, word + length + (read.is_above ? 2 : 1), entry->where);
    return read;
}

static band read_band(char *text, const ini_entry *entry) {
    g_auto(GStrv) words = g_strsplit_set(g_strstrip(text), " \t", 2);
    const char *rest = words[0] && words[1] ? g_strstrip(words[1]) : "";
    bool is_lost = same_name(rest, lost);
    if (!is_lost && g_ascii_strncasecmp(rest, up_to, strlen(up_to)) != 0)
        refuse_part(entry, text);
    return (band){read_whole("a count of shots", words[0], 1, UINT32_MAX, entry->where),
                  is_lost ? (double)INFINITY
                          : read_number("an error", rest + strlen(up_to), entry->where)};
}

part part_read(const record *owner, const ini_entry *entry) {
    g_auto(GStrv) halves = g_strsplit(entry->value, ":", 2);
    if (!halves[0] || !halves[1] || !*halves[1])
        refuse_part(entry, entry->value);
    g_auto(GStrv) cuts = g_strsplit_set(halves[0], " \t", -1);
    g_auto(GStrv) bands = g_strsplit(halves[1], ",", -1);
    part read = {};
    for (char **word = cuts; *word; word++) {
        if (!**word || same_name(*word, everywhere))
            continue;
        if (read.cut_count == MOST_CUTS)
            refuse_part(entry, *word);
        read.cuts[read.cut_count++] = read_cut(owner, *word, entry);
    }
    for (char **text = bands; *text; text++) {
        band next = read_band(*text, entry);
        bool falls = read.band_count == 0 || next.ceiling < read.bands[read.band_count - 1].ceiling;
        if (read.band_count == MOST_BANDS || !falls || next.ceiling < 0)
            refuse_part(entry, *text);
        read.bands[read.band_count++] = next;
    }
    return read;
}
