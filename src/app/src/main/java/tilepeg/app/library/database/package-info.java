/** The SQLite file: its connection, transactions, versions and faults. */
package tilepeg.app.library.database;
