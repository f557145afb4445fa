package tilepeg.app.text;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.text.NumberFormat;
import java.util.Locale;

/**
 * A number for a phrase, with the decimals to show. It is never shown as a negative zero.
 *
 * @param signed whether a positive number gets a plus
 */
public record Decimal(BigDecimal value, boolean signed) {
    public static Decimal of(double number, int places) {
        return new Decimal(BigDecimal.valueOf(number).setScale(places, RoundingMode.HALF_UP), false);
    }

    public Decimal withSign() {
        return new Decimal(value, true);
    }

    String format(Locale locale) {
        NumberFormat format = NumberFormat.getNumberInstance(locale);
        format.setGroupingUsed(false);
        format.setMinimumFractionDigits(value.scale());
        return (signed && value.signum() > 0 ? "+" : "") + format.format(value);
    }
}
