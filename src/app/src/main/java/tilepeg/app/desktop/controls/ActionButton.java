package tilepeg.app.desktop.controls;

import javafx.scene.control.Button;
import org.jspecify.annotations.Nullable;
import tilepeg.app.desktop.input.BoundAction;

/** A button that does a {@link BoundAction}, and takes its face from it. */
public abstract class ActionButton extends Button {
    private @Nullable BoundAction action;

    public final @Nullable BoundAction getAction() {
        return action;
    }

    public final void setAction(BoundAction newAction) {
        action = newAction;
        newAction.attach(this);
        setMinWidth(USE_PREF_SIZE);
        dress(newAction);
    }

    protected abstract void dress(BoundAction shown);
}
