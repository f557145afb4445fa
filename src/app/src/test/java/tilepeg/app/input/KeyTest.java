package tilepeg.app.input;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KeyTest {
    @ParameterizedTest
    @CsvSource({
        "0x61, A",
        "0x41, A",
        "0x37, 7",
        "0x20, Space",
        "0x09, Tab",
        "0x1B, Esc",
        "0x00, Ctrl+@",
        "0x07, Ctrl+G",
        "0x7F, Backspace",
        "0x9B, U+009B",
        "0xA0, U+00A0",
        "0xE9, É",
        "0x17F, ſ",
        "0x202E, U+202E",
        "0x1F600, 😀"
    })
    void everyCharacterHasAVisibleNameWithoutSpaces(int character, String name) {
        assertThat(Key.typing(character).name()).isEqualTo(name);
    }
}
