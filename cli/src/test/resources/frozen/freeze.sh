#!/bin/sh
# Writes the two frozen indexes of the current format, whose number is the argument.
set -e
format=${1:?give the number of the current index format}
cd "$(dirname "$0")"
rm -rf "format-$format-word" "format-$format-masked-bpe"
../../../../../analogy index corpus.tsv --lang eng -i "format-$format-word"
../../../../../analogy index corpus.tsv --lang eng --scheme bpe --vocab 60 --mask least:0.05 -i "format-$format-masked-bpe"
rm -f format-"$format"-*/sentences/write.lock
