/** The ways to practise. */
@NullMarked
package tilepeg.app.desktop.screens.learn;

import org.jspecify.annotations.NullMarked;
