#!/bin/sh
# Runs a benchmark class, such as: bench/java.sh org.openjdk.jmh.Main
# Build it first with: mvn -q -Pbench -Dquick -DskipTests package
target=$(dirname "$0")/target
exec java -XX:+UseParallelGC ${ANALOGY_JAVA_OPTS:-} -cp "$target/bench.jar:$target/lib/*" "$@"
