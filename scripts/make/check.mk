# make check       holds our solvers to the committed baseline; `make test` runs the same check.
# make baseline    updates it, after a change that is meant to move the figures.
# make test-corpus tries the gate itself on every planted fault and harmless change.
# make sensitivity measures the smallest faults that it finds.

BASELINE := tests/bench/check/baseline.ini

.PHONY: check baseline test-corpus sensitivity

check: $(BUILD)/dragbench
	$< check --baseline $(BASELINE)

baseline: $(BUILD)/dragbench
	$< check --baseline $(BASELINE) --study tests/bench/check/regions.ini --update

test-corpus: $(BUILD)/dragbench
	@BUILD="$(abspath $(BUILD))" scripts/run-tests.sh tests/bench/corpus/whole_corpus.sh

sensitivity: $(BUILD)/dragbench
	@BUILD="$(abspath $(BUILD))" tests/bench/corpus/sensitivity.sh
