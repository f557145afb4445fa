/** The course, and the ways to practise. */
package tilepeg.app.desktop.screens.learn;
