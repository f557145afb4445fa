/** A review in words, as every front end sees it. */
@NullMarked
package tilepeg.app.review;

import org.jspecify.annotations.NullMarked;
