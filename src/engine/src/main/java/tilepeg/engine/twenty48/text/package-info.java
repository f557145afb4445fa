/** Boards as people write them. */
@NullMarked
package tilepeg.engine.twenty48.text;

import org.jspecify.annotations.NullMarked;
