import { clearNotice, download, part } from "./dom";
import { FileDialog } from "./files";
import { Game, type Surroundings } from "./game";
import { isIllustrated } from "./media";
import { measure } from "./screen";
import { watchSettings } from "./settings";
import { type Journal, Store } from "./store";

export interface Story {
  /** Tells one build from another. */
  build: string;
  file: Uint8Array<ArrayBuffer>;
  seed?: number;
}

/** The page around a story: its buttons, its dialogs and its keyboard. */
export class Player implements Surroundings {
  readonly stage = part("stage");
  readonly store = new Store();
  readonly dialog = new FileDialog(this.store);
  readonly written = new Map<string, string>();
  journal?: Journal;
  private story?: Story;
  private game?: Game;

  constructor() {
    watchSettings(() => {
      this.game?.mixer?.setMuted(this.muted());
      this.game?.send({ kind: "arrange" });
    });
    this.connectButtons();
    this.connectKeyboard();
    new ResizeObserver(() => this.game?.send({ kind: "arrange" })).observe(this.stage);
    // Some phones lay their keyboard over the page, and shrink only the visible part.
    visualViewport?.addEventListener("resize", () => {
      if (visualViewport?.scale === 1) {
        document.body.style.height = `${visualViewport.height}px`;
        scrollTo(0, 0);
      }
    });
  }

  /** Finds what the browser has kept for a story. */
  async open(name: string): Promise<void> {
    this.journal = await this.store.open(name);
  }

  /** Plays a story, from the place that the journal leads to. */
  play(story: Story): void {
    this.story = story;
    // Such a story may measure the page before it decides whether there is room for its other windows.
    if (isIllustrated(story.file)) {
      document.body.classList.add("wide");
    }
    this.journal ??= this.newJournal(story);
    this.journal.start.seed = story.seed || this.journal.start.seed;
    if (this.journal.events.length > 0) {
      this.stage.querySelector(".loading")?.replaceChildren("Returning to your place…");
    }
    this.game?.close();
    this.game = new Game(story.file, this.journal, this);
  }

  readonly restart = (): void => {
    this.journal = undefined;
    this.written.clear();
    clearNotice();
    if (this.story) {
      this.play(this.story);
    }
  };

  muted(): boolean {
    return document.documentElement.dataset.sound === "off";
  }

  private newJournal({ build }: Story): Journal {
    const start = {
      seed: 1 + Math.floor(Math.random() * 0xffff_fffe),
      time: Date.now(),
      zone: -new Date().getTimezoneOffset(),
      metrics: measure(this.stage),
      files: Object.fromEntries([...this.store.files].map(([name, { data }]) => [name, data])),
    };
    return { build, start, events: [] };
  }

  private connectButtons(): void {
    part("open-files").onclick = () => void this.dialog.open();
    part("open-menu").onclick = () => part<HTMLDialogElement>("menu").showModal();
    part("transcript").onclick = () => download(`${document.title}.txt`, String(this.game?.transcript ?? ""));
    part("ask-restart").onclick = () => part<HTMLDialogElement>("confirm").showModal();
    part("restart").onclick = this.restart;
    for (const dialog of document.querySelectorAll("dialog")) {
      dialog.addEventListener("close", () => this.game?.screen.focus());
    }
  }

  private connectKeyboard(): void {
    this.stage.addEventListener("click", () => {
      if (getSelection()?.isCollapsed) {
        this.game?.screen.focus();
      }
    });
    // Typing goes to the story from anywhere but a control. Copying, and moving by Tab, are left alone.
    addEventListener("keydown", (event) => {
      const onControl = (event.target as Element).closest("input, button, a, dialog");
      const isTyping = event.key.length === 1 || event.key === "Enter" || event.target === document.body;
      if (!onControl && isTyping && !event.ctrlKey && !event.metaKey && !["Tab", "Shift"].includes(event.key)) {
        this.game?.screen.focus()?.field.press(event);
      }
    });
  }
}
