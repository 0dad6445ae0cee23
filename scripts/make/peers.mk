# make peers          builds the plug-ins that dragbench then finds by name: boost, gsl, sleef, toms748.
# make function-speed times libdrag's calls beside their yardsticks. ROWS='speed* angle' picks some,
#                     and ISA=avx2 an instruction set.
# make suite-speed    times the reference and `worst` beside Arb.

PEERS := $(patsubst %,$(BUILD)/peers/%.so,boost gsl sleef toms748)

# They get all that could make them faster, with AVX2 and FMA where this machine has them.
PEER_FLAGS ?= -O3 -ffp-contract=fast -fno-math-errno -fno-trapping-math -fno-plt \
    $(shell grep -qsw avx2 /proc/cpuinfo && echo -march=x86-64-v3)
BUILD_PEER = $(CPPFLAGS) $(PEER_FLAGS) $(WARNINGS) -I. -shared -fPIC -fvisibility=hidden \
    -Wl,--exclude-libs,ALL $(LDFLAGS) $< $(BUILD)/libdrag.a -lm -o $@

.PHONY: peers function-speed suite-speed

peers:
	@scripts/setup.sh build peers
	@$(MAKE) --no-print-directory -j$(JOBS) all $(PEERS)

# The second is for a processor without FMA.
$(BUILD)/plain-boost.so: PEER_FLAGS := $(filter-out -march=%,$(PEER_FLAGS))
$(BUILD)/peers/boost.so $(BUILD)/plain-boost.so: bench/peers/boost.cc bench/peers/closed_form.inc \
    $(BUILD)/libdrag.a
	@mkdir -p $(@D)
	$(CXX) -std=c++23 $(BUILD_PEER)

$(BUILD)/peers/toms748.so: bench/peers/toms748.cc $(BUILD)/libdrag.a
	@mkdir -p $(@D)
	$(CXX) -std=c++23 $(BUILD_PEER)

$(BUILD)/peers/gsl.so: bench/peers/gsl.c bench/peers/closed_form.inc $(BUILD)/libdrag.a
	@mkdir -p $(@D)
	$(CC) -std=c23 $(BUILD_PEER) $(shell pkg-config --cflags --libs gsl)

$(BUILD)/peers/sleef.so: bench/peers/sleef.c bench/peers/sleef.inc $(BUILD)/libdrag.a
	@mkdir -p $(@D)
	$(CC) -std=c23 -D_GNU_SOURCE $(BUILD_PEER) -lsleef

# Peers that were built once are kept up with libdrag, whose worlds they read.
all: $(wildcard $(PEERS))

ISA ?= best
YARDSTICKS := $(BUILD)/peers/boost.so $(BUILD)/peers/sleef.so $(BUILD)/plain-boost.so \
    $(if $(findstring compiler,$(or $(ROWS),compiler)),$(BUILD)/other/libdrag.so)

function-speed:
	@scripts/setup.sh build peers
	@$(MAKE) --no-print-directory -j$(JOBS) $(BUILD)/function-speed $(YARDSTICKS)
	@set -f; $(BUILD)/function-speed $(BUILD) $(ISA) $(ROWS)

$(BUILD)/function-speed: $(call objects,bench/peers/function_speed.c bench/peers/calls.c) \
    $(BUILD)/libsuite.a $(BUILD)/libdrag.a
	$(CXX) $(CXXFLAGS) $(LDFLAGS) $^ $(PROGRAM_LIBS) -o $@

$(BUILD)/other/libdrag.so: FORCE
	@$(MAKE) --no-print-directory $(BUILD)/other/lib/$(SONAME) BUILD=$(BUILD)/other CC=$(OTHER_CC)
	@ln -sf lib/$(SONAME) $@

suite-speed:
	@scripts/setup.sh build peers
	@$(MAKE) --no-print-directory -j$(JOBS) $(BUILD)/suite-speed
	$(BUILD)/suite-speed

# Arb is a library of its own before FLINT 3, as in Debian 12.
ARB_LIBS ?= $(if $(findstring /,$(shell $(CC) -print-file-name=libflint-arb.so)),-lflint-arb) -lflint

$(BUILD)/suite-speed: $(call objects,bench/peers/suite_speed.c) $(BUILD)/libsuite.a $(BUILD)/libdrag.a
	$(CXX) $(CXXFLAGS) $(LDFLAGS) $^ $(PROGRAM_LIBS) $(ARB_LIBS) -o $@
