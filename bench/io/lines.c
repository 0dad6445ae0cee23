#include "bench/io/lines.h"

#include <errno.h>
#include <string.h>

#include "reports/files.h"

line_reader lines_from(FILE *stream, const char *name) {
    return (line_reader){
        stream, {g_intern_string(name), 0}, g_malloc(MAX_LINE_BYTES + 1), 0, false};
}

line_reader lines_open(const char *path) {
    if (strcmp(path, "-") == 0) {
        file_protect("/dev/stdin");
        return lines_from(stdin, "standard input");
    }
    FILE *stream = fopen(path, "re");
    if (!stream)
        stop("cannot open %s: %s", path, strerror(errno));
    file_protect(path);
    return lines_from(stream, path);
}

void lines_close(line_reader *self) {
    fclose(self->stream);
    g_free(self->text);
}

static void drop_byte_order_mark(line_reader *self) {
    static const char mark[] = "\xEF\xBB\xBF";
    if (g_str_has_prefix(self->text, mark)) {
        self->length -= strlen(mark);
        memmove(self->text, self->text + strlen(mark), self->length + 1);
    }
}

bool lines_next(line_reader *self) {
    FILE *stream = self->stream;
    int byte = getc_unlocked(stream);
    if (byte == '\n' && self->after_return)
        byte = getc_unlocked(stream);
    self->where.line += byte != EOF;

    char *text = self->text;
    size_t length = 0;
    int bits = 0;
    for (; byte > 0 && byte != '\n' && byte != '\r'; byte = getc_unlocked(stream)) {
        if (length == MAX_LINE_BYTES)
            stop_at(self->where, "the line is longer than the limit of %d bytes", MAX_LINE_BYTES);
        text[length++] = (char)byte;
        bits |= byte;
    }
    if (byte == 0)
        stop_at(self->where, "a NUL byte, as in UTF-16 or a workbook; save the file as UTF-8 text");
    if (byte == EOF && ferror(stream))
        stop("cannot read %s: %s", self->where.file, strerror(errno));
    if (bits & 0x80 && !g_utf8_validate_len(text, length, nullptr))
        stop_at(self->where, "bytes that are not UTF-8; save the file as UTF-8 text");

    text[length] = '\0';
    self->length = length;
    self->after_return = byte == '\r';
    if (*text == '\xEF') /* on any line, since files get joined */
        drop_byte_order_mark(self);
    return byte != EOF || length > 0;
}
