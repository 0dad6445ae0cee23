/* A part is written as "drag<0.05 speed>=40: 12 lost, 40 steady up to 1e9, 1400 up to 12".
 *
 * The list of shots is written as the gaps between them, in base 32. A gap's last digit comes from
 * the first half of `digits`, and the others from the second. */
#include <inttypes.h>
#include <math.h>

#include "bench/commands/check/baseline.h"
#include "bench/io/words.h"
#include "reports/number.h"

static const char everywhere[] = "all", lost[] = "lost", steady[] = "steady ", up_to[] = "up to ";
static const char *const listings[] = {"", "listed", "unlisted"};

static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr uint32_t BASE = 32;
constexpr size_t DIGITS_PER_LINE = 84;

static void append_part(GString *text, const part *self, const problem *posed) {
    g_string_append_printf(text, "part = %s%s", listings[self->takes], self->takes ? " " : "");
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
        g_string_append_printf(text, "%c %" PRIu64 " %s%s%s", each == self->bands ? ':' : ',',
                               each->count, each->is_steady ? steady : "",
                               isinf(each->ceiling) ? lost : up_to,
                               isinf(each->ceiling) ? "" : number_exact(each->ceiling).text);
    g_string_append_c(text, '\n');
}

static void append_listed(GString *text, const GArray *listed) {
    for (guint i = 0, next = 0; i < listed->len;) {
        g_string_append(text, "listed = ");
        for (size_t start = text->len; i < listed->len && text->len - start < DIGITS_PER_LINE;
             i++) {
            uint32_t gap = g_array_index(listed, uint32_t, i) - next;
            next += gap + 1;
            gssize place = (gssize)text->len;
            for (uint32_t half = 0; half == 0 || gap > 0; half = BASE, gap /= BASE)
                g_string_insert_c(text, place, digits[half + gap % BASE]);
        }
        g_string_append_c(text, '\n');
    }
}

void chart_append(GString *text, const chart *self, const problem *posed) {
    if (self->flukes > 0)
        g_string_append_printf(text, "flukes = %" PRIu64 "\n", self->flukes);
    for (guint i = 0; i < self->parts->len; i++)
        append_part(text, &g_array_index(self->parts, part, i), posed);
    append_listed(text, self->listed);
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
    if (!words[0] || !words[1])
        refuse_part(entry, text);
    const char *rest = g_strstrip(words[1]);
    bool is_lost = same_name(rest, lost);
    bool is_steady = g_ascii_strncasecmp(rest, steady, strlen(steady)) == 0;
    rest += is_steady ? strlen(steady) : 0;
    rest += strspn(rest, " \t");
    if (!is_lost && g_ascii_strncasecmp(rest, up_to, strlen(up_to)) != 0)
        refuse_part(entry, text);
    return (band){read_whole("a count of shots", words[0], 1, UINT32_MAX, entry->where),
                  is_lost ? (double)INFINITY
                          : read_number("an error", rest + strlen(up_to), entry->where),
                  is_steady};
}

static part read_part(const record *owner, const ini_entry *entry) {
    g_auto(GStrv) halves = g_strsplit(entry->value, ":", 2);
    if (!halves[0] || !halves[1] || !*halves[1])
        refuse_part(entry, entry->value);
    g_auto(GStrv) cuts = g_strsplit_set(halves[0], " \t", -1);
    g_auto(GStrv) bands = g_strsplit(halves[1], ",", -1);
    part read = {};
    for (char **word = cuts; *word; word++) {
        listing takes = UNLISTED_SHOTS;
        while (takes != ANY_SHOT && !same_name(*word, listings[takes]))
            takes--;
        read.takes = takes ?: read.takes;
        if (takes || !**word || same_name(*word, everywhere))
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

static void read_listed(record *owner, const ini_entry *entry) {
    GArray *listed = owner->chart.listed;
    uint64_t next = listed->len ? g_array_index(listed, uint32_t, listed->len - 1) + 1 : 0, gap = 0;
    size_t drawn = survey_size(&owner->sampler.region, owner->points);
    for (const char *at = entry->value; *at; at++) {
        const char *digit = strchr(digits, *at);
        gap = digit ? gap * BASE + (uint64_t)(digit - digits) % BASE : drawn;
        if (next + gap >= drawn)
            stop_at(entry->where, "this is no list of the record's shots; restore the file");
        if (digit >= digits + BASE)
            continue;
        g_array_append_vals(listed, &(uint32_t){(uint32_t)(next + gap)}, 1);
        next += gap + 1;
        gap = 0;
    }
}

bool chart_read(record *owner, const ini_entry *entry) {
    if (same_name(entry->key, "part")) {
        part read = read_part(owner, entry);
        g_array_append_val(owner->chart.parts, read);
    } else if (same_name(entry->key, "listed")) {
        read_listed(owner, entry);
    } else if (same_name(entry->key, "flukes")) {
        owner->chart.flukes = read_whole(entry->key, entry->value, 0, UINT32_MAX, entry->where);
    } else {
        return false;
    }
    return true;
}
