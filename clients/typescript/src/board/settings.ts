// What the attributes mean.

import { GipfError } from "../error.js";
import type { Player } from "../messages.js";

const FIRST = "PLAYER_FIRST";
const SECOND = "PLAYER_SECOND";
const SIDES = new Map<string, Player[]>([
  ["first", [FIRST]],
  ["second", [SECOND]],
  ["both", [FIRST, SECOND]],
  ["none", []],
]);

export const darkScheme = () => matchMedia("(prefers-color-scheme: dark)");

export class Settings {
  constructor(private readonly element: Element) {}

  text(name: string): string {
    return this.element.getAttribute(name)?.trim() ?? "";
  }

  has(name: string): boolean {
    return this.element.hasAttribute(name);
  }

  /** The service judges the rest. */
  check(): void {
    for (const field of ["computer", "side"]) {
      if (!this.sides(field, "none")) throw malformed(field, "first, second, both or none", this.text(field));
    }
    for (const field of ["level", "rotation"]) {
      if (!Number.isInteger(this.number(field))) throw malformed(field, "a whole number", this.text(field));
    }
  }

  number(name: string): number {
    return Number(this.text(name));
  }

  get computers(): Player[] {
    return this.sides("computer", "none") ?? [];
  }

  /** Those who are played on this page. */
  get people(): Player[] {
    return (this.sides("side", "both") ?? []).filter((player) => !this.computers.includes(player));
  }

  /** Whether somebody plays elsewhere, so that the match is a backend's. */
  get isRemote(): boolean {
    return this.people.length + this.computers.length < 2;
  }

  /** Time stands still in a diagram too. */
  get isPaused(): boolean {
    return this.has("paused") || this.people.length + this.computers.length === 0;
  }

  get theme(): string {
    const theme = this.text("theme").toLowerCase();
    return theme === "auto" ? (darkScheme().matches ? "dark" : "light") : theme;
  }

  /** That of the nearest `lang`, which may lie outside a shadow root. */
  get language(): string {
    for (let node: Element | undefined = this.element; node; node = (node.getRootNode() as ShadowRoot).host) {
      const marked = node.closest("[lang]");
      if (marked) return marked.getAttribute("lang")!;
    }
    return navigator.language;
  }

  private sides(name: string, usual: string): Player[] | undefined {
    return SIDES.get(this.text(name).toLowerCase().replace("player_", "") || usual);
  }
}

const malformed = (field: string, wanted: string, given: string) =>
  new GipfError("MALFORMED_REQUEST", `${field} must be ${wanted}, not '${given}'`, { field });
