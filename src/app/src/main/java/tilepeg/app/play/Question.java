package tilepeg.app.play;

import java.util.Locale;

/** The two things that are asked before they are done. */
public enum Question {
    QUIT("Quit", "Quit Tilepeg?", "Your games are saved as you play."),
    RESTART("Restart", "Start a new game?", "An unfinished game is given up.");

    private final String verb;
    private final String text;
    private final String consequence;

    Question(String verb, String text, String consequence) {
        this.verb = verb;
        this.text = text;
        this.consequence = consequence;
    }

    /** What a yes does, as a button's label. */
    public String verb() {
        return verb;
    }

    public String text() {
        return text;
    }

    public String consequence() {
        return consequence;
    }

    /** As console lines spell it. */
    public String word() {
        return verb.toLowerCase(Locale.ROOT);
    }
}
