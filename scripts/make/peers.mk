# make peers          builds the plug-ins `boost` and `gsl`, which dragbench then finds by name.
# make suite-speed    times the reference and `worst` beside Arb.

PEERS := $(BUILD)/peers/boost.so $(BUILD)/peers/gsl.so $(BUILD)/peers/toms748.so

# They get all that could make them faster, with AVX2 and FMA where this machine has them.
PEER_FLAGS ?= -O3 -ffp-contract=fast -fno-math-errno -fno-trapping-math -fno-plt \
    $(shell grep -qsw avx2 /proc/cpuinfo && echo -march=x86-64-v3)
BUILD_PEER = $(CPPFLAGS) $(PEER_FLAGS) $(WARNINGS) -I. -shared -fPIC -fvisibility=hidden \
    -Wl,--exclude-libs,ALL $(LDFLAGS) $< $(BUILD)/libdrag.a -lm -o $@

.PHONY: peers suite-speed

peers:
	@scripts/setup.sh build peers
	@$(MAKE) --no-print-directory -j$(JOBS) all $(PEERS)

$(BUILD)/peers/boost.so: bench/peers/boost.cc bench/peers/closed_form.inc $(BUILD)/libdrag.a
	@mkdir -p $(@D)
	$(CXX) -std=c++23 $(BUILD_PEER)

$(BUILD)/peers/toms748.so: bench/peers/toms748.cc $(BUILD)/libdrag.a
	@mkdir -p $(@D)
	$(CXX) -std=c++23 $(BUILD_PEER)

$(BUILD)/peers/gsl.so: bench/peers/gsl.c bench/peers/closed_form.inc $(BUILD)/libdrag.a
	@mkdir -p $(@D)
	$(CC) -std=c23 $(BUILD_PEER) $(shell pkg-config --cflags --libs gsl)

# Peers that were built once are kept up with libdrag, whose worlds they read.
all: $(wildcard $(PEERS))

suite-speed:
	@scripts/setup.sh build peers
	@$(MAKE) --no-print-directory -j$(JOBS) $(BUILD)/suite-speed
	$(BUILD)/suite-speed

$(BUILD)/suite-speed: $(call objects,bench/peers/suite_speed.c) $(BUILD)/libsuite.a $(BUILD)/libdrag.a
	$(CXX) $(CXXFLAGS) $(LDFLAGS) $^ $(PROGRAM_LIBS) -lflint-arb -lflint -o $@
