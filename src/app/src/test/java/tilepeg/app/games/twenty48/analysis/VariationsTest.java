package tilepeg.app.games.twenty48.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import tilepeg.app.input.Key;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.BoardDraft;
import tilepeg.engine.twenty48.Cell;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Odds;
import tilepeg.engine.twenty48.Spawn;
import tilepeg.engine.twenty48.Variations;

class VariationsTest {
    private final Variations tree = new Variations(Board.parse(". . ./. 2 ./. . ."), Odds.ONE_IN_TEN, 10);

    private void play(Direction move, int row, int column) {
        tree.play(new Variations.Step(move, new Spawn(new Cell(row, column), 2)));
    }

    @Test
    void anotherMoveMakesAVariationThatIsListedUnderTheOneItReplaces() {
        play(Direction.LEFT, 0, 1);
        play(Direction.DOWN, 0, 0);
        tree.goTo(0);
        play(Direction.UP, 2, 2);
        play(Direction.LEFT, 1, 1);

        assertThat(tree.listed())
                .extracting(node -> node.number() + " " + node.depth() + " "
                        + node.step().map(step -> step.move().token()).orElse("start"))
                .containsExactly("10 0 start", "11 0 left", "11 1 up", "12 1 left", "12 0 down");
        assertThat(VariationsText.read(VariationsText.write(tree)))
                .satisfies(kept -> assertThat(kept.listed()).isEqualTo(tree.listed()))
                .extracting(Variations::present)
                .isEqualTo(tree.present());
    }

    @Test
    void aMoveThatWasTriedGetsItsTileAgain() {
        play(Direction.LEFT, 0, 1);
        tree.correctTile(4);
        tree.goTo(0);
        tree.play(tree.dealt(Direction.LEFT));

        assertThat(tree.board()).hasToString(". 4 ./2 . ./. . .");
        assertThat(tree.listed()).hasSize(2);
    }

    @Test
    void tilesAreTypedAsTheyAreWritten() {
        BoardDraft draft = BoardDraft.of(Board.empty(3));
        for (char typed : "2 4 . 128 0 2048 24.".toCharArray()) {
            draft = draft.pressing(Key.typing(typed).name()).orElseThrow();
        }

        assertThat(draft.board()).hasToString("2 4 ./128 . 2048/2 4 .");
    }
}
