package tilepeg.app.learn.course;

import java.util.List;
import tilepeg.app.json.Fields;
import tilepeg.engine.game.Phrase;

/**
 * A few steps on one idea. Its messages start with {@code course.GAME.ID}.
 *
 * @param number from 1
 */
public record Chapter(String game, int number, Fields data) {
    /** One exercise, whose fields only its game knows. */
    public record Step(Chapter chapter, Fields data) {
        /** It is stored with each attempt, so it must never change. */
        public String id() {
            return data.text("id");
        }

        /** What is said before it. */
        public Phrase text(Object... arguments) {
            return chapter.phrase(id(), arguments);
        }

        /** What is said once it is solved. */
        public Phrase done(Object... arguments) {
            return chapter.phrase(String.join(".", id(), "done"), arguments);
        }
    }

    public String id() {
        return data.text("id");
    }

    /** Whether it teaches a skill, as JSON spells that. */
    public boolean teaches(String skill) {
        return data.textOrNothing("skill").equals(skill);
    }

    public List<Step> steps() {
        return data.objects("steps").stream().map(step -> new Step(this, step)).toList();
    }

    /** The step whose board stands for the chapter. */
    public String cover() {
        return data.text("cover");
    }

    public Phrase title() {
        return phrase("title");
    }

    public Phrase tagline() {
        return phrase("tagline");
    }

    /** What to take away, in one sentence. */
    public Phrase rule() {
        return phrase("rule");
    }

    public Phrase phrase(String key, Object... arguments) {
        return Phrase.of(String.join(".", "course", game, id(), key), arguments);
    }
}
