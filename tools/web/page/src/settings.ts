import { part } from "./dom";

const key = "nib settings";

/** Joins the settings form to the page, and to the browser's memory of it where there is one. */
export function watchSettings(changed: () => void): void {
  const form = part<HTMLFormElement>("settings");
  const choices = [...form.querySelectorAll("select")];
  const apply = () => {
    const values = Object.fromEntries(choices.map(({ name, value }) => [name, value]));
    Object.assign(document.documentElement.dataset, values);
    return values;
  };
  try {
    const kept: Record<string, string> = JSON.parse(localStorage.getItem(key) ?? "{}");
    for (const choice of choices) {
      choice.value = kept[choice.name] ?? choice.value;
    }
  } catch {
    // The store has its own warning for a browser that keeps nothing.
  }
  apply();
  form.onchange = () => {
    const values = apply();
    changed();
    localStorage.setItem(key, JSON.stringify(values));
  };
}
