package tilepeg.app.games.mastermind.words;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import tilepeg.app.text.Language;
import tilepeg.app.text.Words;
import tilepeg.engine.game.BadInputException;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.mastermind.Clue;
import tilepeg.engine.mastermind.Code;
import tilepeg.engine.mastermind.Colours;
import tilepeg.engine.mastermind.Feedback;
import tilepeg.engine.mastermind.Rules;

class PastedWordsTest {
    @AfterEach
    void speakEnglish() {
        Words.use(Language.ENGLISH);
    }

    private static List<Clue> pasted(String language, Rules rules, String text) {
        Words.use(new Language(language));
        return PastedWords.ofPlayer()
                .readIn(rules, text.replace("\\n", "\n"))
                .only()
                .clues();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            de | Rot Rot Gelb Gelb: 1 schwarz, 0 weiß\\nBlau Grün Lila Orange: 2 weiße
            de | Versuch 1: 1122 = 1S0W\\nVersuch 2: blau, gruen, violett, orange = 2 WEISS
            de | 1122=S 3456=WW--
            de | Versuch;Weiß;Schwarz\\n1122;0;1\\n3456;2;0
            de | red red yellow yellow=1b0w blue green purple orange=ww
            es | rojo rojo amarillo amarillo: 1 negra\\nazul verde morado naranja: 2 blancas
            es | 1122=1N0B 3456=2B
            es | 1122=N 3456=BB
            es | 1122=1b0w 3456=0b2w
            zh | 红红黄黄：1黑0白\\n蓝绿紫橙：白白
            zh | 红色红色黄色黄色=黑\\n蓝色、绿色、紫色、橙色=0 黑 2 白
            en | RRYY=B BGPO=WW
            en | rot rot gelb gelb=1,0 azul verde morado naranja=0,2
            """)
    void cluesAreReadInEveryLanguage(String language, String text) {
        assertThat(pasted(language, Rules.CLASSIC, text)).hasToString("[1122=1,0, 3456=0,2]");
    }

    @Test
    void inSpanishALoneBMayBeEitherPeg() {
        assertThatThrownBy(() -> pasted("es", Rules.CLASSIC, "1122=BB"))
                .isInstanceOfSatisfying(
                        BadInputException.class,
                        cause -> assertThat(cause.reason())
                                .isEqualTo(Phrase.of("clues.two-readings", "1122=2,0", "1122=0,2")));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "905 Two digits are right but wrongly placed\n317 Nothing is right\n246 One digit is right and well placed",
                "905 Zwei Ziffern stimmen, stehen aber an einer falschen Stelle\n317 Nichts ist richtig\n246 Eine Ziffer ist richtig und richtig platziert",
                "905: zwei Zahlen korrekt, aber nicht am richtigen Platz\n317: keine Zahl stimmt\n246: eine Zahl korrekt und an der richtigen Position",
                "905 Dos cifras son correctas pero están mal colocadas\n317 Nada es correcto\n246 Una cifra es correcta y está bien colocada",
                "905 dos números correctos en el lugar equivocado\n317 ningún número es correcto\n246 un número correcto y en su lugar",
                "905 dos correctos pero en otra posición\n317 nada\n246 uno correcto y en su sitio",
                "905 兩個數字對，但在別的位置\n317 沒有數字對\n246 1個數字對，位置也對",
                "905 两个数字正确，但位置都不对\n317 没有一个数字正确\n246 一个数字正确，而且位置正确",
                "905：2个号码正确但位置错误；317：全都不对；246：1个号码正确且位置也对"
            })
    void aRiddleIsReadInEachLanguage(String riddle) {
        assertThat(PastedWords.reader().readLike(Rules.CLASSIC, riddle).only()).hasToString("905=0,2 317=0,0 246=1,0");
    }

    @ParameterizedTest
    @MethodSource("tilepeg.app.text.Language#all")
    void whatTheAppSaysOfAClueIsReadBack(Language language) {
        Words.use(language);
        Rules rules = new Rules(4, Rules.MOST_COLOURS, 10, true);
        Feedback feedback = new Feedback(1, 2);
        for (int colour = 1; colour <= rules.colours(); colour++) {
            String text = (Words.of(Colours.name(colour)) + " ").repeat(4) + "= "
                    + Words.of(MastermindPhrases.feedback(feedback));
            assertThat(pasted(language.code(), rules, text))
                    .containsExactly(new Clue(new Code(Collections.nCopies(4, colour)), feedback));
        }
    }

    @Test
    void aReadingThatOnlyARepeatedColourWouldFitIsNoneWithoutRepeats() {
        assertThat(pasted("en", new Rules(4, 6, 10, false), "1546 0P3Q\n6534 0P2Q"))
                .extracting(clue -> clue.feedback().white())
                .containsExactly(3, 2);
    }
}
