# make           builds build/dragbench and libdrag; installs nothing
# make report    writes build/report/index.html
# make test      runs the tests
# Every other target lives in scripts/make/, one topic a file.

BUILD ?= build
CFLAGS ?= -O2
CXXFLAGS ?= $(CFLAGS)
JOBS := $(shell getconf _NPROCESSORS_ONLN)

# Results must not depend on which multiply-adds a compiler chooses to fuse.
MATH_FLAGS := -ffp-contract=off -fno-math-errno
# GCC 16.2's backprop pass drops the sign of a number that is only squared, but keeps its range.
gcc_only = $(if $(findstring clang,$(shell $(CC) --version 2>&1)),,$(1))
COMPILER_FLAGS := $(call gcc_only,-fno-ssa-backprop)
WARNINGS := -Wall -Wextra -Wconversion -Wdouble-promotion $(WERROR)
LIBRARY_FLAGS := -std=c11 $(MATH_FLAGS) $(COMPILER_FLAGS) $(WARNINGS) -fPIC -fvisibility=hidden

# Expanded on first use, so that libdrag builds with none of these installed.
MODULES := mpfr gmp glib-2.0 jansson benchmark
MODULE_INCLUDES = $(eval MODULE_INCLUDES := \
    $$(patsubst -I%,-isystem%,$$(shell pkg-config --cflags-only-I $(MODULES))))$(MODULE_INCLUDES)
PROGRAM_FLAGS = $(MATH_FLAGS) $(WARNINGS) -D_GNU_SOURCE -fopenmp -I. -I$(BUILD) $(MODULE_INCLUDES)
PROGRAM_LIBS = -fopenmp $(shell pkg-config --libs $(MODULES)) -lcsv -ldl -lm

sources = $(sort $(shell find $(1) -name '*.c' -o -name '*.cc'))
objects = $(patsubst %,$(BUILD)/obj/%.o,$(1))
KEEP_IF_SAME = cmp -s $@.new $@ && rm $@.new || mv $@.new $@

LIBRARY_SOURCES := $(filter-out solvers/bindings/%,$(call sources,solvers))
MAIN_SOURCE := bench/cli/main.c
SUITE_SOURCES := $(filter-out $(MAIN_SOURCE) bench/peers/%, \
    $(call sources,$(wildcard reference bench reports) /dev/null))

.PHONY: all libdrag clean FORCE
.DELETE_ON_ERROR:
.SECONDARY:

all: $(BUILD)/dragbench libdrag

libdrag: $(BUILD)/libdrag.a

$(BUILD)/dragbench: $(call objects,$(MAIN_SOURCE)) $(BUILD)/libsuite.a $(BUILD)/libdrag.a
	$(CXX) $(CXXFLAGS) $(LDFLAGS) $^ $(PROGRAM_LIBS) -o $@

$(BUILD)/libdrag.a: $(call objects,$(LIBRARY_SOURCES))
$(BUILD)/libsuite.a: $(call objects,$(SUITE_SOURCES))
$(BUILD)/libdrag.a $(BUILD)/libsuite.a:
	@mkdir -p $(@D) && rm -f $@
	$(AR) qcs $@ $^

# Rewritten only when it changes. All is then rebuilt, so that a report names the true compiler.
$(BUILD)/compiler: export COMMAND = $(CC) $(CXX) $(CPPFLAGS) $(CFLAGS) $(CXXFLAGS) $(MATH_FLAGS) $(COMPILER_FLAGS)
$(BUILD)/compiler: FORCE
	@mkdir -p $(@D)
	@{ $(CC) --version; echo "$$COMMAND"; } >$@.new; $(KEEP_IF_SAME)

$(BUILD)/obj/solvers/%.c.o: solvers/%.c $(BUILD)/compiler
	@mkdir -p $(@D)
	$(CC) $(CPPFLAGS) $(CFLAGS) $(LIBRARY_FLAGS) -MMD -MP -c $< -o $@

# libdrag takes any C11 compiler. The program does not, and says so before it is compiled.
$(BUILD)/compiler-is-new: $(BUILD)/compiler
	@scripts/require.sh compiler $(CC) && scripts/require.sh compiler $(CXX) && touch $@

$(BUILD)/obj/%.c.o: %.c $(BUILD)/compiler-is-new
	@mkdir -p $(@D)
	$(CC) $(CPPFLAGS) $(CFLAGS) -std=c23 $(COMPILER_FLAGS) $(PROGRAM_FLAGS) -MMD -MP -c $< -o $@

$(BUILD)/obj/%.cc.o: %.cc $(BUILD)/compiler-is-new
	@mkdir -p $(@D)
	$(CXX) $(CPPFLAGS) $(CXXFLAGS) -std=c++23 $(PROGRAM_FLAGS) -MMD -MP -c $< -o $@

clean:
	rm -rf $(BUILD)

include $(sort $(wildcard scripts/make/*.mk))
-include $(shell find $(BUILD)/obj -name '*.d' 2>/dev/null)
