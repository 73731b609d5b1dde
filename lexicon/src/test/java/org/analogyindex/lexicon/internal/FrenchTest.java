package org.analogyindex.lexicon.internal;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FrenchTest {
    private final LanguageChecks language = new LanguageChecks("fr");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Il ferme la porte. | porte | porte | NOUN Gender=Fem
            Il la porte. | porte | porter | VERB Person=3
            Nous nous lavons. | lavons | laver | Person=1 Number=Plur
            Je suis ici. | suis | être | AUX
            """)
    void theSentenceDecidesTheReading(String sentence, String word, String lemma, String facts) {
        language.assertReading(sentence, word, lemma, facts);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            negative | J'aime le thé. | Je n'aime pas le thé.
            negative | Il a acheté une voiture. | Il n'a pas acheté de voiture.
            negative | C'est un chat. | Ce n'est pas un chat.
            negative | Elle boit du lait. | Elle ne boit pas de lait.
            negative | Elle parle du film. | Elle ne parle pas du film.
            negative | Aide-moi. | Ne m'aide pas.
            negative | Il est déjà là. |
            affirmative | Je n'ai pas d'argent. | J'ai de l'argent.
            affirmative | Ne le fais pas. | Fais-le.
            affirmative | Je n'ai pas encore fini. |
            past | Elle ne mange pas. | Elle n'a pas mangé.
            past | Elles arrivent. | Elles sont arrivées.
            past | Elle se lave. | Elle s'est lavée.
            past | Elle se lave les mains. | Elle s'est lavé les mains.
            past | Je la vois. | Je l'ai vue.
            imperfect | Mange-t-il ? | Mangeait-il ?
            future | Est-il là ? | Sera-t-il là ?
            present | Je n'ai pas compris. | Je ne comprends pas.
            plural subject | Cet homme est beau. | Ces hommes sont beaux.
            plural subject | Je me lève. | Nous nous levons.
            plural subject | Il pleut. |
            singular object | Je vois mes amies. | Je vois mon amie.
            singular object | Je vois les héros. | Je vois le héros.
            second person | A-t-il faim ? | As-tu faim ?
            question | J'ai raison. | Ai-je raison ?
            question | La fille chante. | La fille chante-t-elle ?
            question with est-ce que | Il dort. | Est-ce qu'il dort ?
            statement | Est-ce vrai ? | C'est vrai.
            """)
    void changesGrammar(String change, String sentence, String results) {
        language.assertChange(change, sentence, results);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Nous mange ici. | Nous mangeons ici.
            Elle est heureux. | Elle est heureuse.
            Je vais à le marché. | Je vais au marché.
            C'est un beau homme. | C'est un bel homme.
            Parle-il français ? | Parle-t-il français ?
            """)
    void findsAndMendsFaults(String wrong, String right) {
        language.assertMended(wrong, right);
    }
}
