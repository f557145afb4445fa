package tilepeg.engine.mastermind;

/** A black peg for each right colour in the right place, and a white one for each further right colour. */
public record Feedback(int black, int white) {
    public static final Feedback NONE = new Feedback(0, 0);

    public static Feedback of(Code secret, Code guess) {
        int black = 0;
        int[] inSecret = new int[Rules.MOST_COLOURS + 1];
        int[] inGuess = new int[Rules.MOST_COLOURS + 1];
        for (int hole = 0; hole < secret.pegs(); hole++) {
            black += secret.colour(hole) == guess.colour(hole) ? 1 : 0;
            inSecret[secret.colour(hole)]++;
            inGuess[guess.colour(hole)]++;
        }
        int shared = 0;
        for (int colour = 1; colour <= Rules.MOST_COLOURS; colour++) {
            shared += Math.min(inSecret[colour], inGuess[colour]);
        }
        return new Feedback(black, shared - black);
    }

    /** If there are more pegs than holes, the white ones give way. */
    public static Feedback fitted(int black, int white, int holes) {
        return new Feedback(black, Math.min(white, holes - black));
    }

    /** White pegs stand after black ones, and so go first. */
    public Feedback withoutLast() {
        return white > 0 ? new Feedback(black, white - 1) : new Feedback(Math.max(0, black - 1), 0);
    }
}
