/** The coach's play from 16384 on: a network of its own, which keeps the large tiles in order. */
package tilepeg.coach.twenty48.late;
