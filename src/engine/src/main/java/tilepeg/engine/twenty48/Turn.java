package tilepeg.engine.twenty48;

import java.util.List;

/** What a valid move does, tile by tile, for a front end to show. */
public record Turn(List<Slide> slides, Spawn spawn) {}
