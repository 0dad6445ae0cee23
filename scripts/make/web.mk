# make web          writes the npm tarball and the live page, index.html, to build/web/.
# make test-web     installs that tarball in an empty folder and tests it, and the page in Chromium.
# make web-speed    times the package beside the closed form in plain JavaScript.

WEB := $(BUILD)/web
WEB_TOOLS := scripts/web/node_modules
WEB_SOURCES := $(shell find solvers/bindings/js examples/web -type f) $(wildcard scripts/web/*.*)

# Debian's wasi-libc still goes by the target's old name.
WASM_CC := clang-22 --target=wasm32-wasip1 -nostdlibinc -isystem /usr/include/wasm32-wasi
WASM_FLAGS := -std=c11 $(MATH_FLAGS) $(WARNINGS) -fvisibility=hidden -DDRAG_API= -Isolvers
WASM_LINK := $(WASM_CC) -B/usr/lib/wasm32-wasi -L/usr/lib/wasm32-wasi -Wl,--strip-all,-z,stack-size=262144,--stack-first
WASM_SOURCES := $(filter-out solvers/methods/% solvers/api/registry.c,$(LIBRARY_SOURCES))
WASM_fused := -O2 -mrelaxed-simd -include solvers/bindings/js/relaxed_fma.h
WASM_portable := -Os
WASM_KINDS := fused portable

.PHONY: web test-web web-speed

web:
	@scripts/require.sh node && scripts/setup.sh web
	@$(MAKE) --no-print-directory -j$(JOBS) $(WEB)/index.html

%/node_modules: %/package-lock.json
	@scripts/require.sh node
	cd $* && npm ci --ignore-scripts --no-audit --no-fund
	@touch $@

define wasm_rules
$(BUILD)/obj/$(1)/%.c.o: %.c
	@mkdir -p $$(@D)
	$(WASM_CC) $(WASM_FLAGS) $(WASM_$(1)) -MMD -MP -c $$< -o $$@

$(BUILD)/web-parts/$(1).wasm: $(BUILD)/obj/$(1)/solvers/bindings/js/exports.c.o
$(BUILD)/web-parts/$(1).wasm: WASM_LINK += -nostartfiles -Wl,--no-entry
$(BUILD)/web-parts/fingerprint-$(1).wasm: $(BUILD)/obj/$(1)/tests/solvers/fingerprint.c.o
$(BUILD)/web-parts/$(1).wasm $(BUILD)/web-parts/fingerprint-$(1).wasm: $(WASM_SOURCES:%=$(BUILD)/obj/$(1)/%.o)
	@mkdir -p $$(@D)
	$$(WASM_LINK) $$^ -o $$@
endef
$(foreach kind,$(WASM_KINDS),$(eval $(call wasm_rules,$(kind))))

$(WEB)/index.html: $(WASM_KINDS:%=$(BUILD)/web-parts/%.wasm) $(WEB_SOURCES) $(WEB_TOOLS)
	rm -rf $(WEB) $(<D)/package && mkdir -p $(WEB)
	$(WEB_TOOLS)/.bin/tsc -p scripts/web/tsconfig.types.json --outDir $(<D)/package/types
	node scripts/web/build.ts $(<D)
	cd $(<D)/package && npm pack --silent --pack-destination "$(abspath $(WEB))"
	mv $(<D)/index.html $@

test-web: web tests/browser/node_modules
	@scripts/setup.sh build test pages
	@$(MAKE) --no-print-directory -j$(JOBS) all single-header $(BUILD)/fingerprint \
	    $(WASM_KINDS:%=$(BUILD)/web-parts/fingerprint-%.wasm)
	BUILD="$(abspath $(BUILD))" node --test tests/web/*.test.js

web-speed: web
	node scripts/web/speed.ts $(BUILD)/web-parts/package/index.js
