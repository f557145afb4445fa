/** 2048 for every front end: its definition, keys, codec, console lines and wording. */
@NullMarked
package tilepeg.app.games.twenty48;

import org.jspecify.annotations.NullMarked;
