/** The JavaFX front end, a package per screen. It is the only code that imports JavaFX. */
package tilepeg.app.desktop;
