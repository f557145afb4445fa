/** The app's few soft sounds, which it synthesises. */
package tilepeg.app.desktop.sound;
