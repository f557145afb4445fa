/** Animation. */
package tilepeg.app.desktop.motion;
