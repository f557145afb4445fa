/** What every game shares: positions, a history with a cursor, and seeded random numbers. Uses java.base alone. */
package tilepeg.engine.game;
