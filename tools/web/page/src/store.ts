import { notify } from "./dom";
import type { Base64, Start, StoryEvent } from "./messages";

export interface StoredFile {
  name: string;
  data: Base64;
  time: number;
}

/** What it takes to return to a place: how a run of one build began, and every event since. */
export interface Journal {
  build: string;
  start: Start;
  events: StoryEvent[];
  /** Stands for the first so many events, in a run that has the same key. */
  checkpoint?: { key: string; count: number; data: Base64 };
  /** The knot of the Skein that the first so many events lead to. */
  jump?: { knot: string; count: number };
}

type Head = Pick<Journal, "build" | "start" | "jump">;

/**
 * The keys of a stored journal, which come before those of its batches of events. The mark changes with every write, so
 * a tab can tell that another has been there.
 */
const [markKey, checkpointKey, headKey] = [-3, -2, -1];

function result<Value>(request: IDBRequest<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

function warn(): void {
  notify("This browser is not keeping your place or your saved games. Export them from Files before you leave.");
}

/** One story's files and journal, kept in the browser. */
export class Store {
  readonly files = new Map<string, StoredFile>();
  private database?: IDBDatabase;
  private stored?: { journal: Journal; count: number; mark: number; checkpoint: Journal["checkpoint"] };

  /** Gives the journal that was kept, if any. Where the browser refuses storage, files last as long as the page. */
  async open(name: string): Promise<Journal | undefined> {
    try {
      const request = indexedDB.open(`nib ${name}`, 1);
      let isNew = false;
      request.onupgradeneeded = () => {
        isNew = true;
        request.result.createObjectStore("files", { keyPath: "name" });
        request.result.createObjectStore("journal");
      };
      this.database = await result(request);
      if (isNew) {
        return undefined;
      }
      const table = this.database.transaction("journal").objectStore("journal");
      const [mark, checkpoint, [head, ...batches]] = (await Promise.all([
        result(table.get(markKey)),
        result(table.get(checkpointKey)),
        result(table.getAll(IDBKeyRange.lowerBound(headKey))),
        this.refresh(),
      ])) as [number, Journal["checkpoint"], [Head?, ...StoryEvent[][]], undefined];
      if (head) {
        const journal = { ...head, events: batches.flat(), checkpoint };
        this.stored = { journal, count: journal.events.length, mark, checkpoint };
      }
    } catch {
      warn();
    }
    return this.stored?.journal;
  }

  /** Takes in what other tabs have saved. */
  async refresh(): Promise<void> {
    const request = this.database?.transaction("files").objectStore("files").getAll();
    for (const file of request ? ((await result(request)) as StoredFile[]) : []) {
      if (file.time >= (this.files.get(file.name)?.time ?? 0)) {
        this.files.set(file.name, file);
      }
    }
  }

  private change(table: string): IDBObjectStore | undefined {
    const transaction = this.database?.transaction(table, "readwrite");
    transaction?.addEventListener("abort", warn);
    return transaction?.objectStore(table);
  }

  write(name: string, data: Base64): void {
    const file = { name, data, time: Date.now() };
    this.files.set(name, file);
    this.change("files")?.put(file);
  }

  delete(name: string): void {
    this.files.delete(name);
    this.change("files")?.delete(name);
  }

  /** Adds a journal's new events, or writes it whole if what is stored is another's. */
  async keep(journal: Journal): Promise<void> {
    const table = this.change("journal");
    if (!table) {
      return;
    }
    const mark: unknown = await result(table.get(markKey));
    const from = this.stored?.journal === journal && this.stored.mark === mark ? this.stored.count : 0;
    const { build, start, jump, checkpoint } = journal;
    if (from === 0) {
      table.clear();
      table.put({ build, start, jump } satisfies Head, headKey);
    }
    if (from === 0 || checkpoint !== this.stored?.checkpoint) {
      table.put(checkpoint, checkpointKey);
    }
    this.stored = { journal, count: journal.events.length, mark: Math.random(), checkpoint };
    table.put(this.stored.mark, markKey);
    table.put(journal.events.slice(from), from);
  }
}
