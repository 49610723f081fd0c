// The board's own words. They are part of the script, since some are needed when there is no network.

import type { GipfError } from "../error.js";
import { CATALOGUES } from "./catalogues.js";

export type Words = ReturnType<typeof wordsIn>;

export function wordsIn(tag: string) {
  const stem = (language: string) => language.toLowerCase().split(/[-_]/)[0];
  const kin = Object.keys(CATALOGUES).filter((known) => stem(known) === stem(tag));
  const language = kin.find((known) => known.toLowerCase() === tag.toLowerCase()) ?? kin[0] ?? "en";
  const translate = (english: string) => CATALOGUES[language]?.[english] ?? english;
  return {
    language,
    undo: translate("Undo"),
    redo: translate("Redo"),
    hint: translate("Hint"),
    restart: translate("New game"),
    zoom: translate("Zoom"),
    retry: translate("Try again"),
    loading: translate("Loading"),
    thinking: translate("The computer is thinking…"),
    lookingBack: translate("This is an earlier position."),
    paused: translate("The game is paused."),
    keys: translate("The arrow keys go to the points that you can choose, or with Shift to all. Enter chooses."),
    coin: translate("A coin decides the challenge."),
    noAnswer: translate("The service did not answer, so nothing has changed."),
    notAMove: translate("That is not a move in this game."),
    cannotOpen: translate("This game cannot be opened."),
    refused: translate("That is not possible."),
    advice: (taps: string[]) => translate("Hint: {taps}").replace("{taps}", taps.join(", ")),
    /** The service explains a refusal in English only. */
    because: (words: string, { message }: GipfError) => (language === "en" ? `${words} (${message})` : words),
  };
}
