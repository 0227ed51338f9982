import { BufferPane } from "./buffer";
import { make } from "./dom";
import { GraphicsPane } from "./graphics";
import { GridPane } from "./grid";
import type { Change, Metrics, StoryEvent, StoryWindow, Type } from "./messages";
import type { Context, Pane } from "./pane";

const paneKinds = { buffer: BufferPane, grid: GridPane, graphics: GraphicsPane };

/** Measures the stage and its type. */
export function measure(stage: HTMLElement): Metrics {
  const sample = (paneClass: string, contentClass: string): Type => {
    const text = make("div", {}, "0".repeat(100));
    const content = make("div", { className: contentClass }, text);
    const pane = stage.appendChild(make("div", { className: `pane sample ${paneClass}` }, content));
    const [inner, outer] = [text.getBoundingClientRect(), pane.getBoundingClientRect()];
    pane.remove();
    const [marginX, marginY] = [Math.ceil(outer.width - inner.width), Math.ceil(outer.height - inner.height)];
    return { width: inner.width / 100 || 1, height: inner.height || 1, marginX, marginY };
  };
  const { clientWidth: width, clientHeight: height } = stage;
  return { width, height, grid: sample("grid", "cells"), buffer: sample("buffer", "scroller") };
}

/** All of a story's windows. */
export class Screen {
  private readonly panes = new Map<number, Pane>();

  constructor(
    private readonly stage: HTMLElement,
    private readonly context: Context,
  ) {}

  /** Draws an update. After a replay, the reader has seen all but the changes from some point on. */
  show(windows: StoryWindow[], changes: Change[], firstUnread: number): void {
    if (this.panes.size === 0) {
      this.stage.replaceChildren();
    }
    for (const [id, pane] of this.panes) {
      if (!windows.some((window) => window.id === id)) {
        pane.element.remove();
        this.panes.delete(id);
      }
    }
    for (const [index, window] of windows.entries()) {
      let pane = this.panes.get(window.id);
      if (!pane) {
        pane = new paneKinds[window.kind](window, this.context);
        this.panes.set(window.id, pane);
        this.stage.insertBefore(pane.element, this.stage.children[index] ?? null);
      }
      pane.place(window);
    }
    // One column of text is kept to a comfortable width. Anything more gets the whole page.
    if (windows.some(({ kind, box }) => box.x > 0 || kind === "graphics")) {
      document.body.classList.add("wide");
    }
    // A long game's past has much that was cleared away.
    const cleared = new Map(
      changes.flatMap(({ action, target }, index) => (action === "clear" ? [[target, index]] : [])),
    );
    for (const [index, change] of changes.entries()) {
      if (index === firstUnread) {
        this.markRead();
      }
      if (index >= (cleared.get(change.target) ?? 0)) {
        this.panes.get(change.target)?.apply(change);
      }
    }
    for (const pane of this.panes.values()) {
      pane.settle();
    }
    if (document.activeElement === document.body || document.activeElement?.matches(".field[data-wants=nothing]")) {
      this.focus();
    }
  }

  markRead(): void {
    for (const pane of this.panes.values()) {
      pane.markRead();
    }
  }

  /** Sends the keyboard to a window that is waiting for it. */
  focus(): Pane | undefined {
    const panes = [...this.panes.values()];
    const waiting = panes.find(({ window }) => window.line) ?? panes.find(({ window }) => window.key);
    waiting?.field.element.focus({ preventScroll: true });
    return waiting;
  }

  /** Reports whether the story is still waiting for an event that is meant for a window. */
  takes({ kind, window: id }: StoryEvent): boolean {
    const isInput = kind === "line" || kind === "key" || kind === "link" || kind === "mouse";
    return !isInput || Boolean(this.panes.get(id ?? 0)?.window[kind]);
  }

  /** Gives the unfinished lines that have changed since the story last heard of them. */
  typed(): Record<number, string> | undefined {
    const lines = [...this.panes].map(([id, pane]) => [id, pane.field.report()] as const);
    const changed = lines.filter((line): line is [number, string] => line[1] !== undefined);
    return changed.length > 0 ? Object.fromEntries(changed) : undefined;
  }
}
