package tilepeg.app.desktop.sound;

import java.nio.ByteBuffer;
import java.util.concurrent.Executor;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;
import tilepeg.app.threads.Daemons;

/** Plays sounds off the UI thread. With no sound device it is silent, and says nothing. */
public final class Speaker implements Consumer<Sound> {
    /** A sound that would have to wait for its turn is dropped: it would come too late. */
    private static final int AT_ONCE = 3;

    private final Executor voices = new ThreadPoolExecutor(
            0,
            AT_ONCE,
            5,
            TimeUnit.SECONDS,
            new SynchronousQueue<>(),
            Daemons.named("sound"),
            new ThreadPoolExecutor.DiscardPolicy());

    @Override
    public void accept(Sound sound) {
        voices.execute(() -> play(sound));
    }

    static void play(Sound sound) {
        AudioFormat format = new AudioFormat(Sound.SAMPLES_A_SECOND, Short.SIZE, 1, true, true);
        short[] samples = sound.samples();
        ByteBuffer bytes = ByteBuffer.allocate(samples.length * Short.BYTES);
        bytes.asShortBuffer().put(samples);
        try (SourceDataLine line = AudioSystem.getSourceDataLine(format)) {
            line.open(format);
            line.start();
            line.write(bytes.array(), 0, bytes.capacity());
            line.drain();
        } catch (LineUnavailableException | IllegalArgumentException noDevice) {
            // One may be plugged in before the next sound.
        }
    }
}
