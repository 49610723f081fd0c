// The service's SVG on the page. docs/pictures.md lists its attributes.

export const all = <Found extends Element = SVGElement>(within: ParentNode, selector: string) => [
  ...within.querySelectorAll<Found>(selector),
];

export const nameOf = (point: SVGElement) => point.dataset.point!;

export const centreOf = ({ cx, cy }: SVGCircleElement) => ({ x: cx.baseVal.value, y: cy.baseVal.value });

const REACH = 70; // of a point, where neighbours are 100 apart

export class Picture {
  points = new Map<string, SVGCircleElement>();
  private text = "";

  constructor(readonly frame: HTMLElement) {}

  get svg(): SVGSVGElement | null {
    return this.frame.querySelector("svg");
  }

  get board(): SVGGElement {
    return this.frame.querySelector('[data-part="board"]')!;
  }

  /** The pieces on a point, from the bottom up, without what they stand on. */
  pile(point: string): SVGElement[] {
    return all(this.frame, `[data-at="${point}"]:not([data-part="floor"] *)`);
  }

  /** The place of a pointer in the board's units. */
  place({ clientX, clientY }: MouseEvent): DOMPoint {
    const { x, y, width } = this.svg!.getBoundingClientRect();
    const scale = this.svg!.viewBox.baseVal.width / width;
    const toBoard = this.board.transform.baseVal.consolidate()!.matrix.inverse();
    return new DOMPoint((clientX - x) * scale, (clientY - y) * scale).matrixTransform(toBoard);
  }

  nearest(event: MouseEvent): SVGCircleElement | undefined {
    if (!this.svg) return undefined;
    const { x, y } = this.place(event);
    const away = (point: SVGCircleElement) => Math.hypot(centreOf(point).x - x, centreOf(point).y - y);
    return [...this.points.values()].filter((point) => away(point) < REACH).sort((a, b) => away(a) - away(b))[0];
  }

  /** False if it is on show already. */
  draw(text: string): boolean {
    if (text === this.text) return false;
    this.text = text;
    const drawn = new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
    prepare(drawn);
    const names = all(drawn, "[data-point]").map(nameOf);
    if (`${names}` === `${[...this.points.keys()]}`) update(this.svg!, drawn);
    else this.frame.replaceChildren(drawn);
    this.points = new Map(all<SVGCircleElement>(this.frame, "[data-point]").map((point) => [nameOf(point), point]));
    this.frame.style.aspectRatio = `${drawn.getAttribute("width")} / ${drawn.getAttribute("height")}`;
    return true;
  }
}

function prepare(svg: Element): void {
  svg.setAttribute("role", "group"); // an image could not hold buttons
  for (const title of all(svg, "title")) {
    title.parentElement!.setAttribute("aria-label", title.textContent!);
    title.remove(); // or it would pop up under the mouse
  }
  for (const drawing of all(svg, ':scope > :not([data-part="board"], desc)'))
    drawing.setAttribute("aria-hidden", "true");
  for (const part of all(svg, "[data-part]")) part.setAttribute("part", part.dataset.part!);
  for (const mark of all(svg, "[data-mark]")) mark.setAttribute("part", `mark-${mark.dataset.mark}`);
  for (const piece of all(svg, "[data-owner]")) {
    piece.setAttribute("part", `piece ${piece.dataset.owner!.replace("PLAYER_", "").toLowerCase()}`);
  }
}

/** Replaces all but the points and what holds them, so that the focus, and a click under way, survive. */
function update(old: Element, drawn: Element): void {
  for (const { name, value } of [...drawn.attributes]) old.setAttribute(name, value);
  if (old.matches("[data-point]")) return void old.toggleAttribute("data-bare", drawn.hasAttribute("data-bare"));
  if (old.matches('[data-part="points"]')) {
    return [...old.children].forEach((point, index) => update(point, drawn.children[index]!));
  }
  const holder = (parent: Element) =>
    parent.querySelector(':scope > [data-part="board"], :scope > [data-part="points"]')!;
  const [kept, its, children] = [holder(old), holder(drawn), [...drawn.children]];
  for (const child of [...old.children]) if (child !== kept) child.remove();
  kept.before(...children.slice(0, children.indexOf(its)));
  kept.after(...children.slice(children.indexOf(its) + 1));
  update(kept, its);
}
