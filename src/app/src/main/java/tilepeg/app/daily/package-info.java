/** The daily game, its days in a row, and challenge codes. */
package tilepeg.app.daily;
