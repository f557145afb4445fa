package tilepeg.engine.twenty48;

/** A place on the board, counted from zero at the top left. */
public record Cell(int row, int column) {}
