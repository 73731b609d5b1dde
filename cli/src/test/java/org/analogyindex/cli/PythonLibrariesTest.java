package org.analogyindex.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.analogyindex.testing.TestData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The files that we read and write, made and read by NumPy and gensim themselves. */
class PythonLibrariesTest {
    @TempDir
    Path folder;

    @Test
    void gensimScoresOurQuestionsAsWeScoreItsVectors() throws Exception {
        Path index = folder.resolve("index");
        Run.ok("index", "../index-data/sample/en.txt", "-i", index);
        Run.ok("dataset", "-o", folder.resolve("data"), "-i", index);
        List<String> gensim = Python.run(folder, """
                import json, re, zlib
                from gensim.models import KeyedVectors
                rows = [json.loads(line) for line in open('data/sentences.jsonl')]
                rows = [row for row in rows if row['kind'] == 'corpus']
                with open('keys.txt', 'w') as out: out.writelines(row['text'] + '\\n' for row in rows)
                def noise(text): return np.random.default_rng(zlib.crc32(text.encode())).standard_normal(32)
                v = np.array([sum(map(noise, re.findall(r'\\w+|\\S', r['text']))) + noise(r['id']) for r in rows], 'f4')
                v /= np.linalg.norm(v, axis=1, keepdims=True)
                def keyed(key):
                    vectors = KeyedVectors(32)
                    vectors.add_vectors([row[key] for row in rows], v)
                    return vectors
                keyed('id').save_word2vec_format('ids.bin', binary=True)
                keyed('id').save_word2vec_format('ids.txt.gz')
                keyed('text').save_word2vec_format('texts.txt')
                keyed('text').save_word2vec_format('texts.bin', binary=True)
                np.save('big-endian.npy', v.astype('>f8'))
                np.savez_compressed('packed.npz', v)
                np.savetxt('bare.txt', v)
                np.save('fortran.npy', np.asfortranarray(v))
                with open('version3.npy', 'wb') as out: np.lib.format.write_array(out, v, version=(3, 0))
                # gensim never answers with A, B or C, so questions whose answer is one of them are left out.
                with open('asked.txt', 'w') as out:
                    out.writelines(q for q in open('data/gensim/train.txt') if q[0] == ':' or q.split()[3] not in q.split()[:3])
                whole = keyed('id').evaluate_word_analogies('data/gensim/test.txt')[1][-1]
                print(len(whole['correct']) + len(whole['incorrect']))
                total = keyed('id').evaluate_word_analogies('asked.txt')[1][-1]
                print(len(total['correct']), len(total['correct']) + len(total['incorrect']), sep='\\t')
                """);
        assertThat(gensim.get(0))
                .isEqualTo(""
                        + Files.readAllLines(folder.resolve("data/questions/test.jsonl"))
                                .size());
        for (String file : List.of(
                "ids.bin",
                "ids.txt.gz",
                "texts.txt",
                "big-endian.npy",
                "packed.npz",
                "bare.txt",
                "version3.npy",
                "fortran.npy")) {
            if (file.matches("(ids|texts).*")) {
                Run.ok("vectors", "add", "v", folder.resolve(file), "-i", index);
            } else {
                Run.ok("vectors", "add", "v", folder.resolve(file), "--keys", folder.resolve("keys.txt"), "-i", index);
            }
            assertThat(evaluate(index, folder.resolve("asked.txt")).get(1))
                    .as(file)
                    .startsWith("3cosadd\texcluded\t" + gensim.get(1) + "\t");
        }
        Run.of("vectors", "add", "v", folder.resolve("texts.bin"), "-i", index).isRefusedWith("cannot hold spaces");
    }

