import { make } from "./dom";
import type { Look, Run } from "./messages";

export const inputClass = 8;

function contrasting(paper: string): string {
  const value = Number.parseInt(paper.slice(1), 16);
  return 0.3 * (value >> 16) + 0.59 * ((value >> 8) & 0xff) + 0.11 * (value & 0xff) > 128 ? "#111111" : "#f2f2f2";
}

/**
 * Gives an element a story's colours, over those of the ground. Where the story chose only one of the two, it could not
 * know the reader's theme, so the pair is made legible.
 */
export function colour(element: HTMLElement, look: Look, ground: Look = {}): void {
  let ink = look.ink ?? (look.paper && (ground.ink ?? contrasting(look.paper)));
  if (ink && !(look.paper ?? ground.paper)) {
    ink = `oklch(from ${ink} clamp(var(--darkest), l, var(--lightest)) c h)`;
  }
  element.style.setProperty("--ink", ink ?? "");
  element.style.setProperty("--paper", look.paper ?? "");
  element.classList.toggle("papered", look.paper !== undefined);
}

/** Wraps something in a hyperlink, if it has one. */
export function linked(content: HTMLElement, link: number | undefined): HTMLElement {
  if (!link) {
    return content;
  }
  const anchor = make("a", { href: "#" }, content);
  anchor.dataset.link = String(link);
  return anchor;
}

export function span(run: Run, text: string, ground: Look): HTMLElement {
  const flags = (["bold", "italic", "reverse", "fixed"] as const).filter((flag) => run[flag]);
  const element = make("span", { className: [`style-${run.class ?? 0}`, ...flags].join(" ") }, text);
  if (run.ink !== ground.ink || run.paper !== ground.paper) {
    colour(element, run, ground);
  }
  return linked(element, run.link);
}
