package tilepeg.coach.twenty48.search;

import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Direction;

/** A move as a player saw it: the board, the direction, and the board after the new tile. */
public record SeenMove(Board before, Direction move, Board after) {}
