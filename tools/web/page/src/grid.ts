import { make } from "./dom";
import { span } from "./look";
import type { Run, StoryWindow } from "./messages";
import { type Context, Pane } from "./pane";

/** A window of fixed cells, such as a status line or a menu. */
export class GridPane extends Pane {
  private readonly rows = make("div");
  private readonly drawn: string[] = [];

  constructor(window: StoryWindow, context: Context) {
    super(window, context);
    this.element.append(make("div", { className: "cells" }, this.rows, this.field.element));
  }

  override settle(): void {
    const { rows = [], line, key } = this.window;
    this.element.ariaLabel = rows.length > 3 ? "Panel" : "Status";
    // A menu is read out as it changes. A status line would only be repetitive.
    this.rows.ariaLive = key || rows.length > 3 ? "polite" : "off";
    while (this.drawn.length > rows.length) {
      this.drawn.pop();
      this.rows.lastElementChild?.remove();
    }
    for (const [index, runs] of rows.entries()) {
      const signature = JSON.stringify(runs);
      if (signature !== this.drawn[index]) {
        this.drawn[index] = signature;
        const row = this.rows.children[index] ?? this.rows.appendChild(make("div"));
        row.replaceChildren(...this.spans(runs));
      }
    }
    const left = `${line?.column ?? 0}ch`;
    const width = line ? `calc(100% - ${left})` : "";
    Object.assign(this.field.element.style, { left, width, top: `${line?.row ?? 0}lh` });
  }

  /** A row that is all in reverse video is a story's way to draw a bar, which a grid is already. */
  private spans(runs: Run[]): HTMLElement[] {
    const isBar = runs.every((run) => run.reverse && !run.ink && !run.paper);
    return runs.map((run) => span(isBar ? { ...run, reverse: false } : run, run.text ?? "", this.window.look));
  }

  protected override click(event: MouseEvent): void {
    const { width, height } = this.rows.getBoundingClientRect();
    const { rows = [] } = this.window;
    const columns = [...(rows[0] ?? []).map((run) => run.text).join("")].length;
    if (this.rows.contains(event.target as Node)) {
      this.sendMouse(event, this.rows, width / columns, height / rows.length);
    }
  }
}
