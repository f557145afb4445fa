package tilepeg.app.desktop.layout;

/** A board that wants to know when something lies over its foot, so that it can keep what matters in view. */
public interface Coverable {
    void setCovered(double height);
}
