package tilepeg.app.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import tilepeg.app.session.definition.Status;
import tilepeg.coach.mastermind.deduction.Inquiry;
import tilepeg.coach.mastermind.proof.Reason;
import tilepeg.coach.mastermind.review.GuessSkill;
import tilepeg.coach.mastermind.review.GuessVerdict;
import tilepeg.coach.mastermind.review.Lapse;
import tilepeg.coach.twenty48.flaws.Flaw;
import tilepeg.coach.twenty48.flaws.Theme;
import tilepeg.coach.twenty48.flaws.Weakness;
import tilepeg.coach.twenty48.review.Luck;

class MessagesTest {
    private static final Pattern LITERAL = Pattern.compile("\"%?([a-z0-9]+(?:[.-][a-z0-9]+)*)\"");
    private static final Pattern ASKED_FOR = Pattern.compile(
            "(?:(?:Phrase|Words|Fact|ENGLISH|KeyNote)\\.of|new BadInputException)\\(\\s*\"([\\w.-]+)\"\\s*(?:\\)|,(?!\\s*item\\.status))|\"%([a-z][\\w.-]+)\"");

    private static Set<String> keys() {
        Set<String> keys = new TreeSet<>(Words.bundle().keySet());
        keys.addAll(Messages.commands().keySet());
        return keys;
    }

    /** The Java, FXML and courses of every module. */
    private static String source() throws IOException {
        StringBuilder source = new StringBuilder();
        for (String module : List.of("engine", "coach", "app")) {
            try (Stream<Path> files = Files.walk(Path.of("..", module, "src", "main"))) {
                for (Path file : files.filter(path -> path.toString().matches(".*\\.(java|fxml|json)"))
                        .toList()) {
                    source.append(Files.readString(file));
                }
            }
        }
        return source.toString();
    }

    @Test
    void everyMessageThatTheSourceNamesExists() throws IOException {
        Set<String> named = ASKED_FOR
                .matcher(source())
                .results()
                .map(match -> Objects.requireNonNullElse(match.group(1), match.group(2)))
                .collect(Collectors.toSet());

        assertThat(named).hasSizeGreaterThan(200).isSubsetOf(keys());
    }

    /** A key is named whole, or is put together from a prefix and an id, or from a prefix and a constant. */
    @Test
    void noMessageIsLeftOver() throws IOException {
        String source = source();
        Set<String> literals =
                LITERAL.matcher(source).results().map(match -> match.group(1)).collect(Collectors.toSet());

        assertThat(keys())
                .filteredOn(key -> !key.endsWith(".usage.description"))
                .allMatch(key -> {
                    String last = key.substring(key.lastIndexOf('.') + 1);
                    return literals.contains(key)
                            || literals.contains(last)
                            || source.contains(last.toUpperCase(Locale.ROOT).replace('-', '_'));
                });
    }

    static Stream<Arguments> constants() {
        return Stream.of(
                Arguments.of("2048.flaw", Flaw.Kind.values()),
                Arguments.of("2048.weakness", Weakness.Kind.values()),
                Arguments.of("2048.theme", Theme.values()),
                Arguments.of("2048.deed", Theme.values()),
                Arguments.of("2048.lesson", Theme.values()),
                Arguments.of("2048.luck", Luck.values()),
                Arguments.of("argument", Reason.values()),
                Arguments.of("inquiry", Inquiry.Kind.values()),
                Arguments.of("mastermind.skill", GuessSkill.values()),
                Arguments.of("mastermind.count", GuessSkill.values()),
                Arguments.of("mastermind.story", Lapse.values()),
                Arguments.of("mastermind.lapse", Lapse.values()),
                Arguments.of("mastermind.lesson", Lapse.values()),
                Arguments.of("mastermind.reason", GuessVerdict.Reason.values()),
                Arguments.of("mastermind.fortune", GuessVerdict.Fortune.values()),
                Arguments.of("status", Status.values()));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("constants")
    void everyConstantHasItsWords(String prefix, Enum<?>[] constants) {
        assertThat(Stream.of(constants)
                        .map(constant -> Tokens.phrase(prefix, constant).key()))
                .isSubsetOf(keys());
    }

    @Test
    void everyPatternFillsAllItsGapsAndKeepsItsApostrophes() {
        for (String key : keys()) {
            String pattern = Messages.ENGLISH.of(key);
            if (pattern.contains("{")) {
                assertThat(Messages.ENGLISH.of(key, Collections.nCopies(11, 2).toArray()))
                        .as(key)
                        .doesNotContain("{", "}");
                assertThat(pattern.replace("''", "")).as(key).doesNotContain("'");
            }
        }
    }

    @Test
    void numbersListsAndPluralsAreFormatted() {
        assertThat(Words.of("library.count", 1)).isEqualTo("1 game");
        assertThat(Words.of("library.count", 12_345)).isEqualTo("12,345 games");
        assertThat(Words.of("verbatim", List.of(1, 2, 3))).isEqualTo("1, 2 and 3");
        assertThat(Words.of("verbatim", Decimal.of(1234.565, 2).withSign())).isEqualTo("+1234.57");
        assertThat(Words.of("verbatim", Decimal.of(-0.004, 2).withSign())).isEqualTo("0.00");
    }

    @Test
    void textFromOutsideIsNeitherAPatternNorAControl() {
        assertThat(Words.of("game.unknown", "{0}'\033")).endsWith("called {0}'<U+001B>");
    }
}
