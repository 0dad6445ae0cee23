# tests/**/test_*.c are cmocka programs; tests/**/test_*.sh print the same TAP lines.

TEST_PROGRAMS := $(patsubst %.c,$(BUILD)/%,$(sort $(shell find tests -name 'test_*.c')))
TEST_SCRIPTS := $(sort $(shell find tests -name 'test_*.sh'))
# make run-tests ONLY=tests/solvers runs a part.
SELECTED_TESTS = $(filter $(BUILD)/$(ONLY)% $(ONLY)%,$(TEST_PROGRAMS) $(TEST_SCRIPTS))

.PHONY: test run-tests test-fixtures test-sanitized test-docs

test:
	@scripts/setup.sh build test
	@$(MAKE) --no-print-directory -j$(JOBS) run-tests

run-tests: $(BUILD)/dragbench test-fixtures $(SELECTED_TESTS)
	$(if $(SELECTED_TESTS),,$(error no test starts with $(ONLY)))
	@BUILD="$(abspath $(BUILD))" scripts/run-tests.sh $(SELECTED_TESTS)

# Scripts are left out: they build their own programs, which the sanitizers would not see.
test-sanitized:
	@scripts/setup.sh build test
	@$(MAKE) --no-print-directory -j$(JOBS) run-tests BUILD=$(BUILD)/sanitized TEST_SCRIPTS= \
	    CFLAGS='-O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all'

test-docs: peers
	@scripts/setup.sh test
	@BUILD="$(abspath $(BUILD))" scripts/run-tests.sh tests/docs/run_commands.sh

$(TEST_PROGRAMS): $(BUILD)/%: $(call objects,%.c $(wildcard tests/support/*.c)) \
    $(BUILD)/libsuite.a $(BUILD)/libdrag.a
	@mkdir -p $(@D)
	$(CXX) $(CXXFLAGS) $(LDFLAGS) $^ $(PROGRAM_LIBS) -lcmocka -o $@
