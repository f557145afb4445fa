/** The app's few soft sounds, which it synthesises. */
@NullMarked
package tilepeg.app.desktop.sound;

import org.jspecify.annotations.NullMarked;
