/** What the coaches of all games share: a review, its grades, and limits on time. Knows no game. */
@NullMarked
package tilepeg.coach.review;

import org.jspecify.annotations.NullMarked;
