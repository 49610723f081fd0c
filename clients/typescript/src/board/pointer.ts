// Taps and drags, by finger, mouse or pen.

import type { Moves, Origin } from "./moves.js";
import { centreOf, nameOf, type Picture } from "./picture.js";
import type { Table } from "./table.js";

const SLACK = 6; // pixels that a tap may slip

interface Hold {
  origin: Origin;
  /** The drawings that are in the hand, as the picture has them now. */
  drawings(): Element[];
  down: PointerEvent;
  /** Where the piece is, once it has been lifted. */
  place?: { x: number; y: number };
}

export class Pointer {
  private held: Hold | undefined;
  /** A piece that was put down stays there until the service has answered. */
  private put: Hold | undefined;
  private wasDrag = false;
  private readonly hand = document.createElementNS("http://www.w3.org/2000/svg", "g");
  private readonly keepFromScrolling = (event: Event) => this.held && event.cancelable && event.preventDefault();

  constructor(
    private readonly picture: Picture,
    private readonly table: Table,
    private readonly moves: Moves,
  ) {
    const { frame } = picture;
    this.hand.classList.add("hand");
    frame.addEventListener("pointerdown", (event) => this.press(event));
    frame.addEventListener("pointermove", (event) => this.move(event));
    frame.addEventListener("pointerup", (event) => this.release(event));
    frame.addEventListener("pointercancel", (event) => this.release(event));
    frame.addEventListener("click", (event) => this.click(event));
    // Safari lets a touch be kept from scrolling only where a listener stood before it began.
    frame.addEventListener("touchmove", this.keepFromScrolling, { passive: false });
  }

  /** The point whose piece the player has put down elsewhere. */
  get dropped(): string | undefined {
    return this.put && "point" in this.put.origin ? this.put.origin.point : undefined;
  }

  /** Marks the point at once, and until the service has answered. */
  async tap(point: SVGCircleElement, isRepeated: boolean): Promise<void> {
    if (!this.table.mayMove) return;
    point.classList.add("pressed");
    await this.moves.tap(nameOf(point), isRepeated);
    point.classList.remove("pressed");
  }

  /** Draws what is in the hand. Call it again when the picture has changed. */
  carry(): void {
    const { picture, hand } = this;
    for (const lifted of picture.frame.querySelectorAll(".lifted")) lifted.classList.remove("lifted");
    const hold = this.held?.place ? this.held : this.put;
    if (!hold?.place) return hand.remove();
    const { origin, place } = hold;
    const home = "point" in origin && picture.points.get(origin.point);
    const { x, y } = home ? centreOf(home) : { x: 0, y: 0 };
    hand.replaceChildren(...hold.drawings().map(copy));
    if (home) for (const drawing of hold.drawings()) drawing.classList.add("lifted");
    hand.setAttribute("transform", `translate(${place.x - x} ${place.y - y})`);
    picture.board.append(hand);
  }

  private press(down: PointerEvent): void {
    if (!down.isPrimary || down.button) return;
    [this.wasDrag, this.held] = [false, this.table.mayMove ? this.grasp(down) : undefined];
    // On the target itself: it keeps the touch even after a new picture has replaced it.
    if (this.held) down.target!.addEventListener("touchmove", this.keepFromScrolling, { passive: false });
  }

  private grasp(down: PointerEvent): Hold | undefined {
    const { picture } = this;
    const counter = this.counterAt(down);
    if (counter) {
      const icon = counter.querySelector<SVGElement>("[data-kind]")!;
      return { origin: { kind: icon.dataset.kind! }, drawings: () => [icon], down };
    }
    const point = picture.nearest(down);
    if (!point) return undefined;
    const [name, { nextSteps, steps, state }] = [nameOf(point), this.table.live!];
    const isOffered = [...nextSteps, ...steps, ...state.nextSteps].includes(name);
    const isPiece = isOffered && picture.pile(name).length > 0;
    // A finger on anything else scrolls the page.
    if (down.pointerType !== "mouse" && !isPiece && !steps.includes(name) && !this.table.entries.includes(name)) return;
    return { origin: { point: name }, drawings: () => (isPiece ? picture.pile(name) : []), down };
  }

  /** A counter of pieces that the mover might place. */
  private counterAt({ target }: Event): SVGElement | undefined {
    const counter = (target as Element).closest<SVGElement>("[data-counter]");
    const isMovers = [this.table.live?.state.toMove, "PLAYER_UNSPECIFIED"].includes(counter?.dataset.of ?? "");
    return isMovers && counter!.querySelector("[data-kind]") ? counter! : undefined;
  }

  private move(event: PointerEvent): void {
    const { held, picture } = this;
    if (held?.down.pointerId !== event.pointerId) return;
    if (!event.buttons && event.pointerType === "mouse") return void (this.held = undefined); // let go elsewhere
    if (!held.place) {
      if (Math.hypot(event.clientX - held.down.clientX, event.clientY - held.down.clientY) < SLACK) return;
      picture.frame.setPointerCapture(event.pointerId);
      void this.moves.lift(held.origin);
    }
    held.place = picture.place(event);
    this.carry();
  }

  private release(event: PointerEvent): void {
    const { held } = this;
    if (held?.down.pointerId !== event.pointerId) return;
    [this.held, this.wasDrag] = [undefined, !!held.place];
    const to = held.place && event.type === "pointerup" && this.picture.nearest(event);
    if (to) {
      this.put = { ...held, place: centreOf(to) };
      to.classList.add("pressed");
      void this.moves.drop(held.origin, nameOf(to)).then(() => {
        this.put = undefined;
        to.classList.remove("pressed");
        this.carry();
      });
    }
    this.carry();
  }

  private click(event: MouseEvent): void {
    if (this.wasDrag && event.detail) return;
    // A screen reader's click has a target, but no place.
    const point = (event.target as Element).closest<SVGCircleElement>("[data-point]") ?? this.picture.nearest(event);
    const kind = this.counterAt(event)?.querySelector<SVGElement>("[data-kind]")!.dataset.kind;
    const { nextSteps = [], state } = this.table.live ?? {};
    if (kind && [...nextSteps, ...(state?.nextSteps ?? [])].includes(kind)) void this.moves.tap(kind);
    else if (point) void this.tap(point, event.detail > 1);
  }
}

function copy(drawing: Element): Element {
  const copied = drawing.cloneNode(true) as Element;
  for (const name of ["data-at", "transform", "class"]) copied.removeAttribute(name);
  return copied;
}
