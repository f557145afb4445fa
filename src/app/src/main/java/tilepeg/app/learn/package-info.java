/** What a player learns from: the coach, exercises, rounds of them, their schedule, and habits. */
@NullMarked
package tilepeg.app.learn;

import org.jspecify.annotations.NullMarked;
