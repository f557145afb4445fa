/** A game being played, replayed or tried out: it takes commands and tells of events. No UI, and no SQL. */
@NullMarked
package tilepeg.app.session;

import org.jspecify.annotations.NullMarked;
