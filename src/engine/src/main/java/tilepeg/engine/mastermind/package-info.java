/** The rules of Mastermind, in their plain and obviously right form. Uses the game package and no other game. */
package tilepeg.engine.mastermind;
