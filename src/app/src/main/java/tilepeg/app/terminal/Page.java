package tilepeg.app.terminal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStyle;
import tilepeg.app.input.MoveKeys;
import tilepeg.app.session.Question;
import tilepeg.app.text.Words;

/** A game's picture and the lines below it, fitted into a terminal of a given size. */
record Page(List<AttributedString> lines, boolean showsBoard) {
    private static final int LEAST_COLUMNS = 40;

    /** Kept for the lines below the board whatever they say, so that the board does not change size between keys. */
    private static final int FOOT_ROWS = 6;

    static Page compose(
            TextGame game, MoveKeys keys, List<String> console, Optional<String> notice, int columns, int rows) {
        List<List<AttributedString>> pictures = game.pictures();
        for (List<AttributedString> picture : pictures) {
            if (columnsFor(picture) <= columns && picture.size() + FOOT_ROWS <= rows) {
                List<AttributedString> page = new ArrayList<>(picture);
                page.add(AttributedString.EMPTY);
                page.addAll(foot(game, keys, console, notice, columns));
                return new Page(page.subList(0, Math.min(rows, page.size())), true);
            }
        }
        List<AttributedString> tightest = pictures.get(pictures.size() - 1);
        List<AttributedString> plea = new ArrayList<>();
        game.session()
                .question()
                .ifPresent(question -> plea.addAll(wrap(asking(game, question), AttributedStyle.BOLD, columns)));
        plea.addAll(wrap(
                Words.of("terminal.too-small", columnsFor(tightest), tightest.size() + FOOT_ROWS, columns, rows),
                AttributedStyle.DEFAULT,
                columns));
        return new Page(plea.subList(0, Math.min(rows, plea.size())), false);
    }

    private static List<AttributedString> foot(
            TextGame game, MoveKeys keys, List<String> console, Optional<String> notice, int columns) {
        String remark = game.session()
                .question()
                .map(question -> asking(game, question))
                .orElse(game.remark());
        List<AttributedString> foot = new ArrayList<>(wrap(remark, AttributedStyle.BOLD, columns));
        console.forEach(line -> foot.addAll(wrap(line, AttributedStyle.DEFAULT, columns)));
        notice.ifPresent(
                text -> foot.addAll(wrap(text, AttributedStyle.BOLD.foreground(AttributedStyle.RED), columns)));
        foot.addAll(wrap(game.keys(keys), AttributedStyle.DEFAULT.faint(), columns));
        return foot;
    }

    private static String asking(TextGame game, Question question) {
        return Words.of("terminal.question", question.text(), game.session().consequenceOf(question));
    }

    private static int columnsFor(List<AttributedString> picture) {
        return Math.max(
                LEAST_COLUMNS,
                1
                        + picture.stream()
                                .mapToInt(AttributedString::columnLength)
                                .max()
                                .orElse(0));
    }

    /** Breaks at spaces, and leaves the last column free: terminals differ on what writing there does. */
    private static List<AttributedString> wrap(String text, AttributedStyle style, int columns) {
        int width = Math.max(1, columns - 1);
        List<AttributedString> lines = new ArrayList<>();
        String rest = text;
        while (new AttributedString(rest).columnLength() > width) {
            // A Chinese character takes two columns.
            int fitting = Math.max(
                    1, new AttributedString(rest).columnSubSequence(0, width).length());
            int space = rest.lastIndexOf(' ', fitting);
            int end = space > 0 ? space : fitting;
            lines.add(new AttributedString(rest.substring(0, end), style));
            rest = rest.substring(end).stripLeading();
        }
        lines.add(new AttributedString(rest, style));
        return lines;
    }
}
