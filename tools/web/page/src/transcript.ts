import { inputClass } from "./look";
import type { Change } from "./messages";

/** All the text of a run, whatever has been cleared or has scrolled away. */
export class Transcript {
  private readonly texts = new Map<number, string>();
  private readonly typedIn = new Set<number>();

  add({ target, text = "", class: style }: Change): void {
    this.texts.set(target, (this.texts.get(target) ?? "") + text);
    if (style === inputClass) {
      this.typedIn.add(target);
    }
  }

  /** Leaves out side windows, once commands have shown which the main ones are. */
  toString(): string {
    const main = [...this.texts].filter(([id]) => this.typedIn.size === 0 || this.typedIn.has(id));
    return main.map(([, text]) => text).join("\n");
  }
}
