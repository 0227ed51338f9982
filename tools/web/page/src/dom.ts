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
