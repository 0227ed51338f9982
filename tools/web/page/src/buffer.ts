import { button, make } from "./dom";
import { linked, span } from "./look";
import type { Change, StoryWindow } from "./messages";
import { type Context, Pane } from "./pane";

/** Paragraphs are kept in sheets, which a browser can lay out and paint without visiting each one. */
const [paragraphsInSheet, keptSheets] = [40, 50];
const justifications = ["", "justify", "center", "right"];
const alignments = ["", "up", "down", "middle", "left", "right"];
const narrowestField = 80;

/** A window of flowing text. Finished paragraphs go in the log; the last one stays beside the field. */
export class BufferPane extends Pane {
  private readonly log = make("div", { role: "log", className: "log" });
  private readonly open = make("span", { ariaLive: "polite" });
  private readonly last = make("p", {}, this.open, this.field.element);
  private readonly scroller = make("div", { className: "scroller" }, this.log, this.last);
  private readonly more = button("More ↓", () => this.turnPage());
  /** The first paragraph that the reader has yet to see, once there is one. */
  private unread?: HTMLElement;
  /** The prompt that the field was last fitted to. */
  private fitted?: string;
  private changed = false;
  private following = true;
  private takesInput = false;

  constructor(window: StoryWindow, context: Context) {
    super(window, context);
    this.element.ariaLabel = "Story text";
    this.element.append(this.scroller, this.more);
    this.more.className = "more";
    this.scroller.addEventListener("scroll", () => this.noteScroll());
    this.field.element.addEventListener("input", () => this.showEnd());
    this.element.addEventListener("keydown", (event) => this.pageByKey(event), { capture: true });
  }

  override apply(change: Change): void {
    this.changed = true;
    if (change.action === "print") {
      this.print(change);
    } else if (change.action === "picture") {
      this.draw(change);
    } else if (change.action === "flowBreak" && this.scroller.querySelector("img.left, img.right")) {
      if (this.open.hasChildNodes()) {
        this.endParagraph();
      }
      this.file(make("div", { className: "flow-break" }));
    } else if (change.action === "clear") {
      this.log.replaceChildren();
      this.open.replaceChildren();
      this.unread = undefined;
    }
  }

  private print(change: Change): void {
    const shape = this.window.shapes?.[change.class ?? 0] ?? {};
    for (const [index, text] of (change.text ?? "").split("\n").entries()) {
      if (index > 0) {
        this.endParagraph();
      }
      if (text === "") {
        continue;
      }
      if (!this.open.hasChildNodes()) {
        const { style } = this.last;
        style.textAlign = justifications[shape.justification ?? 0] ?? "";
        style.marginLeft = shape.indent ? `${Math.max(shape.indent, 0) / 2}em` : "";
        style.textIndent = shape.firstIndent ? `${shape.firstIndent / 2}em` : "";
      }
      const element = span(change, text, this.window.look);
      if (shape.size) {
        element.style.fontSize = `${1.1 ** Math.max(-5, Math.min(shape.size, 10))}em`;
      }
      this.open.append(element);
    }
  }

  private draw(change: Change): void {
    const picture = this.context.media.picture(change.medium);
    if (picture && change.box) {
      const { width, height } = change.box;
      const className = alignments[change.alignment ?? 0] ?? "";
      const image = make("img", { src: picture.address, alt: picture.description, width, className });
      image.style.aspectRatio = `${width} / ${height}`;
      this.open.append(linked(image, change.link));
    }
  }

  private endParagraph(): void {
    const paragraph = make("p", {}, ...this.open.childNodes);
    paragraph.style.cssText = this.last.style.cssText;
    this.last.style.cssText = "";
    // Stories often print several blank lines before their first paragraph.
    if (paragraph.hasChildNodes() || this.log.hasChildNodes()) {
      this.file(paragraph);
      this.unread ??= paragraph;
    }
  }

  private file(block: HTMLElement): void {
    const last = this.log.lastElementChild;
    const sheet = last && last.childElementCount < paragraphsInSheet ? last : this.log.appendChild(make("div"));
    sheet.append(block);
  }

  override markRead(): void {
    this.unread = undefined;
    this.following = true;
  }

  override settle(): void {
    this.takesInput ||= this.window.line !== undefined || this.window.key === true;
    for (let excess = this.log.childElementCount - keptSheets; excess > 0; excess--) {
      this.log.firstElementChild?.remove();
    }
    this.fitField();
    if (this.following) {
      // New text is shown from its beginning, however long it is.
      const start = this.changed && this.unread?.isConnected ? this.unread.offsetTop : undefined;
      const margin = this.unread === this.log.firstChild?.firstChild ? Number.POSITIVE_INFINITY : 8;
      this.scroller.scrollTop = start === undefined ? this.scroller.scrollHeight : Math.max(0, start - margin);
    }
    this.changed = false;
    this.noteScroll();
  }

  /** Gives the field the rest of its line. */
  private fitField(): void {
    const { element } = this.field;
    const prompt = this.window.line && `${this.window.box.width} ${this.last.style.cssText} ${this.open.innerHTML}`;
    // Measuring is slow, and most prompts are the same as the last.
    if (prompt === this.fitted && this.changed) {
      return;
    }
    this.fitted = prompt;
    element.style.width = "";
    if (prompt) {
      const room = this.last.getBoundingClientRect().right - element.getBoundingClientRect().left - 2;
      element.style.width = `${Math.max(room, narrowestField)}px`;
    }
  }

  private noteScroll(): void {
    const { scrollHeight, scrollTop, clientHeight } = this.scroller;
    this.following = scrollHeight - scrollTop - clientHeight < this.field.element.offsetHeight;
    this.more.hidden = this.following || !this.takesInput;
  }

  private showEnd(): void {
    this.scroller.scrollTop = this.scroller.scrollHeight;
  }

  private turnPage(direction = 1): void {
    this.scroller.scrollBy(0, direction * this.scroller.clientHeight * 0.85);
    this.noteScroll();
  }

  /** Keeps a key that is meant for reading on from reaching the story. */
  private pageByKey(event: KeyboardEvent): void {
    const { element } = this.field;
    const onward = !this.following && element.value === "" && [" ", "Enter", "PageDown"].includes(event.key);
    const paging = !this.window.key && ["PageUp", "PageDown"].includes(event.key);
    if (event.target === element && (onward || paging)) {
      event.preventDefault();
      event.stopPropagation();
      this.turnPage(event.key === "PageUp" ? -1 : 1);
    }
  }
}
