/** The commands of Mastermind. */
@NullMarked
package tilepeg.app.cli.games.mastermind;

import org.jspecify.annotations.NullMarked;
