/** Makes an element. Strings among its children stay text. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** Finds a part of play.html. */
export function part<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  const element = document.getElementById(id);
  if (!element) {
    throw new Error(`The page has no #${id}.`);
  }
  return element as Kind;
}

/** One of the scripts that run after this one. */
export function script(name: string): { digest: string; data: DOMStringMap; loaded: Promise<unknown> } {
  const element = part<HTMLScriptElement>(name);
  const loaded = new Promise((resolve, reject) => {
    element.onload = resolve;
    element.onerror = () => reject(new Error(`${name} is missing`));
  });
  return { digest: new URL(element.src).search.slice(1), data: element.dataset, loaded };
}

export function button(label: string, onclick: () => void, ariaLabel: string | null = null): HTMLButtonElement {
  return make("button", { type: "button", onclick, ariaLabel }, label);
}

/** Shows a message beneath the story, until it is dismissed. */
export function notify(message: string, action = button("Dismiss", clearNotice)): void {
  part("notice").replaceChildren(make("span", {}, message), action);
}

export function clearNotice(): void {
  part("notice").replaceChildren();
}

export function download(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
