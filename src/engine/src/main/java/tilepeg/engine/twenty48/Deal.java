package tilepeg.engine.twenty48;

import java.util.List;
import tilepeg.engine.game.SplitMix64;

/**
 * Where a game's new tiles come from.
 *
 * @param dealt the tiles of the first moves, if they were dealt elsewhere. A game that is taken back and played otherwise
 *     may find such a tile's cell taken, and then gets one from the seed
 */
public record Deal(long seed, Odds odds, List<Spawn> dealt) {
    public Deal {
        dealt = List.copyOf(dealt);
    }

    public Deal(long seed, Odds odds) {
        this(seed, odds, List.of());
    }

    /** The tile that follows a move, whose number counts from 1. */
    public Spawn tileFor(int move, Board slid) {
        if (move <= dealt.size() && slid.isFree(dealt.get(move - 1).cell())) {
            return dealt.get(move - 1);
        }
        return Spawn.on(slid, SplitMix64.forStep(seed, move), odds);
    }
}
