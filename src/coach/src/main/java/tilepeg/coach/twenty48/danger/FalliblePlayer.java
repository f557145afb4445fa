package tilepeg.coach.twenty48.danger;

import tilepeg.engine.game.SplitMix64;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Odds;

/** The player by whom danger is measured: good, but as many moves as its {@link Level} says are drawn from the legal ones. One thread's own. */
public interface FalliblePlayer {
    /** How many moves a playout lasts. */
    int HORIZON = 50;

    Odds odds();

    /** Plays on from a board so many times, and counts the games that end within the horizon. */
    int losses(Board board, int playouts, SplitMix64 random);

    /** How many playouts a player can wait for, where a figure is to be shown. */
    int closePlayouts();
}
