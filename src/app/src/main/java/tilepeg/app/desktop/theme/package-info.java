/** The player's preferences, and the style sheets that follow them. */
package tilepeg.app.desktop.theme;
