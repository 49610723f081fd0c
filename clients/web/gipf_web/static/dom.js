// Building elements. Strings become text nodes, so nothing that anybody typed is ever read as HTML.

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} id */
export const control = (id) => /** @type {HTMLInputElement} */ (byId(id));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown>} properties
 * @param {(Node | string)[]} children
 */
export function make(tag, properties, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, properties);
  element.append(...children);
  return element;
}

/** Fills a `select`. @param {HTMLElement} select @param {string[][]} choices each a value and its label @param {string} [chosen] */
export function offer(select, choices, chosen) {
  const options = choices.map(([value, label]) => make("option", { value, selected: value === chosen }, label));
  select.replaceChildren(...options);
  return select;
}
