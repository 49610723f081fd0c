// Where points are too small for a finger, the picture can grow within its frame.

import type { Picture } from "./picture.js";

const SMALLEST = 24; // pixels

export const isZoomed = ({ frame }: Picture) => frame.classList.contains("zoomed");

export function needsZoom(picture: Picture): boolean {
  const [point] = picture.points.values();
  const width = point?.getBoundingClientRect().width ?? 0;
  return isZoomed(picture) || (width > 0 && width < SMALLEST);
}

/** The point keeps its place on the screen. Without one, the middle of the board does. */
export function zoom(picture: Picture, zoomed: boolean, name = ""): void {
  const anchor = picture.points.get(name) ?? picture.board;
  const middle = () => {
    const { x, y, width, height } = anchor.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  };
  const before = middle();
  picture.frame.classList.toggle("zoomed", zoomed);
  picture.frame.scrollBy(middle().x - before.x, middle().y - before.y);
}
