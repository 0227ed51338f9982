import { make } from "./dom";
import type { Send, StoryWindow } from "./messages";

const namedKeys = "ArrowLeft ArrowRight ArrowUp ArrowDown Enter Backspace Escape Tab PageUp PageDown Home End".split(
  " ",
);

/** Gives Glk's number for a key that stands for no character. Tab is left to move about the page. */
function specialKey(name: string): number | undefined {
  const functionKey = /^F(\d|1[0-2])$/.exec(name);
  if (functionKey) {
    return -16 - Number(functionKey[1]);
  }
  const index = namedKeys.indexOf(name === "Delete" ? "Backspace" : name);
  return index < 0 || name === "Tab" ? undefined : -2 - index;
}

/** Where a window takes lines and keys. It is one element for good, so that a phone's keyboard stays up between turns. */
export class Field {
  readonly element = make("input", {
    className: "field",
    autocomplete: "off",
    autocapitalize: "none",
    autocorrect: false,
    spellcheck: false,
    enterKeyHint: "send",
  });
  private window?: StoryWindow;
  /** What the story has been told of the unfinished line. */
  private reported = "";
  private recalled = 0;
  private draft = "";

  constructor(
    private readonly send: Send,
    private readonly history: string[],
  ) {
    this.element.addEventListener("keydown", (event) => this.press(event));
    // A phone's keyboard tells of a character only by inserting it.
    this.element.addEventListener("input", () => {
      if (!this.window?.line) {
        const character = this.element.value.codePointAt(0);
        this.element.value = "";
        if (character !== undefined) {
          this.send({ kind: "key", window: this.window?.id, value: character });
        }
      }
    });
  }

  update(window: StoryWindow): void {
    const { element } = this;
    if (window.line?.serial !== this.window?.line?.serial) {
      // Whatever was typed while the story was busy goes on to the next line.
      const ahead = element.value.startsWith(this.reported) ? element.value.slice(this.reported.length) : "";
      element.value = window.line ? window.line.begun + ahead : "";
      this.recalled = 0;
    }
    this.window = window;
    this.reported = "";
    element.maxLength = window.line?.longest ?? 1;
    element.dataset.wants = window.line ? "line" : window.key ? "key" : "nothing";
    element.ariaLabel = window.line ? "Command" : window.key ? "Press a key" : "Please wait";
    element.tabIndex = window.line || window.key ? 0 : -1;
  }

  /** Gives the unfinished line, for a story that may be about to interrupt it. */
  report(): string | undefined {
    this.reported = this.element.value;
    return this.window?.line && this.reported !== this.window.line.begun ? this.reported : undefined;
  }

  press(event: KeyboardEvent): void {
    const key = specialKey(event.key);
    if (key === undefined || event.isComposing || event.ctrlKey || event.metaKey || event.altKey || !this.window) {
      return;
    }
    const { id, line } = this.window;
    if (this.window.key) {
      this.send({ kind: "key", window: id, value: key });
    } else if (line && (event.key === "Enter" || line.terminators?.includes(key))) {
      const text = this.element.value;
      this.element.value = "";
      this.reported = "";
      this.send({ kind: "line", window: id, text, value: event.key === "Enter" ? 0 : key });
    } else if (line && (event.key === "ArrowUp" || event.key === "ArrowDown")) {
      this.recall(event.key === "ArrowUp" ? 1 : -1);
    } else {
      return;
    }
    event.preventDefault();
  }

  private recall(back: number): void {
    if (this.recalled === 0) {
      this.draft = this.element.value;
    }
    this.recalled = Math.max(0, Math.min(this.recalled + back, this.history.length));
    this.element.value = this.history[this.history.length - this.recalled] ?? this.draft;
  }
}
