package tilepeg.app.games.mastermind.words;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import tilepeg.app.text.Messages;
import tilepeg.app.text.Tokens;
import tilepeg.coach.mastermind.deduction.Argument;
import tilepeg.coach.mastermind.deduction.Claim;
import tilepeg.coach.mastermind.deduction.Contradiction;
import tilepeg.coach.mastermind.deduction.Deduction;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.mastermind.Colours;
import tilepeg.engine.mastermind.Rules;

/** Facts about a code, each with its argument. */
public final class DeductionPhrases {
    private DeductionPhrases() {}

    /** The argument, and then what follows from it. */
    public static Phrase of(Deduction fact) {
        return fromOneArgument(List.of(fact));
    }

    /** The same for several facts. Those that share an argument follow it together. */
    public static List<Phrase> together(List<Deduction> facts) {
        return byArgument(facts).stream().map(DeductionPhrases::fromOneArgument).toList();
    }

    /** The facts that share each argument, in the order in which the arguments first come. */
    public static List<List<Deduction>> byArgument(List<Deduction> facts) {
        return List.copyOf(facts.stream()
                .collect(Collectors.groupingBy(DeductionPhrases::argumentOf, LinkedHashMap::new, Collectors.toList()))
                .values());
    }

    /** An argument, and all that follows from it. */
    public static Phrase fromOneArgument(List<Deduction> facts) {
        Phrase told = because(facts.get(0));
        if (facts.get(0).argument().pattern() == Argument.Pattern.NOTHING_SCORED) {
            return told;
        }
        List<Claim> claims = facts.stream().map(Deduction::claim).toList();
        if (claims.size() > 1 && claims.stream().allMatch(claim -> claim.kind() == Claim.Kind.NOT)) {
            return told.then(Phrase.of(
                    "conclusion.ruled-out",
                    claims.stream()
                            .map(claim -> Phrase.of("conclusion.peg", claim.hole() + 1, Colours.name(claim.colour())))
                            .toList()));
        }
        return claims.stream().map(DeductionPhrases::conclusion).reduce(told, Phrase::then);
    }

    /** The same for two facts that have the same argument. */
    private static String argumentOf(Deduction fact) {
        return Messages.ENGLISH.of(because(fact));
    }

    private static Phrase because(Deduction fact) {
        Argument argument = fact.argument();
        List<Integer> others =
                fact.rows().stream().filter(row -> row != argument.row()).toList();
        Phrase colour = Colours.name(fact.claim().colour());
        if (argument.pattern() == Argument.Pattern.NOTHING_SCORED) {
            return Phrase.of(
                    "argument.nothing-scored",
                    argument.row() + 1,
                    Messages.either(
                            argument.figures().stream().map(Colours::name).toList()));
        }
        List<Integer> figures = argument.figures();
        return Tokens.phrase(
                "argument",
                argument.pattern(),
                argument.row() + 1,
                numbered(others.isEmpty() ? fact.rows() : others),
                numbered(fact.rows()),
                colour,
                fact.claim().hole() + 1,
                figures.isEmpty() ? 0 : figures.get(0),
                figures.size() < 2 ? 0 : figures.get(1),
                figures.isEmpty() ? 0 : figures,
                figures.size(),
                others.size(),
                fact.rows().size());
    }

    /** Names the row that a guess goes against, and says how. */
    public static Phrase of(Contradiction contradiction) {
        if (contradiction.isRepeat()) {
            return Phrase.of("mastermind.played-before", contradiction.row() + 1);
        }
        return contradiction
                .broken()
                .map(fact -> Phrase.of("mastermind.broke", of(fact)))
                .orElse(Phrase.of(
                        "mastermind.contradicts",
                        contradiction.row() + 1,
                        MastermindPhrases.feedback(contradiction.would()),
                        MastermindPhrases.feedback(contradiction.got())));
    }

    private static Phrase conclusion(Claim claim) {
        Phrase colour = Colours.name(claim.colour());
        if (claim.kind() != Claim.Kind.COUNT) {
            return Tokens.phrase("conclusion", claim.kind(), claim.hole() + 1, colour);
        }
        if (claim.least() == claim.most()) {
            return claim.isAbsence()
                    ? Phrase.of("conclusion.none", colour)
                    : Phrase.of("conclusion.exactly", colour, claim.least());
        }
        if (claim.least() == 0) {
            return Phrase.of("conclusion.at-most", colour, claim.most());
        }
        return claim.most() >= Rules.MOST_PEGS
                ? Phrase.of("conclusion.at-least", colour, claim.least())
                : Phrase.of("conclusion.between", colour, claim.least(), claim.most());
    }

    /** A message on some rows, which are counted from 0. It is given how many they are, and then their numbers. */
    public static Phrase onRows(String key, List<Integer> rows) {
        return Phrase.of(key, rows.size(), numbered(rows));
    }

    private static List<Integer> numbered(List<Integer> rows) {
        return rows.stream().map(row -> row + 1).toList();
    }
}
