/** Threads and deadlines for long searches. */
package tilepeg.coach.concurrent;
