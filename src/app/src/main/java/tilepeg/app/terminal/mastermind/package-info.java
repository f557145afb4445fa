/** Mastermind as text. Uses no other game. */
@NullMarked
package tilepeg.app.terminal.mastermind;

import org.jspecify.annotations.NullMarked;
