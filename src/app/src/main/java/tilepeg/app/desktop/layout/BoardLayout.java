package tilepeg.app.desktop.layout;

import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/**
 * A board and what goes with it. With one column the parts stand in the order of {@link Part}. With two, the board is as
 * tall as the room, and the rest is a panel beside it. The board's shape is its largest width for a height, and its
 * largest height for a width.
 *
 * <p>What the body holds never moves another part. A column keeps the body's {@code -fx-min-height} for it, and a body that needs more
 * lies over the foot of the board.
 */
public final class BoardLayout extends AdaptivePane {
    /** What a child is. FXML says so with {@code BoardLayout.part}. Each but the board may be left out. */
    public enum Part {
        HEADER,
        HEAD,
        BOARD,
        BODY,
        /** What is placed on the board. With two columns it stands under that. */
        PALETTE,
        FOOT,
        /** Lies in the place of all that follows the board, so that the board does not move when a game ends. */
        RESULT
    }

    private static final double PHONE_COLUMN = 400;
    private static final double LEAST_WITH_PALETTE = 460;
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

    /** Gives the board this share of a column's height at most. The body gets what is left, and so must scroll. */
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
        boolean hasPalette = part(Part.PALETTE) != absent;
        double wanted = hasPalette
                ? Math.max(
                        LEAST_WITH_PALETTE,
                        board.maxWidth(room.getHeight() - roomFor(Part.PALETTE, LEAST_WITH_PALETTE)))
                : board.maxWidth(room.getHeight());
        double width = panelShare > 0 ? spare : Math.min(wanted, spare);
        double height = hasPalette
                ? room.getHeight() - roomFor(Part.PALETTE, width)
                : Math.min(room.getHeight(), board.maxHeight(width));
        double panel = Math.min(
                panelShare > 0 ? room.getWidth() : Math.max(WIDEST_PANEL, hasPalette ? width : 0),
                room.getWidth() - width - PANEL_GAP);
        double left = room.getMinX() + (room.getWidth() - width - PANEL_GAP - panel) / 2;
        place(
                board,
                left,
                room.getMinY() + (panelShare > 0 || hasPalette ? 0 : (room.getHeight() - height) / 2),
                width,
                height);
        stack(Part.PALETTE, left, room.getMinY() + height + gap(), width);
        cover(0);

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
        // A board with a palette gains rows, and so has all its room from the start.
        double height = part(Part.PALETTE) == absent ? Math.min(free, board.maxHeight(width)) : free;
        top = stack(Part.HEAD, left, top, width);
        place(board, left, top, width, height);
        top += height + gap();
        double bottom = room.getMaxY() - roomFor(Part.PALETTE, width) - roomFor(Part.FOOT, width);
        double body = Math.max(bottom - top, boardShare > 0 ? 0 : heightOf(part(Part.BODY), width));
        place(part(Part.BODY), left, bottom - body, width, body);
        cover(Math.max(0, body - (bottom - top)));
        stack(Part.FOOT, left, stack(Part.PALETTE, left, bottom + gap(), width), width);
        double result = Math.max(heightOf(part(Part.RESULT), width), room.getMaxY() - top);
        place(part(Part.RESULT), left, room.getMaxY() - result, width, result);
    }

    private void cover(double height) {

        if (part(Part.BOARD) instanceof Coverable board) {
            board.setCovered(part(Part.BODY).isVisible() ? height : 0);
        }
    }

    private double roomForBoard(Rectangle2D room, double top, double width) {
        if (boardShare > 0) {
            return boardShare * room.getHeight();
        }
        double kept = part(Part.BODY) instanceof Region body && body.getMinHeight() > 0
                ? body.getMinHeight() + gap()
                : roomFor(Part.BODY, width);
        return room.getMaxY()
                - top
                - roomFor(Part.HEAD, width)
                - kept
                - roomFor(Part.PALETTE, width)
                - roomFor(Part.FOOT, width);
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
