package tilepeg.engine.mastermind;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tilepeg.engine.game.BadInputException;

/** Reads clues as people write them. docs/reference.md has the forms. */
public final class ClueReader {
    private static final int LONGEST_TEXT = 64 * 1024;
    private static final String ARROW = "(?:=>?|-+>|:|\\u2192|(?<=\\h)-(?=\\h\\d))";
    private static final Pattern ANY_ARROW = Pattern.compile(ARROW);
    private static final Pattern WITH_ARROW =
            Pattern.compile("\\G([^=:>\\u2192]{1,80}?)\\h*" + ARROW + "\\h*" + FeedbackReader.FORM + "[\\h,;/|]*");
    private static final Pattern WITHOUT =
            Pattern.compile("\\G([\\p{L}\\d]{2,6})[\\h,;|]+" + FeedbackReader.FORM + "[\\h,;/|]*");
    private static final Pattern HEADING =
            Pattern.compile("```.*|[-+|:,;\\h]*|\\D*guess\\D*(?:black|bull|feedback)\\D*");
    private static final Pattern WHITE_FIRST =
            Pattern.compile("(?im)^[^\\d\\n]*guess[^\\d\\n]*(?:white|cow)[^\\d\\n]*(?:black|bull)[^\\d\\n]*$");
    private static final Pattern NUMBERING = Pattern.compile(
            "^(?:(?:guess|row|turn)\\h*#?\\d{1,2}[.):]?|#?\\d{1,2}[.)]|\\d{1,2}(?=\\h\\h\\d+\\h\\h\\d black))\\h+");
    private static final Pattern CELL_BREAK = Pattern.compile("[\\h,;|]+");
    private static final Pattern CONSOLE_LINE = Pattern.compile("^guess=(\\d+) black=(\\d) white=(\\d).*");

    /** A guess and its feedback, as they are written. */
    private record Row(String guess, String feedback) {}

    private ClueReader() {}

    /** Reads English alone, as the commands do in every locale. */
    public static List<Clue> read(Rules rules, String text) {
        return read(rules, text, ClueWords.NONE);
    }

    /** @throws BadInputException if the text is not clues of this setup, or could mean two things */
    public static List<Clue> read(Rules rules, String text, ClueWords own) {
        String plain = plain(text, own);
        List<Row> rows = rows(plain, rules, own);
        FeedbackReader feedback = new FeedbackReader(
                rows.stream().map(Row::feedback).toList(),
                WHITE_FIRST.matcher(plain).find());
        try {
            return rows.stream()
                    .map(row -> new Clue(code(rules, row.guess, own), feedback.read(row.feedback)))
                    .toList();
        } catch (BadInputException cause) {
            throw setupFor(rules, text, own)
                    .map(needed ->
                            new BadInputException("clues.other-setup", cause.reason(), needed.pegs(), needed.colours()))
                    .orElse(cause);
        }
    }

    /** Another setup that the guesses call for, if they are all digits. With a digit past its colours, all ten are meant. */
    public static Optional<Rules> setupFor(Rules rules, String text, ClueWords own) {
        List<String> guesses = rows(plain(text, own), rules, own).stream()
                .map(row -> row.guess.replaceAll("[\\h,]", ""))
                .toList();
        int pegs = guesses.isEmpty() ? 0 : guesses.get(0).length();
        if (pegs < Rules.FEWEST_PEGS
                || pegs > Rules.MOST_PEGS
                || !guesses.stream().allMatch(guess -> guess.matches("\\d{" + pegs + "}"))) {
            return Optional.empty();
        }
        boolean fits = guesses.stream()
                .flatMapToInt(String::chars)
                .allMatch(digit -> Code.colourOf(digit).orElseThrow() <= rules.colours());
        int colours = fits && (rules.repeats() || pegs <= rules.colours()) ? rules.colours() : Rules.MOST_COLOURS;
        return Optional.of(new Rules(pegs, colours, rules.guesses(), rules.repeats()))
                .filter(needed -> !needed.equals(rules));
    }

    private static String plain(String text, ClueWords own) {
        if (text.length() > LONGEST_TEXT) {
            throw new BadInputException("input.long-line", LONGEST_TEXT / 1024);
        }
        return own.translate(Normalizer.normalize(text, Normalizer.Form.NFKC)
                .toLowerCase(Locale.ROOT)
                .replace('\u3001', ',')
                .replace('\u2013', '-')
                .replaceAll("[\\p{Cf}\\uFE0F\"']", ""));
    }

    private static List<Row> rows(String plain, Rules rules, ClueWords own) {
        List<Row> rows = new ArrayList<>();
        plain.lines()
                .map(line -> line.replaceAll("^[\\h|]+", "").strip())
                .filter(line -> !HEADING.matcher(line).matches())
                .map(line -> CONSOLE_LINE
                        .matcher(NUMBERING.matcher(line).replaceFirst(""))
                        .replaceFirst("$1=$2,$3"))
                .forEach(line -> addRows(own.countInitials(joined(line, rules)), rows));
        return rows;
    }

    /** A spreadsheet may have a column for each peg, and two for the feedback. */
    private static String joined(String line, Rules rules) {
        List<String> cells = CELL_BREAK.splitAsStream(line).toList();
        int pegs = rules.pegs();
        return cells.size() == pegs + 2
                        && cells.stream().allMatch(cell -> cell.matches("\\d|\\p{L}+"))
                        && line.matches(".*\\d\\W+\\d\\W*")
                ? String.join(" ", cells.subList(0, pegs)) + "=" + cells.get(pegs) + "," + cells.get(pegs + 1)
                : line;
    }

    private static void addRows(String line, List<Row> rows) {
        Matcher clue = (ANY_ARROW.matcher(line).find() ? WITH_ARROW : WITHOUT).matcher(line);
        int read = 0;
        while (clue.find()) {
            rows.add(new Row(clue.group(1), clue.group(2)));
            read = clue.end();
        }
        if (read < line.length()) {
            throw new BadInputException("clues.form", BadInputException.excerpt(line.substring(read)));
        }
    }

    /** Digits, the colours' names, or a first letter for each peg. */
    private static Code code(Rules rules, String guess, ClueWords own) {
        if (!guess.matches("[\\p{L}\\h,/-]*\\p{L}[\\p{L}\\h,/-]*")) {
            return rules.parse(guess.replaceAll("[\\[\\]()]", ""));
        }
        List<String> words = Pattern.compile("\\P{L}+")
                .splitAsStream(guess)
                .filter(word -> !word.isEmpty())
                .toList();
        Stream<String> names = words.size() > 1 ? words.stream() : own.split(words.get(0));
        return rules.check(new Code(names.map(name -> colour(rules, name, own)).toList()));
    }

    private static int colour(Rules rules, String name, ClueWords own) {
        List<Integer> meant = Colours.meantBy(name, rules, own);
        String quoted = BadInputException.excerpt(name.length() == 1 ? name.toUpperCase(Locale.ROOT) : name);
        if (meant.size() > 1) {
            throw new BadInputException(
                    "clues.two-colours",
                    quoted,
                    Colours.name(meant.get(0)),
                    Colours.name(meant.get(1)),
                    Colours.legend(rules));
        }
        return meant.stream()
                .findAny()
                .orElseThrow(() -> new BadInputException("clues.no-colour", quoted, Colours.legend(rules)));
    }
}
