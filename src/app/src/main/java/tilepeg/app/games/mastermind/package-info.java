/** Mastermind for every front end: its definition, keys, codec, console lines and wording. */
package tilepeg.app.games.mastermind;
