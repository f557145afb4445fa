/** Threads and deadlines for long searches. */
@NullMarked
package tilepeg.coach.concurrent;

import org.jspecify.annotations.NullMarked;
