package org.analogyindex.lexicon.internal;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpanishTest {
    private final LanguageChecks language = new LanguageChecks("es");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Como una manzana. | como | comer | VERB Person=1
            Fue a la escuela. | fue | ir | Tense=Past
            Fue un buen día. | fue | ser | Tense=Past
            La comida es buena. | comida | comida | NOUN
            """)
    void theSentenceDecidesTheReading(String sentence, String word, String lemma, String facts) {
        language.assertReading(sentence, word, lemma, facts);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            negative | Me gusta el café. | No me gusta el café.
            negative | Ven aquí. | No vengas aquí.
            affirmative | Tom no tiene dinero. | Tom tiene dinero.
            affirmative | No veo nada. |
            past | Vamos al cine. | Fuimos al cine.
            perfect | Escribo una carta. | He escrito una carta.
            future | Hay un problema. | Habrá un problema.
            present | He leído el libro. | Leo el libro.
            plural subject | Quiero lavarme. | Queremos lavarnos.
            plural subject | Mi hermana es alta. | Mis hermanas son altas.
            plural subject | Llueve. |
            singular subject | Las águilas vuelan. | El águila vuela.
            first person | Ella se levanta. | Yo me levanto.
            question | Tienes un perro. | ¿Tienes un perro?
            statement | ¿Está Tom en casa? | Tom está en casa.
            """)
    void changesGrammar(String change, String sentence, String results) {
        language.assertChange(change, sentence, results);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Nosotros vive aquí. | Nosotros vivimos aquí.
            La casa es blanco. | La casa es blanca.
            Voy a el parque. | Voy al parque.
            Es un bueno libro. | Es un buen libro.
            """)
    void findsAndMendsFaults(String wrong, String right) {
        language.assertMended(wrong, right);
    }
}
