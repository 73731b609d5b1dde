# Starts the JVM. Both launchers source this, with ANALOGY_HOME, ANALOGY_JAR and ANALOGY_CLASSES set.
# ANALOGY_JAVA_OPTS, or JAVA_OPTS, adds JVM options, such as -Xmx8g.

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

# A build runs each stage once, and the compiler competes with it for the cores: less inlining has the hot loops ready
# sooner. A large one reads gigabytes at random, which huge pages make faster, where Linux gives them on request.
if [ "${1:-}" = index ]; then
  tuning="$tuning -XX:InlineSmallCode=500 -XX:FreqInlineSize=100 -XX:LoopMaxUnroll=2 -XX:LoopOptsCount=5"
  if grep -qs '\[madvise]' /sys/kernel/mm/transparent_hugepage/enabled; then
    tuning="$tuning -XX:+UseTransparentHugePages"
  fi
fi

# An archive of ready-parsed classes shortens the start-up. It is only a cache: the JVM ignores one that is empty or
# does not fit, and an empty one records that this Java cannot make any.
native=--enable-native-access=ALL-UNNAMED
if [ ! -f "$ANALOGY_CLASSES" ] || [ "$ANALOGY_JAR" -nt "$ANALOGY_CLASSES" ]; then
  (
    mkdir -p "${ANALOGY_CLASSES%/*}" && : >"$ANALOGY_CLASSES.$$" || exit 0
    "$java" -XX:+UseSerialGC -XX:TieredStopAtLevel=1 $native -XX:ArchiveClassesAtExit="$ANALOGY_CLASSES.$$" \
      -cp "$ANALOGY_JAR" org.analogyindex.cli.ClassArchiveWarmup "$ANALOGY_HOME/index-data/sample/en.txt" || :
    mv -f "$ANALOGY_CLASSES.$$" "$ANALOGY_CLASSES"
  ) </dev/null >/dev/null 2>&1 || :
fi
[ -s "$ANALOGY_CLASSES" ] || ANALOGY_CLASSES=

exec "$java" $tuning -XX:MaxRAMPercentage=70 -XX:-UsePerfData $native -Xlog:disable \
  ${ANALOGY_CLASSES:+"-XX:SharedArchiveFile=$ANALOGY_CLASSES"} -Danalogy.home="$ANALOGY_HOME" \
  -Danalogy.terminals=$terminals ${JAVA_OPTS:-} ${ANALOGY_JAVA_OPTS:-} -jar "$ANALOGY_JAR" "$@"
