package tilepeg.app.cli.wiring;

import picocli.CommandLine;
import tilepeg.app.text.Language;
import tilepeg.app.text.Messages;

/** {@code --language}. */
public final class LanguageFlag implements CommandLine.ITypeConverter<Language> {
    @Override
    public Language convert(String code) {
        return Language.named(code)
                .orElseThrow(() -> new CommandLine.TypeConversionException(Messages.ENGLISH.of(
                        "language.unknown",
                        code,
                        Messages.either(Language.all().stream()
                                .map(known -> Messages.verbatim(known.code()))
                                .toList()))));
    }
}
