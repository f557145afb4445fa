/** Threads for work that nobody waits for. */
package tilepeg.app.threads;
