package tilepeg.engine.game;

/** Input that breaks a rule. The message names the cause in words that a player can act on. */
public final class BadInputException extends RuntimeException {
    private static final long serialVersionUID = 1L;
    private static final int LONGEST_QUOTE = 24;

    public BadInputException(String cause) {
        super(cause);
    }

    /** The start of some input, short enough to stand in a message. */
    public static String excerpt(String input) {
        return input.codePointCount(0, input.length()) <= LONGEST_QUOTE
                ? input
                : input.substring(0, input.offsetByCodePoints(0, LONGEST_QUOTE)) + "...";
    }
}
