/** Boards as people write them. */
package tilepeg.engine.twenty48.text;
