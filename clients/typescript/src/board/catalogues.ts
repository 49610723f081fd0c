// Written by `make bundle`, from the catalogues in gipf_engine/locales.

export const CATALOGUES: Record<string, Record<string, string>> = {
  "en": {},
  "de": {
    "A coin decides the challenge.": "Eine M\u00fcnze entscheidet die Herausforderung.",
    "Hint": "Tipp",
    "Hint: {taps}": "Tipp: {taps}",
    "Loading": "Wird geladen",
    "New game": "Neue Partie",
    "Redo": "Vor",
    "That is not a move in this game.": "Das ist kein Zug in diesem Spiel.",
    "That is not possible.": "Das geht nicht.",
    "The arrow keys go to the points that you can choose, or with Shift to all. Enter chooses.": "Die Pfeiltasten f\u00fchren zu den Feldern, die du w\u00e4hlen kannst, mit der Umschalttaste zu allen. Die Eingabetaste w\u00e4hlt.",
    "The computer is thinking\u2026": "Der Computer denkt nach \u2026",
    "The game is paused.": "Die Partie ist angehalten.",
    "The service did not answer, so nothing has changed.": "Der Dienst hat nicht geantwortet, daher hat sich nichts ge\u00e4ndert.",
    "This game cannot be opened.": "Diese Partie l\u00e4sst sich nicht \u00f6ffnen.",
    "This is an earlier position.": "Das ist eine fr\u00fchere Stellung.",
    "Try again": "Erneut versuchen",
    "Undo": "Zur\u00fcck",
    "Zoom": "Zoom"
  }
};
