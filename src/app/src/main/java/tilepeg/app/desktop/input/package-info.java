/** Key events, the focus, and actions with their effects. */
package tilepeg.app.desktop.input;
