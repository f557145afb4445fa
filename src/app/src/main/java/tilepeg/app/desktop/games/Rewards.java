package tilepeg.app.desktop.games;

import java.util.function.Consumer;
import tilepeg.app.desktop.sound.Sound;

/** How a game's view model rewards the player, without knowing of speakers or nodes. */
public record Rewards(Consumer<Sound> speaker, Runnable confetti) {
    public static final Rewards NONE = new Rewards(sound -> {}, () -> {});

    public void play(Sound sound) {
        speaker.accept(sound);
    }

    public void celebrate() {
        play(Sound.WIN);
        confetti.run();
    }
}
