/** What a game supplies in order to be saved, printed, counted and reviewed. */
@NullMarked
package tilepeg.app.session.definition;

import org.jspecify.annotations.NullMarked;
