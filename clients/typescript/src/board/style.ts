// A constructed sheet, which a Content Security Policy allows without `unsafe-inline`.

const CSS = `
:host { display: block; max-width: clamp(22rem, 66svh, 40rem); }
:host([hidden]), [hidden] { display: none !important; }
.card {
  --paper: var(--gipf-paper, #faf6ee); --ink: var(--gipf-ink, #1f2229); --button: var(--gipf-button, #efe8d9);
  --accent: var(--gipf-accent, #1553d8); --error: var(--gipf-error, #b3170d);
  position: relative; border-radius: 12px; background: var(--paper); color: var(--ink);
  font: 1rem/1.35 var(--gipf-font, system-ui, sans-serif); text-align: center;
}
.dark {
  --paper: var(--gipf-paper, #15171c); --ink: var(--gipf-ink, #f0ede6); --button: var(--gipf-button, #343945);
  --accent: var(--gipf-accent, #6fb7ff); --error: var(--gipf-error, #ff8f85);
  color-scheme: dark;
}
.print { --paper: var(--gipf-paper, #fff); --button: var(--gipf-button, #eee); }
.frame {
  aspect-ratio: 6 / 7; overflow: hidden; border-radius: 12px; touch-action: manipulation;
  -webkit-user-select: none; user-select: none; -webkit-tap-highlight-color: transparent;
}
.frame > svg { display: block; width: 100%; height: auto; }
.zoomed { overflow: auto; }
.zoomed > svg { width: 200%; }
[data-part="paper"], .card:not(.mine) [data-mark="next"], .card:not(.hinted) [data-mark="highlight"] { display: none; }
[data-point] { outline: none; }
[data-point][role="button"] { cursor: pointer; }
[data-point][role="button"]:not([data-bare]) { touch-action: none; }
@media (hover: hover) { [data-point][role="button"]:hover { fill: var(--accent); fill-opacity: .2; } }
.frame [data-point][role].pressed, .mine [data-point]:active { fill: var(--accent); fill-opacity: .5; }
.pressed, [data-point]:focus-visible { stroke: var(--accent); stroke-width: 12; }
[data-point]:focus-visible { stroke: var(--ink); fill: var(--paper); fill-opacity: .5; }
.mine [data-counter] { pointer-events: all; }
.lifted { opacity: .3; }
.hand { pointer-events: none; }
.panel { display: grid; gap: .5rem; padding: 0 .5rem .75rem; }
p { margin: 0; overflow-wrap: anywhere; }
.words { min-height: 2.7em; }
.summary { font-weight: 700; }
.notice { color: var(--accent); }
.error { color: var(--error); }
.row { display: flex; flex-wrap: wrap; gap: .375rem; justify-content: center; }
.row:empty { display: none; }
button {
  display: inline-flex; align-items: center; justify-content: center; gap: .375rem; min-width: 44px; min-height: 44px;
  padding: 0 .625rem; border: 2px solid transparent; border-radius: 10px; background: var(--button); color: inherit;
  font: inherit; font-size: .9375em; cursor: pointer; touch-action: manipulation;
}
button svg { width: 28px; height: 28px; overflow: visible; }
.choices button { border-color: var(--accent); font-weight: 600; }
button:active, button.pressed, button[aria-pressed="true"] { background: var(--accent); color: var(--paper); }
button[aria-disabled="true"] { opacity: .45; cursor: default; }
button:focus-visible { outline: 3px solid var(--ink); outline-offset: 1px; }
.narrow { font-size: .875rem; }
.narrow .row { gap: .25rem; }
.narrow button { padding: 0 .375rem; }
.narrow button:has(svg) {
  flex: 0 1 31%; flex-direction: column; gap: 0; min-width: min-content; padding: 2px 1px;
  font-size: .75rem; font-weight: 500; line-height: 1.1;
}
.narrow button svg { width: 24px; height: 24px; }
.unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); white-space: nowrap; }
`;

let sheet: CSSStyleSheet | undefined;

export function styles(): CSSStyleSheet {
  if (!sheet) (sheet = new CSSStyleSheet()).replaceSync(CSS);
  return sheet;
}
