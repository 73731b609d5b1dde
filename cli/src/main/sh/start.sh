# Starts the JVM. Both launchers source this, with ANALOGY_HOME, ANALOGY_JAR, ANALOGY_JVM and ANALOGY_CLASSES set.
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

tuning=
while read -r name options; do
  [ "$name" = "#" ] || [ "$name" != "${1:-}" ] || tuning=$options
done <"$ANALOGY_JVM/commands.txt"

# Java refuses two collectors, so the user's wins.
collector=-XX:+UseParallelGC
given="${JAVA_OPTS:-} ${ANALOGY_JAVA_OPTS:-}"
inherited="${JAVA_TOOL_OPTIONS:-} ${JDK_JAVA_OPTIONS:-} ${_JAVA_OPTIONS:-}"
for option in $given $inherited; do
  case $option in -XX:+Use*GC) collector= ;; esac
done

# A large job reads its heap at random, which huge pages make faster, where Linux gives them on request.
pages=
if grep -qs '\[madvise]' /sys/kernel/mm/transparent_hugepage/enabled; then pages=-XX:+UseTransparentHugePages; fi

# An archive of ready-parsed classes shortens the start-up. It is only a cache: the JVM ignores one that is empty or
# does not fit, and an empty one records that this Java cannot make any. A whole archive, made from a list of classes,
# starts a tenth sooner than one that is layered on Java's own.
if [ ! -f "$ANALOGY_CLASSES" ] || [ "$ANALOGY_JAR" -nt "$ANALOGY_CLASSES" ]; then
  (
    unset JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS _JAVA_OPTIONS
    mkdir -p "${ANALOGY_CLASSES%/*}" && : >"$ANALOGY_CLASSES.$$" || exit 0
    "$java" -XX:+UseSerialGC "@$ANALOGY_JVM/all.options" "@$ANALOGY_JVM/question.options" \
      -XX:DumpLoadedClassList="$ANALOGY_CLASSES.$$.list" -cp "$ANALOGY_JAR" org.analogyindex.cli.ClassArchiveWarmup \
      "$ANALOGY_HOME/index-data/sample/en.txt" &&
      "$java" -XX:+UseSerialGC "@$ANALOGY_JVM/all.options" -Xshare:dump -cp "$ANALOGY_JAR" \
        -XX:SharedClassListFile="$ANALOGY_CLASSES.$$.list" -XX:SharedArchiveFile="$ANALOGY_CLASSES.$$" || :
    rm -f "$ANALOGY_CLASSES.$$.list"
    mv -f "$ANALOGY_CLASSES.$$" "$ANALOGY_CLASSES"
  ) </dev/null >/dev/null 2>&1 || :
fi
[ -s "$ANALOGY_CLASSES" ] || ANALOGY_CLASSES=

run_java() {
  $start "$java" $collector $pages "@$ANALOGY_JVM/all.options" ${tuning:+"@$ANALOGY_JVM/$tuning.options"} \
    ${ANALOGY_CLASSES:+"-XX:SharedArchiveFile=$ANALOGY_CLASSES"} -Danalogy.home="$ANALOGY_HOME" \
    -Danalogy.terminals=$terminals $given "$@"
}

# A Java that cannot start exits with 1, which here means "no answer". So one that is in doubt is tried first.
case "${ANALOGY_CLASSES:+ran}$given$inherited" in
  *-agent* | *-javaagent* | "ran   ") ;;
  *)
    start=
    refusal=$(run_java -version 2>&1 </dev/null) || {
      printf '%s\nanalogy: Java did not start: it must be 17 or later, and accept the options in JAVA_OPTS and ANALOGY_JAVA_OPTS\n' "$refusal" >&2
      exit 2
    }
    ;;
esac

start=exec
run_java -jar "$ANALOGY_JAR" "$@"
