/** The SQLite file: its connection, transactions, versions and faults. */
@NullMarked
package tilepeg.app.library.database;

import org.jspecify.annotations.NullMarked;
