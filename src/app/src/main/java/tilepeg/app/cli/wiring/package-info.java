/** What every command is given, and the one place where the library, sessions and front ends are put together. */
package tilepeg.app.cli.wiring;
