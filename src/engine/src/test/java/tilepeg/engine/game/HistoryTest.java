package tilepeg.engine.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class HistoryTest {
    private int movesMade;

    /** A game whose position is the text of its moves. */
    private final class Word implements Position<Word, Character> {
        private final String letters;

        Word(String letters) {
            this.letters = letters;
        }

        @Override
        public Word after(Character move) {
            movesMade++;
            return new Word(letters + move);
        }

        @Override
        public int moves() {
            return letters.length();
        }

        @Override
        public boolean isOver() {
            return false;
        }

        @Override
        public boolean isWon() {
            return false;
        }
    }

    private History<Word, Character> played(String letters) {
        History<Word, Character> history = History.from(new Word(""));
        for (char letter : letters.toCharArray()) {
            history = history.play(letter);
        }
        return history;
    }

    @Test
    void theCursorGoesAnywhereInAnyOrder() {
        String letters = "abcdefg".repeat(20);
        History<Word, Character> history = played(letters);
        Random random = new Random(1);
        for (int jump = 0; jump < 500; jump++) {
            int cursor = random.nextInt(letters.length() + 1);
            int from = random.nextInt(letters.length() + 1);
            history = history.at(cursor);

            assertThat(history.position().letters).isEqualTo(letters.substring(0, cursor));
            assertThat(history.movesFrom(from).stream().map(String::valueOf).collect(Collectors.joining()))
                    .isEqualTo(letters.substring(from));
        }
    }

    @Test
    void aMoveDropsTheUndoneOnes() {
        History<Word, Character> undone = played("abc").at(1);
        assertThat(undone.lastMove()).contains('a');
        assertThat(undone.nextMove()).contains('b');

        assertThat(undone.play('x').movesFrom(0)).containsExactly('a', 'x');
        assertThat(undone.play('x').nextMove()).isEmpty();
    }

    @Test
    void anUndoLateInALongGameReplaysOnlyAFewMoves() {
        History<Word, Character> history = played("a".repeat(20_000));
        movesMade = 0;

        history.at(19_999);

        assertThat(movesMade).isLessThan(32);
    }
}
