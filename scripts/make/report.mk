# make report    writes build/report/index.html
# make paper     typesets examples/paper/ from that report, as build/paper/paper.pdf
# make publish   refreshes reports/published/, and the verdict in the README
# make test-pages holds that report to Chromium and pdflatex

STUDY_FILES := $(sort $(wildcard bench/studies/*.ini))
PUBLISHED := verdict.md verdict-headline.csv verdict-limits.md verdict-miss-time.svg provenance.md \
    breakdown-range-physx.svg breakdown-range-physx.csv

.PHONY: report paper publish test-pages

report: peers
	$(BUILD)/dragbench report --out $(BUILD)/report

$(BUILD)/report/index.html:
	@$(MAKE) --no-print-directory report

paper: $(BUILD)/report/index.html
	@scripts/setup.sh paper
	@mkdir -p $(BUILD)/paper
	for pass in 1 2; do TEXINPUTS=$(BUILD)/report: pdflatex -interaction=batchmode -halt-on-error \
	    -output-directory=$(BUILD)/paper examples/paper/paper.tex || exit; done

test-pages: $(BUILD)/report/index.html tests/browser/node_modules
	@scripts/setup.sh pages paper
	REPORT=$(BUILD)/report node --test tests/browser/*.test.js

# The README gets the verdict as far as the end of its table.
publish: report
	rm -rf reports/published && mkdir reports/published
	cp $(addprefix $(BUILD)/report/,$(PUBLISHED)) reports/published/
	{ echo; sed '/^[*][*]Table/,$$d' reports/published/verdict.md; } >$(BUILD)/headline.md
	sed -i -e '/<!-- headline -->/,/<!-- \/headline -->/{/headline -->/!d}' \
	    -e '/<!-- headline -->/r $(BUILD)/headline.md' README.md

# The program carries its studies and its own origin, to run with no sources.
EMBEDDERS := $(call objects,reports/page/page.c $(addprefix bench/commands/report/,study.c provenance.c))
$(EMBEDDERS) $(EMBEDDERS:.o=.tidy): private PROGRAM_FLAGS += --embed-dir=. --embed-dir=$(BUILD)
# ccache does not see what a file embeds.
$(EMBEDDERS): export CCACHE_DISABLE = 1
$(call objects,bench/commands/report/study.c): $(BUILD)/embedded/studies.inc
$(call objects,bench/commands/report/provenance.c): $(BUILD)/embedded/build.txt

$(BUILD)/embedded/studies.inc: $(STUDY_FILES) bench/studies scripts/make/report.mk
	@mkdir -p $(@D)
	@printf '{"%s", (const unsigned char[]){\n#embed "%s" suffix(, 0)\n}},\n' \
	    $(foreach file,$(STUDY_FILES),$(notdir $(file)) $(file)) >$@

$(BUILD)/embedded/build.txt: export BUILD_FLAGS = $(strip $(CPPFLAGS) $(CFLAGS) $(MATH_FLAGS))
$(BUILD)/embedded/build.txt: FORCE
	@mkdir -p $(@D)
	@{ test -e .git && git describe --always --dirty --abbrev=12 2>/dev/null || \
	    echo 'none: not built from a git checkout'; $(CC) --version | head -n 1; \
	    echo "$$BUILD_FLAGS"; pkg-config --modversion benchmark; } >$@.new
	@$(KEEP_IF_SAME)
