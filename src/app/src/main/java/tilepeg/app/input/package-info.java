/** Keys, and the actions that they stand for. */
package tilepeg.app.input;
