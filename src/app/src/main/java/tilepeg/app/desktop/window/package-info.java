/** The window: which screen it shows, and where each key goes. */
package tilepeg.app.desktop.window;
