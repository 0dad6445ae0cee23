#!/usr/bin/env bash
# A quick part of the corpus; `make test-corpus` runs it all.
. tests/bench/corpus/corpus.sh

run_corpus check plugin 1 10000 quick
ONLY_LINES='speed-slab|libm' run_corpus check program 2 10000 quick
ONLY_LINES='ball|lambert|bisection' run_corpus compare plugin 3 10000 quick
