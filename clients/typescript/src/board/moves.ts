// Gestures, as requests. Only the service knows whether they make a move.

import type { PlayRequest, PlayResponse } from "../messages.js";
import type { Table } from "./table.js";

/** Where a drag began: on a point, or on a counter of pieces of some kind. */
export type Origin = { point: string } | { kind: string };

/** The taps that stand once the piece is in the hand. */
function inHand(origin: Origin, { steps, nextSteps, state, picture }: PlayResponse): string[] {
  const step = "point" in origin ? origin.point : origin.kind;
  if (steps.includes(step)) return steps.slice(0, steps.indexOf(step) + 1);
  if (nextSteps.includes(step)) return [...steps, step];
  if (state.nextSteps.includes(step)) return [step];
  if ("kind" in origin) return [];
  return [...steps.filter((its) => !picture!.points.some(({ name }) => name === its)), step];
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

  /** Shows where the piece may go. Unlike a tap, this never completes a move. */
  lift(origin: Origin): Promise<boolean> {
    return this.table.gesture((live) => {
      const steps = inHand(origin, live);
      const isOffered = [...live.nextSteps, ...live.state.nextSteps].includes(steps.at(-1)!);
      return isOffered && `${steps}` !== `${live.steps}` ? { steps } : undefined;
    });
  }

  async drop(origin: Origin, to: string): Promise<boolean> {
    const dropped = this.table.gesture((live): PlayRequest | undefined => {
      if ("point" in origin && origin.point === to) return live.steps.includes(to) ? undefined : { tap: to };
      return { steps: inHand(origin, live), tap: to };
    });
    if ("kind" in origin) {
      // Some moves ask for the kind of piece only after the place.
      const tap = origin.kind;
      void this.table.gesture(({ steps, nextSteps }) => (steps.length && nextSteps.includes(tap) ? { tap } : undefined));
    }
    return dropped;
  }
}
