#!/bin/sh
# Compares a Spark build with the local one, and fits the cost model of docs/spark.md. It needs two idle cores.
# Usage: bench/spark.sh [SENTENCES [CORPUS]], by default 200,000 lines of Tatoeba from ANALOGY_TEST_DATA.
# Build it first with: mvn -q -Pspark -Dquick -DskipTests verify
root=$(dirname "$0")/..
corpus=${2:-${ANALOGY_TEST_DATA:?name a corpus, or set ANALOGY_TEST_DATA}/corpora/tatoeba/en.tok.txt.gz}
target=$root/spark/target
exec "${JAVA_HOME:+$JAVA_HOME/bin/}java" -XX:+UseSerialGC -XX:TieredStopAtLevel=1 \
  -cp "$target/test-classes:$target/analogy-spark.jar:$target/spark-home/jars/*" \
  org.analogyindex.spark.SparkBenchmark "$root" "${1:-200000}" "$corpus"
