/** 2048 as text. Uses no other game. */
@NullMarked
package tilepeg.app.terminal.twenty48;

import org.jspecify.annotations.NullMarked;
