/** What a review of any game consists of. */
package tilepeg.coach.review;
