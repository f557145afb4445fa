/** Mastermind for every front end: its definition, keys, codec, console lines and wording. */
@NullMarked
package tilepeg.app.games.mastermind;

import org.jspecify.annotations.NullMarked;
