/** The ways to practise. */
@NullMarked
package tilepeg.app.desktop.screens.train;

import org.jspecify.annotations.NullMarked;
