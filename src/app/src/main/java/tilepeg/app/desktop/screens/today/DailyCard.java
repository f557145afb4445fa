package tilepeg.app.desktop.screens.today;

import javafx.scene.Node;
import org.kordamp.ikonli.feather.Feather;
import tilepeg.app.desktop.input.BoundAction;
import tilepeg.app.desktop.screens.DesktopGame;
import tilepeg.app.desktop.screens.Picture;
import tilepeg.app.session.definition.GameDefinition;
import tilepeg.app.session.input.Action;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.game.Position;

/** The controller of a game's card on the Today screen. */
public final class DailyCard<P extends Position<P, M>, M> {
    private final DailyModel<P, M> model;
    private final BoundAction play;
    private final BoundAction copy;
    private final Picture<P> picture;

    DailyCard(DesktopGame<P, M> game, int number) {
        GameDefinition<P, M> definition = game.model().definition();
        model = new DailyModel<>(game.model());
        play = new BoundAction(
                        Action.of("daily-" + definition.name(), Integer.toString(number)),
                        game.icon(),
                        game::enterDaily)
                .named(Phrase.of("home.play", definition.title()))
                .unless(model.endedProperty());
        copy = new BoundAction(
                        play.action().sharingKeys("copy-" + definition.name()),
                        Feather.COPY,
                        () -> game.window().copy(model.share(), Phrase.of("today.copied")))
                .named(Phrase.of("today.copy"))
                .onlyWhen(model.canShare());
        picture = game.newPicture();
        model.position()
                .subscribe(position ->
                        picture.show(position.filter(begun -> begun.moves() > 0).orElse(game.sample())));
    }

    public DailyModel<P, M> getModel() {
        return model;
    }

    public BoundAction getPlay() {
        return play;
    }

    public BoundAction getCopy() {
        return copy;
    }

    public Node getPicture() {
        return picture.node();
    }
}
