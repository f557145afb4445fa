/** All that a person reads: the message bundles, and the formats of numbers and dates. */
package tilepeg.app.text;
