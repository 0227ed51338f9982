import { button, notify } from "./dom";
import { type Engine, engineVersion } from "./engine";
import type { FileDialog } from "./files";
import { inputClass } from "./look";
import { Media } from "./media";
import type { Base64, Change, Prompt, StoryEvent, Update } from "./messages";
import { measure, Screen } from "./screen";
import { Mixer } from "./sound";
import type { Journal, Store } from "./store";
import { Transcript } from "./transcript";

/** Timer events can be many, and are stored no more often than this, in milliseconds. */
const keepingInterval = 2000;

/** A checkpoint is taken when it would take about this many milliseconds to replay what has happened since the last. */
const longestReplay = 250;
/** Each turn counts for this many at least. */
const shortestTurn = 10;

export interface Story {
  /** Tells one build from another. */
  build: string;
  file: Uint8Array<ArrayBuffer>;
  seed?: number;
}

/** What outlasts any one run. */
export interface Surroundings {
  stage: HTMLElement;
  store: Store;
  dialog: FileDialog;
  /** The files as the story last wrote them. */
  written: Map<string, Base64>;
  muted(): boolean;
  restart(): void;
  /** Plays the same journal again. */
  resume(): void;
  /** Hears that the player has taken a turn. */
  onTurn?: (printed: string) => void;
}

const isTurn = (event?: StoryEvent) => event?.window !== undefined || event?.kind === "file";

/** One run of a story. It gives the engine one event at a time, and notes each in the journal once it is answered. */
export class Game {
  readonly screen: Screen;
  readonly transcript = new Transcript();
  mixer?: Mixer;
  private readonly media: Media;
  private readonly history: string[] = [];
  private readonly queue: StoryEvent[] = [];
  private sent?: StoryEvent;
  private state: "starting" | "busy" | "waiting" | "checkpointing" | "over" = "starting";
  /** The metrics that the story knows of, as JSON. */
  private metrics: string;
  private timer?: number;
  private kept = 0;
  private readonly checkpointKey: string;
  private sentAt = performance.now();
  /** The time that may be spent on turns before the next checkpoint. */
  private allowance = longestReplay;

  constructor(
    private readonly engine: Engine,
    story: Story,
    private readonly journal: Journal,
    private readonly around: Surroundings,
  ) {
    const { start, events } = journal;
    this.media = new Media(story.file);
    this.screen = new Screen(around.stage, { send: this.send, media: this.media, history: this.history });
    this.metrics = JSON.stringify(events.findLast((event) => event.metrics)?.metrics ?? start.metrics);
    for (const event of events) {
      this.remember(event);
    }
    around.stage.ariaBusy = "true";
    this.checkpointKey = `${engineVersion} ${story.build} ${start.seed}`;
    if (journal.checkpoint?.key !== this.checkpointKey) {
      journal.checkpoint = undefined;
    }
    const { count = 0, data: checkpoint } = journal.checkpoint ?? {};
    const launch = { story: story.file, start: JSON.stringify({ ...start, checkpoint, replay: events.slice(count) }) };
    engine.launch(launch, (update) => this.receive(update)).catch((error) => this.end(error.message));
  }

  readonly send = (event: StoryEvent): void => {
    const isRepeat = event.kind === "timer" || event.kind === "arrange";
    if (!isRepeat || !this.queue.some(({ kind }) => kind === event.kind)) {
      this.queue.push(event);
      this.advance();
    }
  };

  private advance(): void {
    while (this.state === "waiting") {
      const event = this.queue.shift();
      if (!event) {
        return;
      }
      if (event.kind === "arrange" ? this.remeasure(event) : this.screen.takes(event)) {
        this.post(event.kind === "line" ? event : { ...event, typed: this.screen.typed() });
      }
    }
  }

  private remeasure(event: StoryEvent): boolean {
    const before = this.metrics;
    event.metrics = measure(this.around.stage);
    this.metrics = JSON.stringify(event.metrics);
    return this.metrics !== before;
  }

  private post(event: StoryEvent): void {
    if (event.window !== undefined) {
      this.screen.markRead();
      this.mixer?.wake();
    }
    this.remember(event);
    this.state = "busy";
    this.around.stage.ariaBusy = "true";
    this.sent = { ...event, time: Date.now() };
    this.sentAt = performance.now();
    this.engine.send(this.sent);
  }

  private remember({ kind, text }: StoryEvent): void {
    if (kind === "line" && text?.trim() && text !== this.history.at(-1)) {
      this.history.push(text);
    }
  }

