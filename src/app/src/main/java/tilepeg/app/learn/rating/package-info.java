/** A player's puzzle rating. */
package tilepeg.app.learn.rating;
