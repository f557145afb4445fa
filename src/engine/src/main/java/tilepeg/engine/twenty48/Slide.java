package tilepeg.engine.twenty48;

/** Where one tile went. With {@code merges}, it joined the tile that got there before it. */
public record Slide(Cell from, Cell to, boolean merges) {}
