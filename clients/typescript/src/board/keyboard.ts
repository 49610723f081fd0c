// The points as buttons, for keys and screen readers.

import { centreOf, type Picture } from "./picture.js";

const ARROWS: Record<string, number | undefined> = { ArrowUp: 1, ArrowRight: 1, ArrowDown: -1, ArrowLeft: -1 };

export class Keyboard {
  private offered: SVGCircleElement[] = [];

  constructor(
    private readonly picture: Picture,
    choose: (point: SVGCircleElement, isRepeated: boolean) => void,
  ) {
    picture.frame.addEventListener("keydown", (event) => {
      const point = (event.target as Element).closest<SVGCircleElement>("[data-point]");
      const { key } = event;
      if (!point || event.altKey || event.ctrlKey || event.metaKey) return;
      if (key === "Enter" || key === " ") {
        if (!event.repeat) choose(point, false);
      } else if (ARROWS[key]) this.towards(point, key, event.shiftKey)?.focus();
      else return;
      event.preventDefault();
    });
    picture.frame.addEventListener("focusin", () => this.setStop());
  }

  /** The one point that Tab stops at. */
  get stop(): SVGCircleElement | undefined {
    const points = [...this.picture.points.values()];
    return points.find((point) => point.matches(":focus")) ?? this.offered[0] ?? points[0];
  }

  offer(next: string[], selected: string[]): void {
    this.offered = [];
    for (const [name, point] of this.picture.points) {
      const isOffered = next.includes(name) || selected.includes(name);
      if (isOffered) this.offered.push(point);
      point.setAttribute("role", isOffered ? "button" : "img");
      if (selected.includes(name)) point.setAttribute("aria-pressed", "true");
      else point.removeAttribute("aria-pressed");
    }
    this.setStop();
  }

  private setStop(): void {
    const { stop } = this;
    for (const point of this.picture.points.values()) point.setAttribute("tabindex", point === stop ? "0" : "-1");
  }

  /** Up and down go through the points in the board's order, so that each can be reached. Left and right cut across. */
  private towards(from: SVGCircleElement, key: string, anywhere: boolean): SVGCircleElement | undefined {
    const sign = ARROWS[key]!;
    const points = [...this.picture.points.values()].filter(
      (point) => anywhere || !this.offered.length || point === from || this.offered.includes(point),
    );
    if (key === "ArrowUp" || key === "ArrowDown") return points.at((points.indexOf(from) + sign) % points.length);
    const ahead = (point: SVGCircleElement) => sign * (centreOf(point).x - centreOf(from).x);
    const away = (point: SVGCircleElement) => Math.hypot(ahead(point), 2 * (centreOf(point).y - centreOf(from).y));
    return points.filter((point) => ahead(point) > 1).sort((a, b) => away(a) - away(b))[0];
  }
}
