/** What every game shares: positions, a history with a cursor, and seeded random numbers. Uses java.base alone. */
@NullMarked
package tilepeg.engine.game;

import org.jspecify.annotations.NullMarked;
