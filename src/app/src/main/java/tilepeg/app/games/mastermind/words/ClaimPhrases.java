package tilepeg.app.games.mastermind.words;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import tilepeg.app.text.Messages;
import tilepeg.app.text.Tokens;
import tilepeg.coach.mastermind.proof.Claim;
import tilepeg.coach.mastermind.proof.Peg;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.mastermind.Code;

/** Claims about the code, in words. A colour is a code of one peg, which is a digit in text and a peg in the window. */
public final class ClaimPhrases {
    private ClaimPhrases() {}

    /** What follows from an argument. */
    static Phrase conclusion(List<Claim> facts) {
        List<Claim> placed = ofKind(facts, Claim.Kind.IS);
        List<Claim> barred = ofKind(facts, Claim.Kind.NOT);
        List<Claim> absent = facts.stream().filter(Claim::isAbsence).toList();
        List<Claim> counted = ofKind(facts, Claim.Kind.COUNT).stream()
                .filter(fact -> !fact.isAbsence())
                .toList();
        List<Phrase> sentences = new ArrayList<>();
        if (!placed.isEmpty()) {
            sentences.add(
                    placed.size() == 1
                            ? statement("conclusion", placed.get(0))
                            : Phrase.of("conclusion.amount", places(placed)));
        }
        if (!counted.isEmpty()) {
            sentences.add(
                    counted.stream().allMatch(ClaimPhrases::isPresence)
                            ? Phrase.of("conclusion.present", counted.size(), colours(counted))
                            : Phrase.of(
                                    "conclusion.amount",
                                    counted.stream().map(ClaimPhrases::amount).toList()));
        }
        boolean isOfHoles = !placed.isEmpty() || !barred.isEmpty();
        if (!absent.isEmpty() && !isOfHoles) {
            sentences.add(Phrase.of(
                    sentences.isEmpty() ? "conclusion.none" : "conclusion.nor", Messages.either(colours(absent))));
        }
        if (!barred.isEmpty()) {
            sentences.add(
                    sentences.isEmpty() && colours(barred).size() == 1
                            ? Phrase.of(
                                    "conclusion.not",
                                    Messages.either(barred.stream()
                                            .map(fact -> Messages.verbatim(fact.hole() + 1))
                                            .toList()),
                                    peg(barred.get(0).colour()))
                            : Phrase.of("conclusion.ruled-out", places(barred)));
        }
        if (!absent.isEmpty() && isOfHoles) {
            sentences.add(Phrase.of("conclusion.no-hole", Messages.either(colours(absent))));
        }
        return sentences.stream().reduce(Phrase::then).orElseThrow();
    }

    /** With no full stop. */
    static Phrase supposed(Claim claim) {
        return isPresence(claim) ? Phrase.of("suppose.present", peg(claim.colour())) : statement("suppose", claim);
    }

    public static Phrase noted(Claim claim) {
        return statement("noted", claim);
    }

    static Phrase peg(int colour) {
        return Phrase.of("verbatim", new Code(List.of(colour)));
    }

    /** Further pegs of one colour are counted. */
    static List<Phrase> pegs(List<Peg> pegs) {
        return IntStream.range(0, pegs.size())
                .filter(index -> !pegs.get(index).isFurther() || pegs.indexOf(pegs.get(index)) == index)
                .mapToObj(pegs::get)
                .map(peg -> {
                    int count = Collections.frequency(pegs, peg);
                    if (peg.hole().isPresent()) {
                        return places(List.of(Claim.is(peg.hole().getAsInt(), peg.colour())))
                                .get(0);
                    }
                    return peg.isFurther()
                            ? Phrase.of("peg.further", peg(peg.colour()), count, Phrase.of("count.number", count))
                            : Phrase.of("peg.plain", peg(peg.colour()));
                })
                .toList();
    }

    private static Phrase statement(String prefix, Claim claim) {
        if (claim.kind() != Claim.Kind.COUNT) {
            return Tokens.phrase(prefix, claim.kind(), claim.hole() + 1, peg(claim.colour()));
        }
        return Phrase.of(
                prefix + "." + (claim.isAbsence() ? "none" : "amount"),
                claim.isAbsence() ? peg(claim.colour()) : amount(claim));
    }

    private static Phrase amount(Claim count) {
        String key = count.least() == count.most()
                ? "amount.exactly"
                : count.least() == 0
                        ? "amount.at-most"
                        : count.most() == Claim.UNBOUNDED ? "amount.at-least" : "amount.between";
        return Phrase.of(key, peg(count.colour()), times(count.least()), times(count.most()));
    }

    static Phrase times(int count) {
        return Phrase.of("count.times", count);
    }

    /** Each colour, with its holes. */
    private static List<Phrase> places(List<Claim> claims) {
        return claims.stream()
                .collect(Collectors.groupingBy(
                        Claim::colour,
                        LinkedHashMap::new,
                        Collectors.mapping(claim -> claim.hole() + 1, Collectors.toList())))
                .entrySet()
                .stream()
                .map(colour -> Phrase.of(
                        "peg.in-hole",
                        colour.getValue(),
                        peg(colour.getKey()),
                        colour.getValue().size()))
                .toList();
    }

    private static boolean isPresence(Claim claim) {
        return claim.least() == 1 && claim.most() == Claim.UNBOUNDED;
    }

    private static List<Phrase> colours(List<Claim> claims) {
        return claims.stream()
                .map(Claim::colour)
                .distinct()
                .map(ClaimPhrases::peg)
                .toList();
    }

    private static List<Claim> ofKind(List<Claim> claims, Claim.Kind kind) {
        return claims.stream().filter(claim -> claim.kind() == kind).toList();
    }
}
