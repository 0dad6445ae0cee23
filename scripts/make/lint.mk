CODE_FOLDERS := $(wildcard solvers reference bench reports tests examples)
FORMATTED := $(shell find $(CODE_FOLDERS) -name '*.[ch]' -o -name '*.cc' -o -name '*.inc')
COMPILED := $(filter %.c %.cc,$(FORMATTED))
SHELL_SCRIPTS := $(wildcard .ci/run) $(shell find scripts $(CODE_FOLDERS) -name '*.sh')

.PHONY: lint run-lint format

lint:
	@scripts/setup.sh build test peers lint
	@$(MAKE) --no-print-directory -j$(JOBS) run-lint BUILD=$(BUILD)/lint WERROR=-Werror

run-lint: $(patsubst %,$(BUILD)/obj/%.tidy,$(COMPILED))
	clang-format-22 --dry-run --Werror $(FORMATTED)
	shellcheck -x $(SHELL_SCRIPTS)

# Depending on the object brings in both the compiler's verdict and the header dependencies.
$(BUILD)/obj/%.tidy: $(BUILD)/obj/%.o .clang-tidy
	clang-tidy-22 --quiet $* -- $(if $(filter %.cc,$*),-std=c++23,-std=c23) $(PROGRAM_FLAGS) $(CPPFLAGS)
	@touch $@

run-lint: CPPFLAGS += -Isolvers

format:
	clang-format-22 -i $(FORMATTED)
