/** The coach's commands that serve every game. */
package tilepeg.app.cli.coach;
