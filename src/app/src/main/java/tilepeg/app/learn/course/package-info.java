/** A course as data, and the stars that it earns. */
package tilepeg.app.learn.course;
