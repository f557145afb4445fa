package com.sun.glass.ui.monocle;

import java.nio.Buffer;

/**
 * Monocle's headless platform, except that it drops each frame. Copying a frame to the screen leaves its buffer cut
 * short, and JavaFX then fails to draw the window at another size. Monocle finds this class by its name and package.
 */
class UnwatchedPlatformFactory extends HeadlessPlatformFactory {
    @Override
    protected NativePlatform createNativePlatform() {
        return new HeadlessPlatform() {
            @Override
            protected NativeScreen createScreen() {
                return new HeadlessScreen() {
                    @Override
                    public void uploadPixels(Buffer pixels, int x, int y, int width, int height, float alpha) {}
                };
            }
        };
    }
}
