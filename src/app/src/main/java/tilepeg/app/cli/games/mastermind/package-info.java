/** The commands of Mastermind. */
package tilepeg.app.cli.games.mastermind;
