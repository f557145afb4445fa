/** The ways to practise. */
package tilepeg.app.desktop.screens.learn;
