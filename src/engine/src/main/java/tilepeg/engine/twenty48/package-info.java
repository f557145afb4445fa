/** The rules of 2048, in their plain and obviously right form. Uses the game package and no other game. */
package tilepeg.engine.twenty48;
