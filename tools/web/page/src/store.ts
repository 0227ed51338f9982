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
}

/** A stored journal's beginning. The mark changes with every write, so a tab can tell that another has been there. */
interface Head {
  build: string;
  start: Start;
  mark: number;
}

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
  private stored?: { journal: Journal; count: number; mark: number };

  /** Gives the journal that was kept, if any. Where the browser refuses storage, files last as long as the page. */
  async open(name: string): Promise<Journal | undefined> {
    try {
      const request = indexedDB.open(`nib ${name}`, 1);
      request.onupgradeneeded = () => {
        request.result.createObjectStore("files", { keyPath: "name" });
        request.result.createObjectStore("journal");
      };
      this.database = await result(request);
      await this.refresh();
      const table = this.database.transaction("journal").objectStore("journal");
      const [head, ...batches] = (await result(table.getAll())) as [Head?, ...StoryEvent[][]];
      if (head) {
        const journal = { build: head.build, start: head.start, events: batches.flat() };
        this.stored = { journal, count: journal.events.length, mark: head.mark };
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
    const head = (await result(table.get(-1))) as Head | undefined;
    const from = this.stored?.journal === journal && this.stored.mark === head?.mark ? this.stored.count : 0;
    if (from === 0) {
      table.clear();
    }
    this.stored = { journal, count: journal.events.length, mark: Math.random() };
    table.put({ build: journal.build, start: journal.start, mark: this.stored.mark } satisfies Head, -1);
    table.put(journal.events.slice(from), from);
  }
}
