package tilepeg.app.desktop.screens.progress;

import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import tilepeg.app.desktop.controls.Live;
import tilepeg.app.review.Profile;
import tilepeg.app.text.Words;
import tilepeg.engine.game.Phrase;

/** How the player has lately played, and the skill to work on, for a game whose skills are counted. */
public final class SkillsModel {
    private final ObjectProperty<Optional<Profile>> profile = new SimpleObjectProperty<>(Optional.empty());
    private final ObservableValue<Optional<Profile.Focus>> focus = profile.map(found -> found.flatMap(Profile::focus));
    private final Live<Boolean> known = Live.following(profile.map(Optional::isPresent));
    private final Live<String> scope =
            Live.following(profile.map(found -> found.map(SkillsModel::scope).orElse("")));
    private final Live<String> next = Live.following(focus.map(found ->
            found.map(skill -> Words.of("skills.work-on", skill.line().name())).orElse("")));
    private final Live<String> advice = Live.following(focus.map(found ->
            found.map(skill -> Words.capitalised(Words.of(skill.advice()))).orElse("")));

    SkillsModel() {}

    public Live<Boolean> getKnown() {
        return known;
    }

    public Live<String> getScope() {
        return scope;
    }

    public Live<String> getNext() {
        return next;
    }

    public Live<String> getAdvice() {
        return advice;
    }

    ObservableValue<Optional<Profile>> profile() {
        return profile;
    }

    /** That of the drills for the skill to work on. */
    Optional<String> theme() {
        return focus.getValue().map(Profile.Focus::theme);
    }

    void show(Optional<Profile> found) {
        profile.set(found);
    }

    private static String scope(Profile recent) {
        Phrase games = Phrase.of("skills.scope", recent.games());
        return Words.of(recent.level()
                .map(level -> games.then(Phrase.of("sentence", Phrase.of("skills.level", level.name()))))
                .orElse(games)
                .then(Phrase.of("skills.key")));
    }
}
