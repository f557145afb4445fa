package tilepeg.engine.twenty48;

/** A board after its tiles have slid and before the new tile, with the points of its merges. */
public record Shift(Board board, long points) {}
