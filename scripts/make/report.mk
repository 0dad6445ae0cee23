# make report    writes build/report/index.html
# make paper     typesets examples/paper/ from that report, as build/paper/paper.pdf
# make publish   refreshes reports/published/, and the table in the README

STUDY_FILES := $(sort $(wildcard bench/studies/*.ini))
PUBLISHED := verdict-headline.md verdict-headline.csv verdict-limits.md provenance.md \
    breakdown-range-physx.svg breakdown-range-physx.csv

.PHONY: report paper publish

report:
	@scripts/setup.sh build
	@$(MAKE) --no-print-directory -j$(JOBS) $(BUILD)/dragbench
	$(BUILD)/dragbench report --out $(BUILD)/report

$(BUILD)/report/index.html:
	@$(MAKE) --no-print-directory report

paper: $(BUILD)/report/index.html
	@scripts/setup.sh paper
	@mkdir -p $(BUILD)/paper
	for pass in 1 2; do TEXINPUTS=$(BUILD)/report: pdflatex -interaction=batchmode -halt-on-error \
	    -output-directory=$(BUILD)/paper examples/paper/paper.tex || exit; done

publish: peers
	@$(MAKE) --no-print-directory report
	@mkdir -p reports/published
	cp $(addprefix $(BUILD)/report/,$(PUBLISHED)) reports/published/
	sed -i -e '/<!-- headline -->/,/<!-- \/headline -->/{/^|/d}' README.md
	sed -i -e '/<!-- headline -->/{n;r reports/published/verdict-headline.md' -e '}' README.md

# The program carries its style sheet, its studies and its own origin, to run with no sources.
$(call objects,reports/page.c): $(BUILD)/embedded/reports/page.css.inc
$(call objects,bench/commands/report/study.c): $(BUILD)/embedded/studies.inc
$(call objects,bench/commands/report/provenance.c): $(BUILD)/embedded/build.inc

$(BUILD)/embedded/%.inc: % scripts/embed.sh
	@mkdir -p $(@D)
	scripts/embed.sh <$< >$@

$(BUILD)/embedded/studies.inc: $(STUDY_FILES) bench/studies scripts/embed.sh
	@mkdir -p $(@D)
	for file in $(STUDY_FILES); do \
	    echo "{\"$${file##*/}\", (const char[]){"; scripts/embed.sh <$$file; echo '}},'; done >$@

$(BUILD)/embedded/build.inc: export BUILD_FLAGS = $(strip $(CPPFLAGS) $(CFLAGS) $(MATH_FLAGS))
$(BUILD)/embedded/build.inc: FORCE
	@mkdir -p $(@D)
	@{ test -e .git && git describe --always --dirty --abbrev=12 2>/dev/null || \
	    echo 'none: not built from a git checkout'; $(CC) --version | head -n 1; \
	    echo "$$BUILD_FLAGS"; pkg-config --modversion benchmark; } | scripts/embed.sh >$@.new
	@$(KEEP_IF_SAME)
