/** A review in words, as every front end sees it. */
package tilepeg.app.review;
