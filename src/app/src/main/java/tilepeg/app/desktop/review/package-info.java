/** The review screen, which serves every game. Uses the shell and the charts, and knows no game in particular. */
@NullMarked
package tilepeg.app.desktop.review;

import org.jspecify.annotations.NullMarked;
