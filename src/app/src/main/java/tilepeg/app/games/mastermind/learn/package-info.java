/** The exercises of Mastermind. */
package tilepeg.app.games.mastermind.learn;
