package tilepeg.engine.mastermind;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tilepeg.engine.game.BadInputException;

class ClueReaderTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "1122=1,0 3456=0,2",
                "1122 = 1, 0\r\n3456 = 0, 2\r\n",
                "1122=1,0,3456=0,2",
                "1,1,2,2=1,0; 3 4 5 6=0,2",
                "1122=1b0w, 3456=0b 2w",
                "1122=1B 3456=2W",
                "1122=B 3456=WW--",
                "1122=1A0B 3456=2B",
                "1122: 1 bull, 0 cows\n3456: 0B2C",
                "1122 -> (1, 0) 3456 → ○○",
                "RRYY=1,0 bgpo=0,2",
                "red red yellow yellow = 1/0\nBlue, Green, Purple, Orange = 0/2",
                "Guess,Black,White\n1122,1,0\n3456,0,2",
                "1\t1\t2\t2\t1\t0\n3\t4\t5\t6\t0\t2",
                "1122 1 0 3456 0 2",
                "1122 – 1 black\n3456 – 2 white",
                "1122;1;0\n;;\n3456;0;2\n,,",
                "Guess,White,Black\n1122,0,1\n3456,2,0",
                "| Guess | Cows | Bulls |\n|--|--|--|\n| 1122 | 0 | 1 |\n| 3456 | 2 | 0 |",
                "red, red, yellow, yellow - 0 white, 1 black\n3456 - 2 white",
                "1. 1122 B\n2. 3456 WW",
                "Guess 1: 1122 = 1,0\nGuess 2: 3456 = 0,2",
                "| guess | black | white |\n|---|---|---|\n| 1122 | 1 | 0 |\n| 3456 | 0 | 2 |",
                " 1  1122  1 black, 0 white\n 2  3456  0 black, 2 white",
                "guess=1122 black=1 white=0 turn=1/10\nguess=3456 black=0 white=2 turn=2/10"
            })
    void cluesAreTheSameHoweverTheyAreWritten(String text) {
        assertThat(ClueReader.read(Rules.CLASSIC, text)).hasToString("[1122=1,0, 3456=0,2]");
    }

    @Test
    void bullsAndCowsHaveTheirOwnLetters() {
        assertThat(ClueReader.read(new Rules(4, 10, 10, false), "7810=1A3B")).hasToString("[7810=1,3]");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "6 | 1122=2B | clues.black-or-white",
                "6 | RRKK=1,0 | clues.no-colour",
                "9 | RRBB=1,0 | clues.two-colours",
                "6 | 682=1,0 | clues.other-setup",
                "6 | 1122=1w1w | clues.form",
                "6 | 1122=10 | clues.form",
                "6 | 1122=1,0 3344 | clues.form"
            })
    void whatIsUnclearIsRefused(int colours, String text, String refusal) {
        assertThatThrownBy(() -> ClueReader.read(new Rules(4, colours, 10, true), text))
                .isInstanceOfSatisfying(
                        BadInputException.class,
                        cause -> assertThat(cause.reason().key()).isEqualTo(refusal));
    }
}
