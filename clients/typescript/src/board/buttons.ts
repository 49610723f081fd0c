export interface Button {
  name: string;
  label: string;
  press(isRepeated: boolean): unknown;
  icon?: Element | undefined;
  disabled?: boolean;
  pressed?: boolean;
}

let clicked = "";

/** A button that stays keeps its element, and so the focus. For the same reason none is really `disabled`. */
export function showButtons(row: Element, part: string, buttons: Button[]): void {
  const old = [...row.children] as HTMLButtonElement[];
  for (const element of old) if (!buttons.some(({ name }) => name === element.name)) element.remove();
  buttons.forEach(({ name, label, press, icon, disabled = false, pressed }, index) => {
    const element = old.find((its) => its.name === name) ?? document.createElement("button");
    if (row.children[index] !== element) row.insertBefore(element, row.children[index] ?? null);
    if (element.textContent !== label) element.replaceChildren(icon ?? "", label);
    element.name = name;
    element.setAttribute("part", `button ${part}`);
    element.setAttribute("aria-disabled", `${disabled}`);
    if (pressed !== undefined) element.setAttribute("aria-pressed", `${pressed}`);
    element.onclick = async ({ detail }) => {
      // The second half of a double click may land on a button that has only just come there.
      if (disabled || (detail > 1 && clicked !== name)) return;
      clicked = name;
      element.classList.add("pressed");
      await press(detail > 1);
      element.classList.remove("pressed");
    };
  });
}
