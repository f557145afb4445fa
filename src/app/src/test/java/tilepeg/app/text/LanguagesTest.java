package tilepeg.app.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PropertyResourceBundle;
import java.util.ResourceBundle;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import tilepeg.app.input.Key;

class LanguagesTest {
    /** A gap's number, and whether it is shown without grouping. */
    private static final Pattern GAP = Pattern.compile("\\{(\\d+)(,number,0|,choice)?");

    static List<Language> translations() {
        return Language.all().stream()
                .filter(language -> !language.equals(Language.ENGLISH))
                .toList();
    }

    /** The file alone, without the English behind it. */
    private static Map<String, String> bundle(String name) throws IOException {
        try (InputStream in = Files.newInputStream(Path.of("src/main/resources/tilepeg/app/text", name))) {
            ResourceBundle bundle = new PropertyResourceBundle(in);
            return bundle.keySet().stream().collect(Collectors.toMap(key -> key, bundle::getString));
        }
    }

    private static Set<String> gaps(String pattern, Predicate<String> style) {
        return GAP.matcher(pattern)
                .results()
                .filter(gap -> style.test(String.valueOf(gap.group(2))))
                .map(gap -> gap.group(1))
                .collect(Collectors.toSet());
    }

    @ParameterizedTest
    @MethodSource("translations")
    void aBundleHasTheKeysAndTheArgumentsOfEnglish(Language language) throws IOException {
        Map<String, String> english = bundle("messages.properties");
        Map<String, String> own = bundle("messages_" + language.code() + ".properties");
        assertThat(own.keySet()).containsExactlyInAnyOrderElementsOf(english.keySet());
        english.forEach((key, pattern) -> {
            String translated = own.get(key);
            // A count that only chooses a plural may be left out. All that English shows is shown, or chooses the
            // words.
            assertThat(gaps(translated, style -> true))
                    .as(key)
                    .isSubsetOf(gaps(pattern, style -> true))
                    .containsAll(gaps(pattern, style -> !style.equals(",choice")));
            assertThat(gaps(translated, ",number,0"::equals)).as(key).containsAll(gaps(pattern, ",number,0"::equals));
            if (pattern.contains("{")) {
                assertThat(translated.replace("''", "")).as(key).doesNotContain("'");
                assertThat(new Messages(language)
                                .of(key, Collections.nCopies(11, 2).toArray()))
                        .as(key)
                        .doesNotContain("{", "}");
            }
        });
    }

    @Test
    void fourLanguagesAreFoundUnderTheirOwnNames() {
        assertThat(Language.all()).extracting(Language::ownName).contains("English", "Deutsch", "Español", "简体中文");
    }

    @ParameterizedTest
    @CsvSource({
        "de,de",
        "DE,de",
        "de_AT.UTF-8,de",
        "zh-Hans-CN,zh",
        "' es ',es",
        "en_GB,en",
        "it,",
        "../de,",
        "C,",
        "'',"
    })
    void aLanguageIsNamedAsSystemsAndPeopleNameIt(String name, String code) {
        assertThat(Language.named(name).map(Language::code)).isEqualTo(Optional.ofNullable(code));
    }

    @Test
    void theSystemsFirstLanguageThatWeSpeakIsTaken() {
        assertThat(Language.ofSystem(Map.of("LANGUAGE", "it:es_MX:de")).code()).isEqualTo("es");
    }

    @Test
    void numbersAndListsFollowTheLanguage() {
        Messages german = new Messages(new Language("de"));
        assertThat(german.of("verbatim", List.of(12_345, Decimal.of(0.5, 2), 3)))
                .isEqualTo("12.345, 0,50 und 3");
        assertThat(german.of(new Key("Ctrl+Shift+Z").label())).isEqualTo("Strg+Umschalt+Z");
    }

    @ParameterizedTest
    @MethodSource("translations")
    void theKeysForBlackAndWhiteDifferAndHaveNoOtherUse(Language language) {
        Messages messages = new Messages(language);
        assertThat(List.of(messages.of("key.black"), messages.of("key.white")))
                .doesNotHaveDuplicates()
                .allMatch(key -> key.matches("[A-Z&&[^QRX]]"));
    }
}
