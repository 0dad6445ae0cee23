#!/usr/bin/env bash
# All of the corpus, at the default number of points, for each of $SEEDS.
. tests/bench/corpus/corpus.sh

for seed in ${SEEDS:-1 2 3}; do
    for way in ${WAYS:-check-plugin check-program compare-plugin}; do
        run_corpus "${way%-*}" "${way#*-}" "$seed" 100000
    done
done
