package tilepeg.app.daily;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import tilepeg.app.session.Game;
import tilepeg.app.session.Purpose;
import tilepeg.app.session.definition.GameDefinition;
import tilepeg.engine.game.BadInputException;
import tilepeg.engine.game.History;
import tilepeg.engine.game.Position;

/**
 * A deal and a result to beat, as a code to pass on. docs/reference.md describes the code.
 *
 * @param game a number that stands for the game's name
 * @param start as the game's codec gives it
 */
public record Challenge(int game, long score, List<Long> start) {
    private static final String DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
    private static final int CHECK_DIGITS = 4;
    private static final int DIGIT_BITS = 5;

    /** A number's length is one digit, and its own digits follow. */
    private static final int LONGEST_NUMBER = 13;

    private static final Pattern CODE = Pattern.compile("(?i)(?<![\\w-])TP((?:-\\w{1,8}){1,80})");

    public static <P extends Position<P, M>, M> Challenge of(GameDefinition<P, M> definition, History<P, M> game) {
        return new Challenge(
                numberOf(definition),
                definition.score(game.position()),
                definition.codec().numbers(game.start()));
    }

    /**
     * Finds a code in a text. Case does not matter, nor do the letters that look like 0 and 1.
     *
     * @throws BadInputException if there is none, or it is mistyped
     */
    public static Challenge read(String text) {
        Matcher found = CODE.matcher(text.replaceAll("\\p{Pd}", "-"));
        if (!found.find()) {
            throw new BadInputException("challenge.none");
        }
        String digits = found.group(1)
                .toUpperCase(Locale.ROOT)
                .replace("-", "")
                .replace('O', '0')
                .replaceAll("[IL]", "1");
        String body = digits.substring(0, Math.max(0, digits.length() - CHECK_DIGITS));
        if (!digits.equals(body + check(body))) {
            throw mistyped();
        }
        List<Long> numbers = numbers(body);
        if (numbers.size() < 3) {
            throw mistyped();
        }
        return new Challenge(
                numbers.get(0).intValue(), numbers.get(1), List.copyOf(numbers.subList(2, numbers.size())));
    }

    public static BadInputException mistyped() {
        return new BadInputException("challenge.mistyped");
    }

    public boolean isOf(GameDefinition<?, ?> definition) {
        return game == numberOf(definition);
    }

    /** @throws BadInputException if the code is for no deal */
    public <P extends Position<P, M>, M> Game<P, M> game(GameDefinition<P, M> definition) {
        return Game.begin(definition.codec().start(start), new Purpose.Challenge(score));
    }

    public String code() {
        String body = Stream.concat(Stream.of((long) game, score), start.stream())
                .map(number -> digits(number, 0))
                .map(digits -> DIGITS.charAt(digits.length()) + digits)
                .collect(Collectors.joining());
        return "TP" + (body + check(body)).replaceAll(".{1,5}", "-$0");
    }

    private static int numberOf(GameDefinition<?, ?> definition) {
        return Math.floorMod(definition.name().hashCode(), DIGITS.length());
    }

    private static List<Long> numbers(String body) {
        List<Long> numbers = new ArrayList<>();
        for (int at = 0; at < body.length(); ) {
            int length = DIGITS.indexOf(body.charAt(at++));
            if (length < 0 || length > LONGEST_NUMBER || at + length > body.length()) {
                throw mistyped();
            }
            long number = 0;
            for (int end = at + length; at < end; at++) {
                number = (number << DIGIT_BITS) | DIGITS.indexOf(body.charAt(at));
            }
            numbers.add(number);
        }
        return numbers;
    }

    private static String check(String body) {
        CRC32 sum = new CRC32();
        sum.update(body.getBytes(StandardCharsets.UTF_8));
        return digits(sum.getValue() % (1L << (DIGIT_BITS * CHECK_DIGITS)), CHECK_DIGITS);
    }

    private static String digits(long number, int least) {
        StringBuilder digits = new StringBuilder();
        for (long rest = number; rest != 0 || digits.length() < least; rest >>>= DIGIT_BITS) {
            digits.append(DIGITS.charAt((int) (rest & (DIGITS.length() - 1))));
        }
        return digits.reverse().toString();
    }
}
