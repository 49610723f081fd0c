// Gestures, as requests. Only the service knows whether they make a move.

import type { PlayRequest, PlayResponse } from "../messages.js";
import type { Table } from "./table.js";

/** Where a drag began: on a point, or on a counter of pieces of some kind. */
export type Origin = { point: string } | { kind: string };

const stepOf = (origin: Origin) => ("point" in origin ? origin.point : origin.kind);

/** The taps that stand once the piece is in the hand. */
function inHand(origin: Origin, { steps, nextSteps, state, picture }: PlayResponse): string[] {
  const step = stepOf(origin);
  const choices = steps.filter((its) => !picture!.points.some(({ name }) => name === its));
  if (steps.includes(step)) return steps.slice(0, steps.indexOf(step) + 1);
  const [goesOn, begins] = [nextSteps.includes(step), state.nextSteps.includes(step)];
  // A piece that is dragged is meant to move, even if the selected one could land on it.
  if (goesOn && !(begins && choices.length < steps.length)) return [...steps, step];
  if (begins) return [step];
  return "kind" in origin ? [] : [...choices, step];
}

export class Moves {
  private last: { step: string; turns: number } | undefined;

  constructor(private readonly table: Table) {}

  /** The second half of a double click must not begin the next player's move. */
  tap(step: string, isRepeated = false): Promise<boolean> {
    return this.table.gesture((live) => {
      const [last, turns] = [this.last, live.turns.filter(({ finished }) => finished).length];
      if (isRepeated && last?.step === step && last.turns !== turns) return undefined;
      this.last = { step, turns };
      return { tap: step };
    });
  }

  letGo(): Promise<boolean> {
    return this.table.gesture(({ steps }) => (steps.length ? { steps: [] } : undefined));
  }

  /** Shows where the piece may go. It keeps the selection if this may yet be a tap that has slipped. */
  lift(origin: Origin): Promise<boolean> {
    const step = stepOf(origin);
    return this.table.gesture(({ steps, nextSteps, state }) => {
      const isOpen = steps.includes(step) || (steps.length > 0 && nextSteps.includes(step));
      return !isOpen && state.nextSteps.includes(step) ? { steps: [step] } : undefined;
    });
  }

  drop(origin: Origin, to: string): Promise<boolean> {
    const from = stepOf(origin);
    const dropped = this.table.gesture((live): PlayRequest | undefined => {
      if ((from === to || "kind" in origin) && live.steps.includes(to)) return undefined;
      return from === to ? { tap: to } : { steps: inHand(origin, live), tap: to };
    });
    if ("kind" in origin) {
      // Some moves ask for the kind of piece only after the place.
      void this.table.gesture((live) =>
        live.steps.includes(to) && live.nextSteps.includes(from) ? { tap: from } : undefined,
      );
    }
    return dropped;
  }
}
