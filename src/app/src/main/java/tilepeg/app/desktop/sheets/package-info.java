/** The panels that lie over a screen: the menu, help, and a new game's setup. */
package tilepeg.app.desktop.sheets;
