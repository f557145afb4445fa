/** What can be said of stored games without replaying them. */
package tilepeg.app.library.records;
