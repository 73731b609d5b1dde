#!/bin/sh
# Writes the frozen indexes of the current format, whose number is the argument.
set -e
format=${1:?give the number of the current index format}
cd "$(dirname "$0")"
rm -rf "format-$format-word" "format-$format-masked-bpe" "format-$format-vectors" "format-$format-languages" "format-$format-lemmas" "format-$format-morph"
../../../../../analogy index corpus.tsv --lang eng -i "format-$format-word"
../../../../../analogy index corpus.tsv --lang eng --scheme bpe --vocab 60 --mask least:0.05 -i "format-$format-masked-bpe"
../../../../../analogy index corpus.tsv --lang eng -i "format-$format-vectors"
../../../../../analogy vectors add toy vectors.txt -i "format-$format-vectors"
../../../../../analogy index languages.txt -i "format-$format-languages"
../../../../../analogy index treebank.conllu --column lemma --translation en -i "format-$format-lemmas"
printf 'I go.\nI went.\nI walk.\nI walked.\n' | ../../../../../analogy index - --scheme morph --lexicon en -i "format-$format-morph"
find . -name write.lock -delete
