package tilepeg.app.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.LocalDate;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import tilepeg.app.desktop.input.Clipboards;
import tilepeg.app.library.MovingClock;
import tilepeg.app.library.records.Entry;
import tilepeg.app.session.Purpose;
import tilepeg.app.text.Words;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.mastermind.Mastermind;
import tilepeg.engine.mastermind.Rules;
import tilepeg.engine.twenty48.Twenty48;

class WhatCountsInTheWindowTest extends WindowTest {
    @Test
    void todayFollowsTheDatePastMidnight() {
        MovingClock moving = new MovingClock();
        clock = moving;
        openHome();
        chord(KeyCode.SHORTCUT, KeyCode.DIGIT8);
        String yesterday = text(".day-caption");

        moving.pass(Duration.ofDays(1));
        await(() -> !text(".day-caption").equals(yesterday));
        type(KeyCode.DIGIT1);

        assertThat(tiles().game().purpose()).isEqualTo(new Purpose.Daily(LocalDate.of(2026, 1, 2)));
    }

    @Test
    void onlyAFinishedGameHasAChallengeCode() {
        open(Mastermind.start(7, Rules.CLASSIC));
        onFx(() -> Clipboards.put("nothing"));
        typeText("1122\n");

        chord(KeyCode.SHORTCUT, KeyCode.C);
        assertThat(ask(Clipboards::text)).isEqualTo("nothing");
        await(() -> text(".notice").contains(Words.sentence(Phrase.of("challenge.unfinished"))));
        typeText("2663\n");
        chord(KeyCode.SHORTCUT, KeyCode.C);

        assertThat(ask(Clipboards::text)).startsWith("TP-");
    }

    @Test
    void theLibraryStressesContinueForAnUnfinishedGameAndWarnsBeforeAReviewMarksIt() {
        open(Twenty48.start(1, 4));
        typeText("asd");
        chord(KeyCode.SHORTCUT, KeyCode.L);
        assertThat(find("#continue").getStyleClass()).contains("primary");
        assertThat(find("#review").getStyleClass()).doesNotContain("primary");

        click("#review");
        find(Words.of("help.would-mark"));
        type(KeyCode.ESCAPE);

        assertThat(sessions.library().catalogue().entries()).noneMatch(Entry::assisted);
    }
}
