import { all } from "./picture.js";

/** Lets the sand run on between replies. */
export function runSand(picture: Element, elapsedMs: number): void {
  for (const glass of all(picture, "[data-left-ms]")) {
    const left = Math.max(Number(glass.dataset.leftMs) - elapsedMs, 0);
    const seconds = Math.ceil(left / 1000);
    const time = document.createElementNS("http://www.w3.org/2000/svg", "text");
    time.setAttribute("dy", ".35em");
    time.setAttribute("aria-hidden", "true");
    time.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    glass.querySelector("[data-time]")?.replaceChildren(time);
    const share = left / Number(glass.dataset.totalMs);
    glass.querySelector("[data-flow]")?.setAttribute("transform", `scale(${Math.sqrt(share)})`);
  }
}
