/** How view models reach other threads. It needs no window. */
package tilepeg.app.desktop.work;
