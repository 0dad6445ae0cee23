/* Turns `stop` into a jump back to libFuzzer. The linker's --wrap sends the calls below here. */
#include "tests/fuzz/fuzzing.h"

#include <glib.h>
#include <setjmp.h>
#include <stdint.h>
#include <stdio.h>
#include <sys/mman.h>
#include <unistd.h>

/* What a jump would leak: small blocks may go, but these would soon exhaust the process. */
constexpr int LARGE_BLOCK = 1 << 16;
static GHashTable *open_streams, *large_blocks;
static jmp_buf stopped;

FILE *__real_fopen(const char *path, const char *mode);
int __real_fclose(FILE *stream);
void *__real_g_malloc(size_t size);
void __real_g_free(void *block);

_Noreturn void __wrap_errx(int, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char message[256];
    /* NOLINTNEXTLINE(clang-analyzer-security.VAList): it does not know the va_start of C23 */
    vsnprintf(message, sizeof message, format, arguments); /* for the sanitizers to check */
    va_end(arguments);
    longjmp(stopped, 1);
}

FILE *__wrap_fopen(const char *path, const char *mode) {
    FILE *stream = __real_fopen(path, mode);
    if (stream && open_streams)
        g_hash_table_add(open_streams, stream);
    return stream;
}

int __wrap_fclose(FILE *stream) {
    if (open_streams)
        g_hash_table_steal(open_streams, stream);
    return __real_fclose(stream);
}

void *__wrap_g_malloc(size_t size) {
    void *block = __real_g_malloc(size);
    if (size >= LARGE_BLOCK)
        g_hash_table_add(large_blocks, block);
    return block;
}

void *__wrap_g_malloc_n(size_t count, size_t size) {
    return __wrap_g_malloc(count * size);
}

void __wrap_g_free(void *block) {
    g_hash_table_steal(large_blocks, block);
    __real_g_free(block);
}

static void close_stream(void *stream) {
    __real_fclose(stream);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    int file = memfd_create("fuzzed", 0);
    if (write(file, data, size) != (ssize_t)size)
        abort();
    char path[32];
    g_snprintf(path, sizeof path, "/dev/fd/%d", file);

    open_streams = g_hash_table_new_full(nullptr, nullptr, close_stream, nullptr);
    large_blocks = g_hash_table_new_full(nullptr, nullptr, __real_g_free, nullptr);
    if (setjmp(stopped) == 0)
        fuzz_file(path);
    g_clear_pointer(&open_streams, g_hash_table_unref);
    g_clear_pointer(&large_blocks, g_hash_table_unref);
    close(file);
    return 0;
}
