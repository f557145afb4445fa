package tilepeg.coach.mastermind.proof;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tilepeg.engine.mastermind.Rules;

/**
 * Every direct way of looking at some rows, the easiest first.
 *
 * @param light those that a person can do in their head, under a supposition
 */
record Looks(List<Look> all, List<Look> light) {
    private static final int MOST_ROWS_ADDED = 3;

    /** What the rows prove in the end only saves trying the looks that could never tell anything. */
    static Looks at(List<Row> rows, Knowledge truth) {
        Rules rules = truth.rules();
        List<Look> looks = new ArrayList<>();
        rows.stream()
                .filter(row -> row.score() == 0 || row.score() == rules.pegs())
                .forEach(row -> looks.add(new ScoreLook(row, Tally.Use.SPENT, 0)));
        rows.stream()
                .filter(row -> row.amount(row.guess().colour(0)) == rules.pegs())
                .forEach(row ->
                        looks.add(new ScoreLook(row, Tally.Use.REST, row.guess().colour(0))));
        looks.add(new NotesLook(Reason.LAST_COLOUR, 0));
        colours(rules).forEach(colour -> looks.add(new NotesLook(Reason.LAST_HOLES, colour)));
        List<Row> partial = rows.stream()
                .filter(row -> row.score() > 0 && row.score() < rules.pegs())
                .toList();
        for (Tally.Use use : List.of(Tally.Use.NEEDED, Tally.Use.SPENT)) {
            partial.forEach(row -> looks.add(new ScoreLook(row, use, 0)));
        }
        rows.forEach(row -> looks.add(new BlackLook(row)));
        looks.add(MissingLook.of(rules, List.of(), Tally.Use.SPENT, 0));
        colours(rules).forEach(colour -> looks.add(new NotesLook(Reason.COUNT_REACHED, colour)));
        for (Tally.Use use : List.of(Tally.Use.REST, Tally.Use.AT_LEAST, Tally.Use.AT_MOST)) {
            partial.forEach(row -> colours(rules)
                    .filter(colour -> row.amount(colour) > 1)
                    .forEach(colour -> looks.add(new ScoreLook(row, use, colour))));
        }
        looks.add(MissingLook.of(rules, List.of(), Tally.Use.NEEDED, 0));
        colours(rules).forEach(colour -> looks.add(MissingLook.of(rules, List.of(), Tally.Use.AT_LEAST, colour)));
        partial.stream()
                .sorted(Comparator.comparingInt(Row::white))
                .filter(row -> row.black() > 0)
                .forEach(row -> looks.addAll(List.of(new WhiteLook(row, true), new WhiteLook(row, false))));
        partial.forEach(row -> looks.addAll(missingFrom(List.of(row), rules)));

        List<ComparingLook> comparisons = sets(rows, 2)
                .flatMap(pair -> Stream.of(false, true)
                        .flatMap(ofBlacks -> ComparingLook.of(ofBlacks, pair.get(0), pair.get(1)).stream()))
                .sorted(Comparator.comparingInt(ComparingLook::differences))
                .toList();
        comparisons.stream().filter(look -> look.differences() == 1).forEach(looks::add);
        List<Look> light = List.copyOf(looks);
        partial.forEach(row -> colours(rules)
                .forEach(colour -> looks.add(MissingLook.of(rules, List.of(row), Tally.Use.AT_MOST, colour))));
        looks.addAll(totals(partial, 2, truth));
        comparisons.stream().filter(look -> look.differences() > 1).forEach(looks::add);
        looks.addAll(totals(partial, MOST_ROWS_ADDED, truth));
        return new Looks(List.copyOf(looks), light);
    }

    /** How hard a look is. One that is not direct is harder than all. */
    int rank(Look look) {
        return all.contains(look) ? all.indexOf(look) : all.size();
    }

    Optional<Look> easiest(Knowledge known) {
        return all.stream().filter(look -> look.learn(known) != known).findFirst();
    }

    /** All that they tell, one after another. */
    Knowledge exhaust(Knowledge start) {
        Knowledge known = start;
        for (Optional<Look> next = easiest(known); next.isPresent(); next = easiest(known)) {
            known = next.get().learn(known).settled();
        }
        return known;
    }

    private static List<Look> totals(List<Row> rows, int size, Knowledge truth) {
        List<Look> looks = new ArrayList<>();
        sets(rows, size).forEach(set -> {
            if ((MissingLook.of(truth.rules(), set, Tally.Use.SPENT, 0).shared() & truth.mayHave()) == 0) {
                looks.addAll(missingFrom(set, truth.rules()));
            }
            BlackTotal.of(truth.rules(), set).ifPresent(looks::add);
        });
        return looks;
    }

    private static List<Look> missingFrom(List<Row> rows, Rules rules) {
        return Stream.<Look>concat(
                        Stream.of(Tally.Use.SPENT, Tally.Use.NEEDED).map(use -> MissingLook.of(rules, rows, use, 0)),
                        colours(rules)
                                .filter(colour -> rules.repeats())
                                .mapToObj(colour -> MissingLook.of(rules, rows, Tally.Use.REST, colour)))
                .toList();
    }

    private static Stream<List<Row>> sets(List<Row> rows, int size) {
        return size == 0
                ? Stream.of(List.of())
                : IntStream.range(0, rows.size())
                        .boxed()
                        .flatMap(last -> sets(rows.subList(0, last), size - 1)
                                .map(set -> Stream.concat(set.stream(), Stream.of(rows.get(last)))
                                        .toList()));
    }

    private static IntStream colours(Rules rules) {
        return IntStream.rangeClosed(1, rules.colours());
    }
}
