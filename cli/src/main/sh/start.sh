# Starts the JVM. Both launchers source this, with ANALOGY_HOME and ANALOGY_JAR set.
# ANALOGY_JAVA_OPTS adds JVM options, such as -Xmx8g.

java=${JAVA_HOME:+$JAVA_HOME/bin/}java
command -v "$java" >/dev/null || { echo "analogy: Java 17 or later is needed, and $java was not found" >&2; exit 2; }

# Java decodes arguments and file names by the locale, and under any but a UTF-8 one would lose all that is not ASCII.
case ${LC_ALL:-${LC_CTYPE:-${LANG:-}}} in
  C.UTF-8) ;;
  *) if [ -d /proc ]; then export LC_ALL=C.UTF-8; else export LC_ALL=en_US.UTF-8; fi ;;
esac

terminals=
if [ "${TERM:-dumb}" != dumb ]; then
  for stream in 0 1 2; do [ ! -t $stream ] || terminals=$terminals$stream; done
fi

# One question is over before the optimising compiler could pay for itself.
case "${1:-} $*" in
  *" --batch"*) tuning="-XX:+UseParallelGC -Xmn64m" ;; # It keeps nothing, so fresh memory only costs page faults.
  solve\ * | find\ * | check\ * | stats\ *) tuning="-XX:+UseSerialGC -XX:TieredStopAtLevel=1" ;;
  *) tuning="-XX:+UseParallelGC" ;;
esac

exec "$java" $tuning -XX:MaxRAMPercentage=70 -XX:-UsePerfData --enable-native-access=ALL-UNNAMED \
  -Danalogy.home="$ANALOGY_HOME" -Danalogy.terminals=$terminals ${ANALOGY_JAVA_OPTS:-} -jar "$ANALOGY_JAR" "$@"
