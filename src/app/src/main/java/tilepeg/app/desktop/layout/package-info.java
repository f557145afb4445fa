/** Panes that arrange a screen in a narrow window and in a wide one, as its style sheet tells them. */
package tilepeg.app.desktop.layout;
