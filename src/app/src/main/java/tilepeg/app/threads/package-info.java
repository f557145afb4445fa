/** Threads for work that nobody waits for. */
@NullMarked
package tilepeg.app.threads;

import org.jspecify.annotations.NullMarked;
