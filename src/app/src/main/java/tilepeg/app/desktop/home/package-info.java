/** The home screen: a card for each game. Uses the shell, and knows no game in particular. */
@NullMarked
package tilepeg.app.desktop.home;

import org.jspecify.annotations.NullMarked;
