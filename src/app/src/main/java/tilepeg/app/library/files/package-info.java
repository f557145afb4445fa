/** Games as files of their own. */
package tilepeg.app.library.files;
