/** Plain charts, drawn from a few nodes however many games there are. They know no game. */
package tilepeg.app.desktop.charts;
