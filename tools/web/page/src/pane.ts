import { make } from "./dom";
import { Field } from "./field";
import { colour } from "./look";
import type { Media } from "./media";
import type { Change, Send, StoryWindow } from "./messages";

/** What all the windows of one run share. */
export interface Context {
  send: Send;
  media: Media;
  history: string[];
}

/** The page's side of one Glk window. */
export abstract class Pane {
  readonly element = make("section");
  readonly field: Field;

  constructor(
    public window: StoryWindow,
    protected readonly context: Context,
  ) {
    this.field = new Field(context.send, context.history);
    this.element.className = `pane ${window.kind}`;
    this.element.addEventListener("click", (event) => {
      const link = (event.target as Element).closest("a")?.dataset.link;
      if (link) {
        event.preventDefault();
        context.send({ kind: "link", window: window.id, value: Number(link) });
      } else {
        this.click(event);
      }
    });
  }

  /** Comes before an update's changes. */
  place(window: StoryWindow): void {
    this.window = window;
    const { x, y, width, height } = window.box;
    Object.assign(this.element.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
    this.element.classList.toggle("empty", width === 0 || height === 0);
    this.element.classList.toggle("beside", x > 0);
    colour(this.element, window.look);
    this.field.update(window);
  }

  apply(_change: Change): void {}

  /** Comes after them. */
  settle(): void {}

  /** Says that the reader has seen all that is here now. */
  markRead(): void {}

  protected click(_event: MouseEvent): void {}

  /** Tells the story of a click, in units of some size. */
  protected sendMouse(event: MouseEvent, origin: Element, width: number, height: number): void {
    const { left, top } = origin.getBoundingClientRect();
    const value = Math.floor((event.clientX - left) / width);
    const detail = Math.floor((event.clientY - top) / height);
    if (value >= 0 && detail >= 0) {
      this.context.send({ kind: "mouse", window: this.window.id, value, detail });
    }
  }
}
