# make fuzz runs libFuzzer on each parser in tests/fuzz/ for FUZZ_SECONDS, under ASan and UBSan.
# Its corpus, and any input that breaks a parser, stay in build/fuzz/.

FUZZ_SECONDS ?= 30
FUZZERS := $(patsubst tests/fuzz/fuzz_%.c,%,$(wildcard tests/fuzz/fuzz_*.c))
SEEDS_manifest := tests/data/0.1.0/results/manifest.json
FUZZ_SANITIZERS := -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all
FUZZ_WRAPPED := errx fopen fclose g_malloc g_malloc_n g_free

.PHONY: fuzz $(FUZZERS:%=run-fuzz-%)

# clang 22 comes without OpenMP, so it borrows GCC's.
# libdrag parses nothing, and its kernels take minutes to instrument, so the plain build serves.
fuzz:
	@scripts/setup.sh build fuzz
	@$(MAKE) --no-print-directory -j$(JOBS) libdrag
	@$(MAKE) --no-print-directory -j$(JOBS) $(FUZZERS:%=run-fuzz-%) BUILD=$(BUILD)/fuzz \
	    PLAIN_LIBDRAG=$(BUILD)/libdrag.a CC=clang-22 CXX=clang++-22 \
	    CPPFLAGS='-idirafter $(shell $(CC) -print-file-name=include)' \
	    CFLAGS='-O1 -g -fopenmp=libgomp $(FUZZ_SANITIZERS)'

$(FUZZERS:%=$(BUILD)/fuzz_%): $(BUILD)/%: $(call objects,tests/fuzz/%.c tests/fuzz/fuzzing.c) \
    $(BUILD)/libsuite.a $(PLAIN_LIBDRAG)
	$(CXX) $(CXXFLAGS) -fsanitize=fuzzer $(FUZZ_WRAPPED:%=-Wl,--wrap=%) $^ $(PROGRAM_LIBS) -o $@

# A refused input leaks by design: the program would have exited.
$(FUZZERS:%=run-fuzz-%): run-fuzz-%: $(BUILD)/fuzz_%
	@mkdir -p $(BUILD)/corpus/$* && cp -R $(or $(SEEDS_$*),tests/fuzz/seeds/$*) $(BUILD)/corpus/$*/
	ASAN_OPTIONS=detect_leaks=0 $< -max_total_time=$(FUZZ_SECONDS) -timeout=10 -verbosity=0 \
	    -print_final_stats=1 -artifact_prefix=$(BUILD)/$*- $(BUILD)/corpus/$*
