/** The controls that screens share, and the values that they show. */
package tilepeg.app.desktop.controls;
