/** The coach's commands that serve every game. */
@NullMarked
package tilepeg.app.cli.coach;

import org.jspecify.annotations.NullMarked;
