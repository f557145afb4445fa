/** What a review of any game consists of. */
@NullMarked
package tilepeg.coach.review;

import org.jspecify.annotations.NullMarked;
