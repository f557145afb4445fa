package tilepeg.app.play;

import tilepeg.app.play.mastermind.MastermindPlay;
import tilepeg.app.play.twenty48.Twenty48Play;
import tilepeg.app.storage.Library;

/** One run of the program: the library, and a game in progress of each kind. */
public record Sitting(Library library, Twenty48Play twenty48, MastermindPlay mastermind) {}
