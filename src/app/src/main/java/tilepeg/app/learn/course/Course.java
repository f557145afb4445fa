package tilepeg.app.learn.course;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import tilepeg.app.json.Fields;

/** A game's chapters, in the order in which to take them. They are data: a JSON file, with its words in the bundles. */
public record Course(List<Chapter> chapters) {
    public static final Course NONE = new Course(List.of());

    /** Reads the {@code course.json} that stands beside a class. */
    public static Course beside(Class<?> neighbour, String game) {
        try (InputStream in = Objects.requireNonNull(neighbour.getResourceAsStream("course.json"))) {
            List<Fields> chapters = Fields.parse(in.readAllBytes()).objects("chapters");
            return new Course(IntStream.range(0, chapters.size())
                    .mapToObj(index -> new Chapter(game, index + 1, chapters.get(index)))
                    .toList());
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    public Optional<Chapter> chapter(String id) {
        return chapters.stream().filter(chapter -> chapter.id().equals(id)).findAny();
    }

    public Optional<Chapter> after(Chapter chapter) {
        return chapters.stream().skip(chapter.number()).findFirst();
    }

    public Optional<Chapter.Step> step(String chapter, String id) {
        return chapter(chapter).stream()
                .flatMap(found -> found.steps().stream())
                .filter(step -> step.id().equals(id))
                .findAny();
    }
}
