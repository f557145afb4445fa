/** JSON, read with care and written as a stream. */
package tilepeg.app.json;
