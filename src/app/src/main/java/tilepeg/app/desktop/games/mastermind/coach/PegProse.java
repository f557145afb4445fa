package tilepeg.app.desktop.games.mastermind.coach;

import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.desktop.controls.Prose;
import tilepeg.app.desktop.games.mastermind.board.PegStrip;

/** Makes text in which the marked codes and colours are drawn as pegs. */
public final class PegProse {
    private PegProse() {}

    public static Prose of(String marked, String styleClass) {
        Prose prose = Nodes.styled(new Prose(), styleClass);
        prose.setPainter(PegStrip::new);
        prose.setText(marked);
        return prose;
    }
}
