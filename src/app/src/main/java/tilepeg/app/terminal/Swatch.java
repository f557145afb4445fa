package tilepeg.app.terminal;

import org.jline.utils.AttributedStyle;

/** Colours for tiles and pegs, as numbers in the 256-colour palette. JLine rounds them for a poorer terminal. */
public final class Swatch {
    private static final int BLACK = 16;
    private static final int WHITE = 231;

    private Swatch() {}

    /** Text that can be read on a light or a dark background. */
    public static AttributedStyle on(int background, boolean dark) {
        return AttributedStyle.DEFAULT.background(background).foreground(dark ? WHITE : BLACK);
    }
}
