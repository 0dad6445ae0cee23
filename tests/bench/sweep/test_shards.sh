#!/usr/bin/env bash
# Shards run under GNU Parallel merge into exactly the unsharded table.
# shellcheck source=tests/support/tap.sh
. tests/support/tap.sh

sweep=(dragbench sweep --problem range --model physx --precision 'f32,f64' --points 1001
    --solver 'stable,vacuum,distance-newton@1e-6' --vary speed=1:1e4:log --by speed --bins 3)

parallel_shards_give_the_unsharded_table() {
    PARALLEL_HOME=$TMP parallel --will-cite "${sweep[*]} --shard {}/5 > $TMP/{}.json" ::: 1 2 3 4 5
    for format in csv table; do
        "${sweep[@]}" --format $format >"$TMP/whole"
        dragbench merge "$TMP"/{4,1,5,3,2}.json --format $format | cmp - "$TMP/whole"
    done
    cat "$TMP"/[1-5].json | dragbench merge - | cmp - "$TMP/whole"
}

a_shard_may_be_empty() {
    local few=(dragbench sweep --solver stable --points 2 --format csv)
    for i in 1 2 3; do "${few[@]}" --shard $i/3; done | dragbench merge - | cmp - <("${few[@]}")
}

a_shard_of_the_first_release_still_opens() {
    dragbench merge tests/data/shard-v1.json | grep -q '^stable,range,physx,f64,3,'
}

# Merges shards 1 to 4 with whatever comes on standard input.
refused_with() {
    local code=0
    dragbench merge "$TMP"/[1-4].json "${2--}" >"$TMP/out" 2>"$TMP/error" || code=$?
    cat "$TMP/error"
    [ $code -eq 2 ] && [ ! -s "$TMP/out" ] && grep -q -- "$1" "$TMP/error"
}

missing_and_repeated_shards_are_refused() {
    refused_with 'shard 2/5 is repeated' <"$TMP/2.json"
    if dragbench merge "$TMP"/[1245].json 2>"$TMP/error"; then false; fi
    grep -q 'shard 3/5 is missing' "$TMP/error"
}

shards_of_another_sweep_are_refused() {
    "${sweep[@]}" --shard 5/5 --seed 2 | refused_with 'seed=2'
    "${sweep[@]}" --shard 5/5 --height 1 | refused_with 'height=1'
    "${sweep[@]}" --shard 5/5 --model godot | refused_with 'does not match'
    "${sweep[@]}" --shard 5/6 | refused_with 'one of 6 shards'
}

damaged_and_newer_shards_are_refused() {
    refused_with 'not a whole shard' <(head -c 2000 "$TMP/5.json")
    refused_with 'not a whole shard' <("${sweep[@]}" --format csv)
    refused_with 'not a sound shard' <(sed 's/"zeros":0/"zeros":-1/' "$TMP/5.json")
    refused_with 'upgrade dragbench' <(sed 's/"dragbench_shard":2/"dragbench_shard":3/' "$TMP/5.json")
}

check 'parallel shards give the unsharded table' parallel_shards_give_the_unsharded_table
check 'a shard may be empty' a_shard_may_be_empty
check 'a shard of the first release still opens' a_shard_of_the_first_release_still_opens
check 'missing and repeated shards are refused' missing_and_repeated_shards_are_refused
check 'shards of another sweep are refused' shards_of_another_sweep_are_refused
check 'damaged and newer shards are refused' damaged_and_newer_shards_are_refused
