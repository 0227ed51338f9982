import { clearNotice, download, part } from "./dom";
import { Engine } from "./engine";
import { FileDialog } from "./files";
import { Game, type Story, type Surroundings } from "./game";
import { isIllustrated } from "./media";
import type { StoryEvent } from "./messages";
import { measure } from "./screen";
import { watchSettings } from "./settings";
import { type Journal, Store } from "./store";

/** The page around a story: its buttons, its dialogs and its keyboard. */
export class Player implements Surroundings {
  /** The first run's engine loads while the story and the journal are fetched. */
  private spare?: Engine = new Engine();
  readonly stage = part("stage");
  readonly store = new Store();
  readonly dialog = new FileDialog(this.store);
  readonly written = new Map<string, string>();
  journal?: Journal;
  onTurn?: (printed: string) => void;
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
    this.game = new Game(this.spare ?? new Engine(), story, this.journal, this);
    this.spare = undefined;
  }

  resume(): void {
    if (this.story) {
      this.play(this.story);
    }
  }

  /** Goes to a knot of the Skein, whose story begins with no files. */
  jump(knot: string, events: StoryEvent[]): void {
    if (this.story) {
      const journal = this.newJournal(this.story);
      this.begin({ ...journal, start: { ...journal.start, files: {} }, events, jump: { knot, count: events.length } });
      (document.activeElement as HTMLElement | null)?.blur(); // the story takes the keyboard when it is free
    }
  }

  readonly restart = (): void => {
    this.begin(undefined);
    this.onTurn?.("");
  };

  private begin(journal: Journal | undefined): void {
    this.journal = journal;
    this.written.clear();
    clearNotice();
    this.resume();
  }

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
      const onControl = (event.target as Element).closest("input, button, a, dialog, aside");
      const isTyping = event.key.length === 1 || event.key === "Enter" || event.target === document.body;
      if (!onControl && isTyping && !event.ctrlKey && !event.metaKey && !["Tab", "Shift"].includes(event.key)) {
        this.game?.screen.focus()?.field.press(event);
      }
    });
  }
}