  private receive(update: Update): void {
    const { windows = [], changes = [] } = update;
    const isFirst = this.state === "starting";
    if (this.state === "checkpointing") {
      this.keepCheckpoint(update.checkpoint);
      return;
    }
    if (isFirst && update.failure && this.journal.checkpoint) {
      this.journal.checkpoint = undefined; // the events alone may still lead there
      this.around.resume();
      return;
    }
    if (!isFirst || this.journal.events.length > (this.journal.checkpoint?.count ?? 0)) {
      this.allowance -= Math.max(performance.now() - this.sentAt, isTurn(this.sent) ? shortestTurn : 0);
    }
    this.media.list = update.media ?? this.media.list;
    const drawing = changes.filter((change) => !this.perform(change, update));
    const lastCommand = drawing.findLastIndex((change) => change.class === inputClass);
    this.screen.show(windows, drawing, isFirst && this.journal.events.length > 0 ? lastCommand : -1);
    this.around.stage.ariaBusy = "false";
    this.note(update);
    if (isFirst) {
      this.setTimer(update.timer);
      this.queue.push({ kind: "arrange" });
    }
    if (update.ended) {
      this.end(update.failure);
    } else if (update.prompt) {
      this.state = "busy";
      void this.ask(update.prompt);
    } else if (update.poll) {
      const due = this.queue.findIndex(({ kind }) => kind === "timer");
      this.post((due >= 0 && this.queue.splice(due, 1)[0]) || { kind: "none" });
    } else if (this.allowance <= 0) {
      this.state = "checkpointing";
      this.sentAt = performance.now();
      this.engine.send({ kind: "checkpoint" });
    } else {
      this.state = "waiting";
      this.advance();
    }
  }

  private keepCheckpoint(data: Base64 | undefined): void {
    if (data) {
      this.journal.checkpoint = { key: this.checkpointKey, count: this.journal.events.length, data };
      void this.around.store.keep(this.journal);
    }
    // A large story's checkpoints are slow too, and must not take much of its time.
    this.allowance = Math.max(longestReplay, 5 * (performance.now() - this.sentAt));
    this.state = "waiting";
    this.advance();
  }

  /** An event that crashed the story is left out, so that a reload returns to the turn before. */
  private note(update: Update): void {
    const { sent } = this;
    if (update.failure) {
      return;
    }
    if (sent) {
      this.journal.events.push(sent);
    }
    if (isTurn(sent)) {
      this.around.onTurn?.((update.changes ?? []).map(({ text }) => text).join(""));
    }
    if ((sent?.kind !== "timer" && sent?.kind !== "none") || Date.now() - this.kept > keepingInterval) {
      this.kept = Date.now();
      void this.around.store.keep(this.journal);
    }
  }

  /** Makes a change, and reports whether that is the end of it, as opposed to its being for a window. */
  private perform(change: Change, update: Update): boolean {
    const { store, written } = this.around;
    const { text: name = "", data = "" } = change;
    switch (change.action) {
      case "print":
        this.transcript.add(change);
        return false;
      case "write":
        store.write(name, data);
        written.set(name, data);
        return true;
      case "delete":
        store.delete(name);
        written.delete(name);
        return true;
      case "restartTimer":
        this.setTimer(update.timer);
        return true;
      case "play":
      case "stop":
      case "pause":
      case "resume":
      case "volume":
        if (this.media.list.some(({ sound }) => sound)) {
          this.mixer ??= new Mixer(this.media, this.send);
          this.mixer.setMuted(this.around.muted());
          this.mixer.apply(change);
        }
        return true;
      default:
        return false;
    }
  }

  private setTimer(interval: number): void {
    clearInterval(this.timer);
    this.queue.splice(0, this.queue.length, ...this.queue.filter(({ kind }) => kind !== "timer"));
    if (interval > 0) {
      this.timer = setInterval(() => this.send({ kind: "timer" }), Math.min(interval, 2 ** 31 - 1));
    }
  }

  private async ask(prompt: Prompt): Promise<void> {
    const { dialog, store, written } = this.around;
    const text = await dialog.open(prompt);
    if (this.state === "over") {
      return;
    }
    const stored = store.files.get(text)?.data ?? "";
    // The story has its own copy of what it wrote, which a replay in a new build will have brought up to date.
    const isKnown = text === "" || prompt.access === "replace" || stored === written.get(text);
    this.post({ kind: "file", text, data: isKnown ? undefined : stored });
  }

  private end(failure?: string): void {
    this.halt();
    const message = failure ? `Play has stopped: ${failure}.` : "The story has ended.";
    notify(message, button("Start again", this.around.restart));
  }

  private halt(): void {
    this.state = "over";
    this.engine.stop();
    clearInterval(this.timer);
  }

  close(): void {
    this.halt();
    this.around.dialog.cancel();
    this.mixer?.close();
    this.media.close();
  }
}
