# make test-bits      holds other builds of libdrag to the recorded hash: the other compiler's, the
#                     single header under both, and 64-bit Arm's under QEMU.
# make fingerprint    records this build's hash, after a change that was meant to move the bits.

OTHER_CC ?= $(if $(findstring clang,$(shell $(CC) --version)),gcc,clang-22)
FINGERPRINT := tests/solvers/fingerprint
OTHER_BUILDS := $(addprefix $(BUILD)/bits/,other.txt header.txt other-header.txt arm.txt)

.PHONY: test-bits fingerprint

test-fixtures: $(BUILD)/fingerprint

test-bits:
	@scripts/setup.sh build test neon
	@$(MAKE) --no-print-directory -j$(JOBS) $(BUILD)/bits/this.txt $(OTHER_BUILDS)
	@grep . $(BUILD)/bits/this.txt $(OTHER_BUILDS)
	@cut -d' ' -f1 $(BUILD)/bits/this.txt $(OTHER_BUILDS) | sort -u | diff $(FINGERPRINT).txt -
	@cmp $(BUILD)/bits/this.txt $(BUILD)/bits/header.txt
	@echo "Every build gives the recorded bits, and the single header has every instruction set."

fingerprint: $(BUILD)/bits/this.txt
	sed -n 's/ portable$$//p' $< >$(FINGERPRINT).txt

$(BUILD)/fingerprint: $(FINGERPRINT).c $(BUILD)/libdrag.a
	$(CC) $(CFLAGS) $(LIBRARY_FLAGS) -Isolvers $(LDFLAGS) $^ -lm -o $@

$(BUILD)/bits/this.txt: $(BUILD)/fingerprint
	@mkdir -p $(@D)
	$< >$@

$(BUILD)/bits/other.txt: FORCE
	@mkdir -p $(@D)
	@$(MAKE) --no-print-directory $(BUILD)/other/fingerprint BUILD=$(BUILD)/other CC=$(OTHER_CC)
	$(BUILD)/other/fingerprint >$@

$(BUILD)/bits/arm.txt: FORCE
	@mkdir -p $(@D)
	@$(MAKE) --no-print-directory $(BUILD)/arm/fingerprint BUILD=$(BUILD)/arm \
	    CC=aarch64-linux-gnu-gcc AR=aarch64-linux-gnu-ar LDFLAGS=-static WERROR=-Werror
	qemu-aarch64 $(BUILD)/arm/fingerprint >$@

# With none of our flags. The second would fuse multiply-adds wherever it could.
$(BUILD)/bits/header.txt: COMPILE = $(CC) -O2
$(BUILD)/bits/other-header.txt: COMPILE = $(OTHER_CC) -O3 -march=native
$(BUILD)/bits/header.txt $(BUILD)/bits/other-header.txt: $(FINGERPRINT).c $(BUILD)/dist/drag.h $(BUILD)/dist/drag.c
	@mkdir -p $(@D)
	$(COMPILE) -I$(BUILD)/dist $< $(BUILD)/dist/drag.c -lm -o $(basename $@)
	$(basename $@) >$@
