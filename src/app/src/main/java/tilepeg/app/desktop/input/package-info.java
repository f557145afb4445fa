/** Key events, the focus, and actions with their effects. */
@NullMarked
package tilepeg.app.desktop.input;

import org.jspecify.annotations.NullMarked;
