package tilepeg.app.desktop.sound;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.stream.IntStream;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SoundTest {
    @ParameterizedTest
    @EnumSource
    void eachSoundIsShortAndSoftAndDoesNotClick(Sound sound) {
        short[] samples = sound.samples();
        int loudest = IntStream.range(0, samples.length)
                .map(at -> Math.abs(samples[at]))
                .max()
                .orElseThrow();

        assertThat(samples.length).isLessThan(Sound.SAMPLES_A_SECOND);
        assertThat(loudest).isBetween(Short.MAX_VALUE / 20, Short.MAX_VALUE / 3);
        assertThat(new short[] {samples[0], samples[samples.length - 1]}).containsOnly(0);
    }

    @Test
    void withNoDeviceItIsSilent() {
        assumeTrue(AudioSystem.getMixerInfo().length == 0);

        assertThatCode(() -> Speaker.play(Sound.PEG)).doesNotThrowAnyException();
    }
}
