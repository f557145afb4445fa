/** What can be seen to be wrong with a move, beside a better one. */
@NullMarked
package tilepeg.coach.twenty48.flaws;

import org.jspecify.annotations.NullMarked;
