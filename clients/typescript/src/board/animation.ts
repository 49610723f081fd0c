// Effects in motion, between the picture before some moves and the one after them.

import type { Effect, Piece, Played } from "../messages.js";
import { all, centreOf, type Picture } from "./picture.js";

const STEP_MS = 220;
const LONGEST_MS = 1500;

/** One piece through all the effects. */
interface Track {
  first?: Piece | undefined;
  last?: Piece | undefined;
  /** Where it is at the start, and after each step in which it takes part. */
  way: [step: number, point: string][];
  /** The last step in which it came, went or changed its look. */
  changed?: number;
}

const keyOf = ({ point, level }: Piece) => `${point} ${level}`;

/** The drawing of each piece. Take them before the picture changes. */
export const drawings = ({ frame }: Picture) =>
  new Map(all(frame, "[data-at]").map((drawing) => [`${drawing.dataset.at} ${drawing.dataset.level}`, drawing]));

/** What happens together, in order. The running of sand is no event. */
function stepsOf(played: Played[]): Effect[][] {
  return played.flatMap(({ player, effects }) => {
    const seen = effects.filter(({ counter }) => !counter && player !== "PLAYER_UNSPECIFIED");
    return [...new Set(seen.map(({ group }) => group))].map((group) => seen.filter((its) => its.group === group));
  });
}

function tracksOf(steps: Effect[][]): Track[] {
  const tracks = new Set<Track>();
  const standing = new Map<string, Track>();
  steps.forEach((effects, step) => {
    const taken = effects.map(({ before }) => before && standing.get(keyOf(before)));
    for (const { before } of effects) if (before) standing.delete(keyOf(before));
    effects.forEach(({ before, after }, index) => {
      const track = taken[index] ?? { first: before, way: [] };
      track.way.push([step, (before ?? after)!.point], [step + 1, (after ?? before)!.point]);
      if (!before || !after || before.point === after.point) track.changed = step;
      track.last = after;
      tracks.add(track);
      if (after) standing.set(keyOf(after), track);
    });
  });
  return [...tracks];
}

/** `dropped` is the point from which the player has carried a piece, which need not travel again. */
export function animate(picture: Picture, old: Map<string, SVGElement>, played: Played[], dropped?: string) {
  const steps = matchMedia("(prefers-reduced-motion: reduce)").matches ? [] : stepsOf(played);
  const duration = Math.min(STEP_MS * steps.length, LONGEST_MS);
  const now = drawings(picture);
  const at = (point: string) => centreOf(picture.points.get(point)!);

  function run(drawing: SVGElement, home: string, { way, changed }: Track, opacities: number[]): void {
    const places = way.map(([step, point]) => ({
      offset: step / steps.length,
      translate: `${at(point).x - at(home).x}px ${at(point).y - at(home).y}px`,
      easing: "ease-in-out",
    }));
    drawing.animate([{ ...places[0], offset: 0 }, ...places, { ...places.at(-1), offset: 1 }], duration);
    if (changed === undefined) return;
    const timing = { delay: (changed * duration) / steps.length, duration: duration / steps.length };
    drawing.animate({ opacity: opacities }, { ...timing, fill: "both" });
  }

  for (const track of tracksOf(steps)) {
    const { first, last, way, changed } = track;
    if (first && first.point === dropped) way[0]![1] = way[1]![1];
    const drawing = last && now.get(keyOf(last));
    if (drawing) run(drawing, last.point, track, [0, 1, 1]);
    const ghost = first && changed !== undefined && old.get(keyOf(first));
    if (!ghost) continue;
    ghost.removeAttribute("data-at");
    ghost.style.translate = "";
    ghost.setAttribute("pointer-events", "none");
    picture.board.append(ghost);
    run(ghost, first.point, track, [1, 0]);
    setTimeout(() => ghost.remove(), duration);
  }
  return duration ? new Promise((seen) => setTimeout(seen, duration + STEP_MS)) : Promise.resolve();
}
