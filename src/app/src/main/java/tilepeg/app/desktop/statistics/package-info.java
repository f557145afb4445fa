/** The statistics screen. It chooses the games, and each game draws its own charts. Uses the shell. */
@NullMarked
package tilepeg.app.desktop.statistics;

import org.jspecify.annotations.NullMarked;
