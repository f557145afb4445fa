package tilepeg.coach.twenty48.skills;

/** What a player of 2048 has to learn, in the order in which to learn it. */
public enum Skill {
    /** Merging, when few cells are free and there is a choice. */
    ROOM(0.88, 3),
    /** Leaving the game's rarest direction alone, when there is a choice. */
    DIRECTION(0.985, 3),
    /** Lining up two equal tiles of some size, when some moves do and others do not. */
    SET_UP(0.8, 3),
    /** Having the largest tile in a corner. */
    CORNER(0.85, 25),
    /** Having the second and the third largest tile each beside a larger one, from that corner. */
    ORDER(0.8, 25),
    /** Taking the move that is likeliest to survive, when the moves differ much in that. */
    SAFETY(0.9, 1);

    private final double bar;
    private final int fewestMisses;

    Skill(double bar, int fewestMisses) {
        this.bar = bar;
        this.fewestMisses = fewestMisses;
    }

    /** The share of its chances that a player who wins takes at least. */
    public double bar() {
        return bar;
    }

    /** Fewer misses prove nothing. One slip can cost the corner for many moves, and one unsafe move the game. */
    int fewestMisses() {
        return fewestMisses;
    }
}
