#!/usr/bin/env bash
# Loads the server with wrk, on loopback and with 32 connections, and then rebuilds its index under that load.
# It fails if any request does.
#
#   bench/load.sh CORPUS [SECONDS a run, default 10] [ROUNDS, default 3]
set -euo pipefail
corpus=${1:?usage: bench/load.sh CORPUS [SECONDS] [ROUNDS]}
seconds=${2:-10}
rounds=${3:-3}
bench=$(dirname "$0")
analogy=$bench/../analogy
work=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null || true; wait; rm -rf "$work"' EXIT

# About 20,000 evenly spaced lines of a stream that has $1, in a seeded random order.
sample() {
  awk -v step=$(($1 / 20000 + 1)) 'BEGIN { srand(1) } NR % step == 0 { print rand() "\t" $0 }' | sort -n | cut -f2-
}

echo "Indexing, and drawing questions." >&2
"$analogy" index "$corpus" -i "$work/index" --format tsv >"$work/stats"
stat() { awk -v name="$1" '$1 == name { print $2 }' "$work/stats"; }
"$analogy" export analogies -i "$work/index" --format tsv | sample "$(stat analogies)" >"$work/questions"
paste <("$analogy" export sentences -i "$work/index" --format jsonl | sed -E 's/.*"analogies":([0-9]+),"sources".*/\1/') \
  <("$analogy" export sentences -i "$work/index" --format tsv) | awk '$1 > 0' >"$work/counted"
cut -f2 "$work/counted" | sample "$(stat sentences_in_analogy)" >"$work/sentences"
sort -rn "$work/counted" | sed -n 1,100p | cut -f2 >"$work/richest"

"$analogy" serve -i "$work/index" --port 0 >"$work/url" 2>"$work/log" &
server=$!
until [ -s "$work/url" ]; do
  kill -0 $server 2>/dev/null || { cat "$work/log" >&2; exit 2; }
  sleep 0.2
done

wrk=(wrk -t1 -c32 --timeout 30s -s "$bench/load.lua" "$(cat "$work/url")")
load() { "${wrk[@]}" -d "${seconds}s" -- "$@"; }
round() {
  load health /api/health
  load "solve, attested" /api/solve "$work/questions" a b c
  load "find, first page" /api/find "$work/sentences" sentence
  load "find, 100 richest sentences" /api/find "$work/richest" sentence
}

echo "Warming up, then $rounds rounds." >&2
{ round; round; } >"$work/warm-up"
for _ in $(seq "$rounds"); do round; done >"$work/runs"

echo "Rebuilding under load." >&2
"${wrk[@]}" -d 30m -- "find, during a rebuild" /api/find "$work/sentences" sentence >>"$work/runs" &
loader=$!
"$analogy" index "$corpus" -i "$work/index" >/dev/null
sleep 3
kill -INT $loader # wrk stops, and reports.
wait $loader
grep ^result "$work/runs" >"$work/results"
grep -q Reloaded "$work/log" || { echo "The rebuilt index was not picked up." >&2; exit 1; }

# For each kind of request, the run with the median rate. Requests and errors are summed over all its runs.
printf '%-28s %10s %10s %8s %8s %10s %7s\n' request "a second" "of health" "p50 ms" "p99 ms" requests errors
cut -f2 "$work/results" | awk '!seen[$0]++' | while read -r label; do
  awk -F'\t' -v label="$label" '$2 == label' "$work/results" | sort -t$'\t' -k3,3n |
    awk -F'\t' '{ run[NR] = $2 FS $3 FS $4 FS $5; requests += $6; errors += $7 }
      END { print run[int((NR + 1) / 2)] FS requests FS errors }'
done | awk -F'\t' 'NR == 1 { health = $2 }
  { printf "%-28s %10d %9.0f%% %8.2f %8.2f %10d %7d\n", $1, $2, 100 * $2 / health, $3, $4, $5, $6 }'
awk -F'\t' '$1 == "result" && $7 > 0 { failed = 1 } END { exit failed }' "$work/warm-up" "$work/results"
