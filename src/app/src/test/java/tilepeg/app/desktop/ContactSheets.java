package tilepeg.app.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.geometry.Dimension2D;
import javafx.scene.Scene;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.stage.Stage;
import javafx.stage.Window;
import javax.imageio.ImageIO;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tilepeg.app.desktop.theme.PreferencesModel;
import tilepeg.app.text.Language;
import tilepeg.app.text.Tokens;

/** Draws every stop of the tour at each size and in both themes. {@code mvn -Psheets test} runs it, and {@code -Dlanguage=de} in German. */
class ContactSheets extends Tour {
    private static final Path FOLDER = Path.of("../../target/contact-sheets");
    private static final int HEIGHT = 420;
    private static final int GAP = 12;

    @ParameterizedTest
    @EnumSource(
            value = PreferencesModel.Look.class,
            names = {"LIGHT", "DARK"})
    void draw(PreferencesModel.Look look) throws IOException {
        Map<String, List<BufferedImage>> stops = new LinkedHashMap<>();
        tour(Language.named(System.getProperty("language", "en")).orElseThrow(), look, stop -> {
            for (Dimension2D size : SIZES) {
                resize(size);
                BufferedImage shot = ask(this::shot);
                write(shot, Tokens.of(look) + "/" + stop.name().replace(' ', '-') + "-" + shot.getWidth());
                stops.computeIfAbsent(stop.name(), unused -> new ArrayList<>()).add(shrunk(shot));
            }
        });

        assertThat(write(sheet(List.copyOf(stops.values())), Tokens.of(look))).isNotEmptyFile();
    }

    /** The window, with any Alert in its middle. */
    private BufferedImage shot() {
        BufferedImage whole = image(stage.getScene());
        Window.getWindows().stream()
                .filter(open -> open != stage && open instanceof Stage)
                .map(alert -> image(alert.getScene()))
                .forEach(alert -> whole.getGraphics()
                        .drawImage(
                                alert,
                                (whole.getWidth() - alert.getWidth()) / 2,
                                (whole.getHeight() - alert.getHeight()) / 2,
                                null));
        return whole;
    }

    private static BufferedImage image(Scene scene) {
        WritableImage drawn = scene.snapshot(null);
        int width = (int) drawn.getWidth();
        int height = (int) drawn.getHeight();
        int[] pixels = new int[width * height];
        drawn.getPixelReader().getPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), pixels, 0, width);
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        image.setRGB(0, 0, width, height, pixels, 0, width);
        return image;
    }

    private static BufferedImage shrunk(BufferedImage shot) {
        BufferedImage small =
                new BufferedImage(shot.getWidth() * HEIGHT / shot.getHeight(), HEIGHT, BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = small.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BICUBIC);
        graphics.drawImage(shot, 0, 0, small.getWidth(), HEIGHT, null);
        return small;
    }

    /** A line for each stop. */
    private static BufferedImage sheet(List<List<BufferedImage>> stops) {
        int width =
                stops.get(0).stream().mapToInt(shot -> shot.getWidth() + GAP).sum();
        BufferedImage sheet = new BufferedImage(width, stops.size() * (HEIGHT + GAP), BufferedImage.TYPE_INT_RGB);
        for (int line = 0; line < stops.size(); line++) {
            int left = 0;
            for (BufferedImage shot : stops.get(line)) {
                sheet.getGraphics().drawImage(shot, left, line * (HEIGHT + GAP), null);
                left += shot.getWidth() + GAP;
            }
        }
        return sheet;
    }

    private static Path write(BufferedImage image, String name) {
        try {
            Path file = FOLDER.resolve(name + ".png");
            Files.createDirectories(file.getParent());
            ImageIO.write(image, "png", file.toFile());
            return file;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
