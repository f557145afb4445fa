/** All that a person reads: the message bundles, and the formats of numbers and dates. */
@NullMarked
package tilepeg.app.text;

import org.jspecify.annotations.NullMarked;
