CODE_FOLDERS := $(wildcard solvers reference bench reports tests examples)
# tests/data holds code as it was released.
code_files = $(shell find $(1) -name node_modules -prune -o -path tests/data -prune -o -type f \
    \( $(foreach ending,$(2),-name '*.$(ending)' -o) -false \) -print)
FORMATTED := $(call code_files,$(CODE_FOLDERS),c h cc inc)
COMPILED := $(filter-out solvers/bindings/%,$(filter %.c %.cc,$(FORMATTED)))
SHELL_SCRIPTS := $(wildcard .ci/run) $(call code_files,scripts $(CODE_FOLDERS),sh)

WEB_CODE := $(call code_files,scripts $(CODE_FOLDERS),ts js css)
BIOME := scripts/web/node_modules/.bin/biome

.PHONY: lint run-lint lint-web format

lint:
	@scripts/setup.sh build test peers engines web lint
	@$(MAKE) --no-print-directory -j$(JOBS) lint-web run-lint BUILD=$(BUILD)/lint WERROR=-Werror

run-lint: $(patsubst %,$(BUILD)/obj/%.tidy,$(COMPILED))
	clang-format-22 --dry-run --Werror $(FORMATTED)
	shellcheck -x $(SHELL_SCRIPTS)

lint-web: scripts/web/node_modules tests/engines/node_modules
	$(BIOME) ci --error-on-warnings $(WEB_CODE)
	scripts/web/node_modules/.bin/tsc -p scripts/web
	scripts/web/node_modules/.bin/tsc -p tests/engines

# clang 22 comes without an omp.h, so it borrows GCC's.
TIDY_FLAGS = $(PROGRAM_FLAGS) $(CPPFLAGS) -idirafter $(shell $(CC) -print-file-name=include)
standard_of = $(if $(filter %.cc,$(1)),c++23,$(if $(filter solvers/% examples/%,$(1)),c11,c23))

# Depending on the object brings in both the compiler's verdict and the header dependencies.
$(BUILD)/obj/%.tidy: $(BUILD)/obj/%.o .clang-tidy
	clang-tidy-22 --quiet $* -- -std=$(call standard_of,$*) $(TIDY_FLAGS)
	@touch $@

run-lint: CPPFLAGS += -Isolvers

format: scripts/web/node_modules
	$(BIOME) check --write $(WEB_CODE)
	clang-format-22 -i $(FORMATTED)
