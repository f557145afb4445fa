package tilepeg.app.desktop.layout;

import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/**
 * A board and what goes with it. With one column the parts stand in the order of {@link Part}. With two, the board is as
 * tall as the room, and the rest is a panel beside it. The board's shape is its largest width for a height, and its
 * largest height for a width.
 */
public final class BoardLayout extends AdaptivePane {
    /** What a child is. FXML says so with {@code BoardLayout.part}. Each but the board may be left out. */
    public enum Part {
        HEADER,
        HEAD,
        BOARD,
        BODY,
        FOOT,
        /** Lies in the place of the body and the foot, so that the board does not move when a game ends. */
        RESULT
    }

    private static final double PHONE_COLUMN = 400;
    private static final double LEAST_PANEL = 340;
    private static final double WIDEST_PANEL = 400;
    private static final double PANEL_GAP = 34;
    private static final double TALLEST_RESULT = 540;

    private final Region absent = new Region();
    private double panelShare;
    private double boardShare;

    public BoardLayout() {
        getStyleClass().add("board-layout");
        setMinSize(0, 0);
        setPrefHeight(0);
        absent.setManaged(false);
    }

    public double getPanelShare() {
        return panelShare;
    }

    /** Has the two columns fill the width, with this share for the panel. By default the board's shape decides. */
    public void setPanelShare(double share) {
        panelShare = share;
    }

    public double getBoardShare() {
        return boardShare;
    }

    /** Gives the board this share of a column's height at least. The body gets what is left, and so must scroll. */
    public void setBoardShare(double share) {
        boardShare = share;
    }

    public static void setPart(Node child, Part part) {
        child.getProperties().put(Part.class, part);
    }

    public static @Nullable Part getPart(Node child) {
        return (Part) child.getProperties().get(Part.class);
    }

    @Override
    protected void layoutChildren() {
        if (columns() > 1) {
            layOutBeside(room());
        } else {
            layOutColumn(room());
        }
    }

    private void layOutBeside(Rectangle2D room) {
        Node board = part(Part.BOARD);
        double spare = room.getWidth() - Math.max(LEAST_PANEL, panelShare * room.getWidth()) - PANEL_GAP;
        double width = panelShare > 0 ? spare : Math.min(board.maxWidth(room.getHeight()), spare);
        double height = Math.min(room.getHeight(), board.maxHeight(width));
        double panel = Math.min(panelShare > 0 ? room.getWidth() : WIDEST_PANEL, room.getWidth() - width - PANEL_GAP);
        double left = room.getMinX() + (room.getWidth() - width - PANEL_GAP - panel) / 2;
        place(board, left, room.getMinY() + (panelShare > 0 ? 0 : (room.getHeight() - height) / 2), width, height);

        left += width + PANEL_GAP;
        double top = stack(Part.HEAD, left, stack(Part.HEADER, left, room.getMinY(), panel), panel);
        double bottom = room.getMaxY() - roomFor(Part.FOOT, panel);
        place(part(Part.BODY), left, top, panel, bottom - top);
        stack(Part.FOOT, left, bottom + gap(), panel);
        place(part(Part.RESULT), left, top, panel, Math.min(TALLEST_RESULT, room.getMaxY() - top));
    }

    private void layOutColumn(Rectangle2D room) {
        Node board = part(Part.BOARD);
        double top = stack(Part.HEADER, room.getMinX(), room.getMinY(), room.getWidth());
        double width = Math.min(
                room.getWidth(), Math.max(PHONE_COLUMN, board.maxWidth(roomForBoard(room, top, room.getWidth()))));
        double left = room.getMinX() + (room.getWidth() - width) / 2;
        double free = roomForBoard(room, top, width);
        double height = Math.min(free, board.maxHeight(width));

        top = stack(Part.HEAD, left, top + (boardShare > 0 ? 0 : (free - height) * 0.4), width);
        place(board, left, top, width, height);
        top += height + gap();
        place(
                part(Part.BODY),
                left,
                top,
                width,
                Math.min(heightOf(part(Part.BODY), width), room.getMaxY() - roomFor(Part.FOOT, width) - top));
        stack(Part.FOOT, left, room.getMaxY() - heightOf(part(Part.FOOT), width), width);
        double result = Math.max(
                heightOf(part(Part.RESULT), width), roomFor(Part.BODY, width) + heightOf(part(Part.FOOT), width));
        place(part(Part.RESULT), left, Math.min(top, room.getMaxY() - result), width, result);
    }

    private double roomForBoard(Rectangle2D room, double top, double width) {
        return Math.max(
                boardShare * room.getHeight(),
                room.getMaxY()
                        - top
                        - roomFor(Part.HEAD, width)
                        - roomFor(Part.BODY, width)
                        - roomFor(Part.FOOT, width));
    }

    /** Places a part, and returns where the next may begin. */
    private double stack(Part part, double left, double top, double width) {
        place(part(part), left, top, width, heightOf(part(part), width));
        return top + roomFor(part, width);
    }

    private double roomFor(Part part, double width) {
        double height = heightOf(part(part), width);
        return height == 0 ? 0 : height + gap();
    }

    private Node part(Part part) {
        return getChildren().stream()
                .filter(child -> getPart(child) == part)
                .findFirst()
                .orElse(absent);
    }
}
