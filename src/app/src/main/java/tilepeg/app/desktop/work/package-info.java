/** How view models reach other threads. It needs no window. */
@NullMarked
package tilepeg.app.desktop.work;

import org.jspecify.annotations.NullMarked;
