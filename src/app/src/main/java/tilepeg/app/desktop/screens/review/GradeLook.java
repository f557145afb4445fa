package tilepeg.app.desktop.screens.review;

import tilepeg.coach.review.Grade;

/** How a grade is shown: by a tone and by a mark as in chess, so that colour is not the only sign. */
final class GradeLook {
    private GradeLook() {}

    static String tone(Grade grade) {
        return switch (grade) {
            case BEST -> "good";
            case GOOD -> "info";
            case INACCURACY -> "warning";
            case MISTAKE, BLUNDER -> "bad";
        };
    }

    static String mark(Grade grade) {
        return switch (grade) {
            case BEST -> "!";
            case GOOD -> "";
            case INACCURACY -> "?!";
            case MISTAKE -> "?";
            case BLUNDER -> "??";
        };
    }
}
