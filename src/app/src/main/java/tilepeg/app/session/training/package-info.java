/** What a game supplies for drills and for comparing results, and when a drill comes back. */
@NullMarked
package tilepeg.app.session.training;

import org.jspecify.annotations.NullMarked;
