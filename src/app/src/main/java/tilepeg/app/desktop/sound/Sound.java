package tilepeg.app.desktop.sound;

/** What there is to hear. Each sound is a few soft notes, like a small wooden bar that is struck. */
public enum Sound {
    MERGE(0, 90, 523),
    PEG(0, 45, 330),
    FEEDBACK(110, 110, 587, 784),
    WIN(110, 320, 523, 659, 784, 1047);

    static final int SAMPLES_A_SECOND = 22_050;

    private static final double LOUDNESS = 0.16;
    private static final double ATTACK_SECONDS = 0.004;

    private final int millisBetween;
    private final int millisEach;
    private final int[] pitches;

    Sound(int millisBetween, int millisEach, int... pitches) {
        this.millisBetween = millisBetween;
        this.millisEach = millisEach;
        this.pitches = pitches;
    }

    /** One channel of 16 bits. It starts and ends in silence, so it never clicks. */
    short[] samples() {
        int apart = millisBetween * SAMPLES_A_SECOND / 1000;
        int each = 2 * millisEach * SAMPLES_A_SECOND / 1000;
        short[] samples = new short[apart * (pitches.length - 1) + each];
        for (int note = 0; note < pitches.length; note++) {
            for (int at = 0; at < each; at++) {
                double seconds = at / (double) SAMPLES_A_SECOND;
                double angle = 2 * Math.PI * pitches[note] * seconds;
                double fade = Math.pow(1 - at / (double) each, 4);
                double wave = Math.sin(angle) + 0.25 * fade * Math.sin(4 * angle);
                samples[note * apart + at] +=
                        (short) (Short.MAX_VALUE * LOUDNESS * Math.min(1, seconds / ATTACK_SECONDS) * fade * wave);
            }
        }
        return samples;
    }
}
