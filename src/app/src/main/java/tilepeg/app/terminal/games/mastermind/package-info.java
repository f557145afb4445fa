/** Mastermind as text. */
@NullMarked
package tilepeg.app.terminal.games.mastermind;

import org.jspecify.annotations.NullMarked;
