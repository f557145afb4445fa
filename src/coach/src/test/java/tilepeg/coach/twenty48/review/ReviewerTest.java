package tilepeg.coach.twenty48.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.fail;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tilepeg.coach.twenty48.Boards;
import tilepeg.coach.twenty48.Twenty48Coach;
import tilepeg.coach.twenty48.danger.Level;
import tilepeg.coach.twenty48.network.Network;
import tilepeg.coach.twenty48.perfect.Tables;
import tilepeg.coach.twenty48.search.SeenMove;
import tilepeg.engine.twenty48.Odds;

class ReviewerTest {
    private static final List<SeenMove> LOST = Boards.game(2, Level.NOVICE);

    @TempDir
    Path cache;

    private Story review(
            Supplier<Network> network, List<SeenMove> steps, Optional<Level> level, Consumer<Story> outlined) {
        return new Twenty48Coach(network, Boards.LATE, new Tables(cache), Odds.USUAL)
                .review(new Reviewer.Request(steps, number -> true, level), outlined, share -> {});
    }

    private Story review(List<SeenMove> steps) {
        return review(() -> Boards.NETWORK, steps, Optional.empty(), outline -> {});
    }

    private List<Path> stored() throws IOException {
        try (Stream<Path> files = Files.list(cache.resolve("reviews"))) {
            return files.toList();
        }
    }

    private static void assertAlike(Story again, Story first) {
        assertThat(again).usingRecursiveComparison().ignoringFields("survey").isEqualTo(first);
    }

    @Test
    void theOutlineHasTheSkillsOfTheWholeAndNoDanger() {
        List<Story> outlines = new ArrayList<>();

        Story whole = review(() -> Boards.NETWORK, LOST, Optional.empty(), outlines::add);

        assertThat(outlines).singleElement().satisfies(outline -> {
            assertThat(outline.style()).isEqualTo(whole.style());
            assertThat(outline.isOutline()).isTrue();
            assertThat(outline.isMeasured()).isFalse();
        });
        assertThat(whole.isOutline()).isFalse();
    }

    @Test
    void aSecondReviewIsTheSameAndNeedsNoNetwork() {
        Story first = review(LOST);

        Story again =
                review(() -> fail("the network was asked"), LOST, Optional.empty(), outline -> fail("it was outlined"));

        assertThat(first.moments()).isNotEmpty();
        assertAlike(again, first);
    }

    @Test
    void aReviewThatWasGivenUpAfterItsOutlineHasThatAgainWithNoNetwork() {
        Consumer<Story> giveUp = outline -> {
            throw new CancellationException();
        };
        for (Supplier<Network> network :
                List.<Supplier<Network>>of(() -> Boards.NETWORK, () -> fail("the network was asked"))) {
            assertThatThrownBy(() -> review(network, LOST, Optional.empty(), giveUp))
                    .isInstanceOf(CancellationException.class);
        }
    }

    @Test
    void otherMovesOrAnotherLevelAreMeasuredAnew() throws IOException {
        List<SeenMove> opening = LOST.subList(0, 6);

        review(opening);
        review(opening.subList(0, 5));
        review(() -> Boards.NETWORK, opening, Optional.of(Level.EXPERT), outline -> {});

        assertThat(stored()).as("two games' soundings, and three surveys").hasSize(5);
    }

    @Test
    void aDamagedReviewIsMeasuredAgain() throws IOException {
        List<SeenMove> opening = LOST.subList(0, 8);
        Story first = review(opening);
        Path file = stored().get(0);
        byte[] whole = Files.readAllBytes(file);
        byte[] changed = whole.clone();
        changed[whole.length / 2]++;

        for (byte[] damaged : List.of(new byte[0], Arrays.copyOf(whole, whole.length - 1), changed)) {
            Files.write(file, damaged);

            assertAlike(review(opening), first);
            assertThat(file).hasBinaryContent(whole);
        }
    }

    @Test
    void theOldestReviewsMakeWayAndOtherFilesStay() throws IOException {
        byte[] measures = new byte[1000];
        new Random(1).nextBytes(measures);
        ReviewStore store = new ReviewStore(cache, 2500);
        Path other = Files.write(cache.resolve("notes.txt"), new byte[5000]);

        for (int key = 1; key <= 3; key++) {
            store.write(key, measures);
            Files.setLastModifiedTime(cache.resolve(key + ".review"), FileTime.fromMillis(1000L * key));
        }

        assertThat(LongStream.rangeClosed(1, 3).filter(key -> store.read(key).isPresent()))
                .containsExactly(2L, 3L);
        assertThat(other).exists();
    }
}
