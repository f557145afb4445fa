package tilepeg.engine.mastermind.text;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tilepeg.engine.game.BadInputException;
import tilepeg.engine.mastermind.Clue;
import tilepeg.engine.mastermind.Code;
import tilepeg.engine.mastermind.Feedback;
import tilepeg.engine.mastermind.Rules;
import tilepeg.engine.mastermind.Symbols;

/**
 * The text of one game or riddle, read as clues.
 *
 * @param heedsTalk whether what it says of its setup counts even where the guesses fit the usual one
 */
record GameText(Text text, ClueWords words, Rules usual, boolean heedsTalk) {
    private static final int LONGEST_HEADING = 24;
    private static final Pattern NO_REPEATS = Pattern.compile(
            "(?i)\\b(?:(?:no|without) (?:\\w+ (?:is |are )?)?repe[at]|(?:unique|distinct|different) digits)|\u4E0D\u91CD\u590D|\u4E0D\u540C\u7684?\u6570\u5B57");

    /** Where the rows can be read in several ways, those that leave a code, if any does. */
    List<FoundClues> readings() {
        List<Row> rows = withoutRedrawn(Rows.of(text, usual.pegs()));
        if (rows.isEmpty()) {
            return List.of(new FoundClues(usual, List.of(), Symbols.USUAL, false));
        }
        List<Row> core = withoutExamples(rows);
        List<FoundClues> all = readingsOf(rows);
        if (all.size() == 1 && core.size() == rows.size()) {
            return all;
        }
        List<FoundClues> possible = all.stream().filter(FoundClues::hasASecret).toList();
        if (possible.isEmpty() && core.size() < rows.size()) {
            possible = readingsOf(core).stream().filter(FoundClues::hasASecret).toList();
        }
        return possible.isEmpty() ? all : possible;
    }

    private List<FoundClues> readingsOf(List<Row> rows) {
        List<Guess> guesses = rows.stream().map(Row::guess).toList();
        int pegs = guesses.stream().anyMatch(guess -> guess.pegs() == usual.pegs())
                ? usual.pegs()
                : guesses.get(0).pegs();
        for (Guess guess : guesses) {
            if (guess.pegs() != pegs) {
                throw new BadInputException("clues.length", guess.symbols(), guess.pegs(), pegs);
            }
        }
        Alphabet alphabet = Alphabet.of(
                guesses, usual.colours(), Optional.of(text).filter(unused -> heedsTalk || pegs != usual.pegs()));
        List<Code> codes = guesses.stream().map(alphabet::code).toList();
        boolean saysNoRepeats = heedsTalk && NO_REPEATS.matcher(text.source()).find();
        boolean repeats = usual.repeats() && !saysNoRepeats
                || codes.stream().anyMatch(code -> Set.copyOf(code.colours()).size() < pegs);
        Rules rules = new Rules(pegs, alphabet.colours(), usual.guesses(), repeats);
        return feedbackOf(rows, pegs).stream()
                .map(feedback -> IntStream.range(0, rows.size())
                        .mapToObj(row -> new Clue(codes.get(row), feedback.get(row)))
                        .toList())
                .map(clues -> new FoundClues(rules, clues, alphabet.symbols(), alphabet.named()))
                .toList();
    }

    private List<List<Feedback>> feedbackOf(List<Row> rows, int pegs) {
        Wording wording = new Wording(text, pegs);
        Map<String, String> legend = wording.legend(rows.get(0).from());
        boolean swaps = wording.swapsTheWords(rows.get(0).from());
        List<Said> said = rows.stream()
                .map(Row::said)
                .map(one -> one.relabelled(
                        swaps && namesItsPegs(one) ? Map.of(Said.BLACK, Said.WHITE, Said.WHITE, Said.BLACK) : legend))
                .toList();
        List<List<Feedback>> readings = Labels.readings(said, pegs, columns(wording, rows), words);
        if (readings.isEmpty()) {
            throw text.notUnderstood(rows.stream()
                    .filter(row -> !row.said().isPlain())
                    .findFirst()
                    .orElse(rows.get(0))
                    .from());
        }
        List<List<Feedback>> fitting = readings.stream()
                .filter(all -> all.stream().allMatch(one -> one.black() + one.white() <= pegs))
                .toList();
        return fitting.isEmpty() ? readings : fitting;
    }

    private boolean namesItsPegs(Said said) {
        return text.between(said.from(), said.to()).anyMatch(token -> token.isAny(Sense.BLACK, Sense.WHITE));
    }

    /** Of two plain numbers the first is the black pegs, unless a prompt, or the nearest line of words above or below the rows, says otherwise. */
    private List<String> columns(Wording wording, List<Row> rows) {
        Row first = rows.get(0);
        IntStream above =
                IntStream.iterate(text.startOfLine(first.from(), 0) - 1, index -> index >= 0, index -> index - 1);
        IntStream below =
                IntStream.range(text.endOfLine(rows.get(rows.size() - 1).to() - 1, text.size()), text.size());
        Stream<List<String>> legends = Stream.of(above, below)
                .flatMap(near ->
                        near.filter(index -> text.at(index).isWord()).limit(1).boxed())
                .filter(word -> text.endOfLine(word, text.size()) - text.startOfLine(word, 0) <= LONGEST_HEADING)
                .map(word -> wording.columns(text.startOfLine(word, 0), text.endOfLine(word, text.size())));
        List<String> prompt = wording.columns(
                Math.min(first.guess().to(), first.said().from()), first.said().from());
        return Stream.concat(Stream.of(prompt), legends)
                .filter(labels -> !labels.isEmpty())
                .findFirst()
                .orElse(List.of(Said.BLACK, Said.WHITE));
    }

    /** A game in a terminal prints its earlier rows again with each turn, and a riddle's solution quotes them. */
    private List<Row> withoutRedrawn(List<Row> rows) {
        if (rows.isEmpty() || text.isOneLine()) {
            return rows;
        }
        String lead = Row.usualLead(rows);
        Set<String> played = rows.stream()
                .map(Row::guess)
                .filter(guess -> guess.lead().equals(lead))
                .map(Guess::symbols)
                .collect(Collectors.toSet());
        List<Row> unquoted = rows.stream()
                .filter(row -> row.guess().lead().equals(lead)
                        || played.add(row.guess().symbols()))
                .toList();
        Set<String> seen = new HashSet<>();
        List<Row> once = unquoted.stream()
                .filter(row -> seen.add(row.guess().number(text)
                        + row.guess().symbols()
                        + new TreeMap<>(row.said().counts())))
                .toList();
        // Without numbers, one guess may really have been made twice.
        return unquoted.size() - once.size() < 2
                        && unquoted.get(0).guess().number(text).isEmpty()
                ? unquoted
                : once;
    }

    /** Before and after the rows that are begun alike, one in the midst of a sentence may be an example or the solution. */
    private static List<Row> withoutExamples(List<Row> rows) {
        String lead = Row.usualLead(rows);
        List<Integer> alike = IntStream.range(0, rows.size())
                .filter(row -> rows.get(row).guess().lead().equals(lead))
                .boxed()
                .toList();
        return alike.size() < 3 ? rows : rows.subList(alike.get(0), alike.get(alike.size() - 1) + 1);
    }
}
