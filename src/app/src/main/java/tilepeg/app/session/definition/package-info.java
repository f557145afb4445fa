/** What a game supplies in order to be saved, printed, counted and reviewed. */
package tilepeg.app.session.definition;
