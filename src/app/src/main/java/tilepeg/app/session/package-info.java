/** A game being played, replayed or tried out: it takes commands and tells of events. No UI, and no SQL. */
package tilepeg.app.session;