    @Test
    void wideVectorsGetTheRanksThatNumPyGives() throws Exception {
        Path index = folder.resolve("index");
        List<String> lines =
                IntStream.range(0, 60).mapToObj(i -> "x" + i % 6 + " y" + i / 6).toList();
        Run.ok("index", Files.write(folder.resolve("corpus.txt"), lines), "-i", index);
        Path questions = Files.write(
                folder.resolve("questions.tsv"),
                Run.ok("export", "analogies", "--format", "tsv", "-i", index)
                        .lines()
                        .subList(0, 40));
        List<String> expected = Python.run(folder, """
                row = {text: i for i, text in enumerate(open('corpus.txt').read().splitlines())}
                for dimension, kind in (1536, 'f2'), (4096, 'f4'), (8192, 'i1'):
                    v = (20 * np.random.default_rng(dimension).standard_normal((60, dimension))).astype(kind)
                    np.save(f'{dimension}.npy', v)
                    v = v.astype('f8') / np.linalg.norm(v.astype('f8'), axis=1, keepdims=True)
                    for line in open('questions.tsv').read().splitlines():
                        a, b, c, d = (row[text] for text in line.split('\\t'))
                        score = v @ (v[b] - v[a] + v[c])
                        print((np.delete(score, [a, b, c]) >= score[d]).sum(), (score >= score[d]).sum(), sep='\\t')
                """);
        List<String> ranks = new ArrayList<>();
        for (int dimension : List.of(1536, 4096, 8192)) {
            Run.ok("vectors", "add", "v", folder.resolve(dimension + ".npy"), "-i", index);
            List<String[]> rows = Run.ok(
                            "solve", "--batch", questions, "--vectors", "v", "--format", "tsv", "-i", index)
                    .lines()
                    .stream()
                    .map(line -> line.split("\t", -1))
                    .toList();
            rows.forEach(row -> ranks.add(row[6] + "\t" + row[7]));
            double mrr = rows.stream()
                            .mapToDouble(row -> 1 / Double.parseDouble(row[6]))
                            .sum()
                    / rows.size();
            assertThat(Double.parseDouble(evaluate(index, questions).get(1).split("\t", -1)[12]))
                    .isCloseTo(mrr, within(1e-6));
        }
        assertThat(ranks).isEqualTo(expected);
    }

    @Test
    void lookupsInRealVectorsGiveTheTenThatNumPyFindsNearest() throws Exception {
        Path corpus = TestData.file("corpora/tatoeba/en-small.tok.txt");
        Path vectors = TestData.file("embeddings/en-small.minilm.npy");
        List<String> all = TestData.lines("embeddings/en-small.questions.tsv");
        Path questions = Files.write(
                folder.resolve("questions.tsv"),
                IntStream.range(0, 200).mapToObj(i -> all.get(67 * i)).toList());
        Path index = folder.resolve("index");
        Run.ok("index", corpus, "--scheme", "space", "-i", index);
        Run.ok("vectors", "add", "v", vectors, "-i", index);
        Files.writeString(
                folder.resolve("replies.jsonl"),
                Run.ok(
                                "solve",
                                "--batch",
                                questions,
                                "--vectors",
                                "v",
                                "--nearest",
                                10,
                                "--format",
                                "jsonl",
                                "-i",
                                index)
                        .out());
        List<String> found = Python.run(folder, """
                import json
                row = {text: i for i, text in enumerate(open(sys.argv[1]).read().splitlines())}
                v = np.load(sys.argv[2]).astype('f8')
                v /= np.linalg.norm(v, axis=1, keepdims=True)
                found = 0
                for reply in map(json.loads, open('replies.jsonl')):
                    a, b, c = (row[reply[term]] for term in 'abc')
                    score = v @ (v[b] - v[a] + v[c])
                    score[list({a, b, c} - {row[answer['d']] for answer in reply['answers']})] = -9
                    found += len(set(np.argsort(-score)[:10]) & {row[n['d']] for n in reply['encoder']['neighbours']})
                print(found)
                """, corpus, vectors);
        assertThat(found).containsExactly("2000");
    }

    private static List<String> evaluate(Path index, Path questions) {
        return Run.ok("evaluate", "v", "--questions", questions, "--methods", "3cosadd", "--format", "tsv", "-i", index)
                .lines();
    }
}
