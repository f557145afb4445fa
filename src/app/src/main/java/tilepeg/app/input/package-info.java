/** Keys, and the actions that they stand for. */
@NullMarked
package tilepeg.app.input;

import org.jspecify.annotations.NullMarked;
