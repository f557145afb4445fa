/** The daily game, its days in a row, and challenge codes. */
@NullMarked
package tilepeg.app.daily;

import org.jspecify.annotations.NullMarked;
