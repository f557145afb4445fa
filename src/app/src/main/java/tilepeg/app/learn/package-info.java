/** What a player learns from: the coach, exercises, rounds of them, their schedule, and habits. */
package tilepeg.app.learn;
