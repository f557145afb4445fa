package tilepeg.app.learn.course;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tilepeg.app.json.Json;

/**
 * How far a player has got in a chapter. The best go at each step counts.
 *
 * @param clean the steps that were solved at the first try, with no hint and within par
 */
public record ChapterResult(Chapter chapter, int steps, int done, int clean) {
    public static final int MOST_STARS = 3;

    /** From whether each step that was ever finished was ever clean, by its id. */
    public static ChapterResult of(Chapter chapter, Map<String, Boolean> finished) {
        List<Boolean> done = chapter.steps().stream()
                .flatMap(step -> Stream.ofNullable(finished.get(step.id())))
                .toList();
        return new ChapterResult(chapter, chapter.steps().size(), done.size(), Collections.frequency(done, true));
    }

    /** One for finishing it, two if half of the steps were clean, and three if all were. */
    public int stars() {
        return done < steps ? 0 : clean == steps ? MOST_STARS : 2 * clean >= steps ? 2 : 1;
    }

    public Map<String, Object> json() {
        return Json.object("id", chapter.id(), "steps", steps, "stars", stars());
    }
}
