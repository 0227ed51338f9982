import { fromBase64, toBase64 } from "./bytes";
import { button, download, make, part } from "./dom";
import type { Prompt } from "./messages";
import type { Store, StoredFile } from "./store";

const verbs = { load: "Open", replace: "Save", extend: "Save" };

/** The dialog that lists a story's files, to manage them or to choose one. */
export class FileDialog {
  private readonly dialog = part<HTMLDialogElement>("files");
  private readonly name = part<HTMLInputElement>("file-name");
  private prompt?: Prompt;

  constructor(private readonly store: Store) {
    const picker = part<HTMLInputElement>("file-picker");
    part("file-import").onclick = () => picker.click();
    picker.onchange = async () => {
      for (const file of [...(picker.files ?? [])]) {
        this.import(file.name, toBase64(new Uint8Array(await file.arrayBuffer())));
      }
      picker.value = "";
      this.list();
    };
    part("file-form").onsubmit = (event) => {
      event.preventDefault();
      this.submit();
    };
    this.name.oninput = () => this.warn();
    part("file-close").onclick = () => this.dialog.close();
  }

  /** Shows the dialog. With a prompt, gives the name that is chosen, or "". */
  async open(prompt?: Prompt): Promise<string> {
    await this.store.refresh();
    this.prompt = prompt;
    part("file-title").textContent = prompt ? `${verbs[prompt.access]} a ${prompt.noun}` : "Files";
    part("file-form").hidden = !prompt || prompt.access === "load";
    part("file-close").textContent = prompt ? "Cancel" : "Close";
    this.name.value = this.dialog.returnValue = "";
    this.warn();
    this.list();
    this.dialog.showModal();
    await new Promise((closed) => this.dialog.addEventListener("close", closed, { once: true }));
    return this.dialog.returnValue;
  }

  cancel(): void {
    this.dialog.close();
  }

  private typedName(): string {
    const [typed, suffix] = [this.name.value.trim(), this.prompt?.suffix ?? ""];
    return typed.endsWith(suffix) ? typed : typed + suffix;
  }

  /** The button says so before anything is replaced. */
  private warn(): void {
    const replaces = this.prompt?.access === "replace" && this.store.files.has(this.typedName());
    part("file-save").textContent = replaces ? "Replace" : "Save";
  }

  private submit(): void {
    if (this.name.value.trim() !== "") {
      this.dialog.close(this.typedName());
    }
  }

  /** Takes a name that loses no other file. */
  private import(wanted: string, data: string): void {
    let name = wanted;
    for (let copy = 2; (this.store.files.get(name)?.data ?? data) !== data; copy++) {
      name = wanted.replace(/(\.[^.]*)?$/, ` ${copy}$1`);
    }
    this.store.write(name, data);
  }

  /** Other interpreters give saved games other endings, so those are also known by how they begin. */
  private suits({ name, data }: StoredFile): boolean {
    const { prompt } = this;
    const isSave =
      prompt?.access === "load" && prompt.noun === "saved game" && atob(data.slice(0, 16)).endsWith("IFZS");
    return !prompt || isSave || name.endsWith(prompt.suffix);
  }

  private list(): void {
    const files = [...this.store.files.values()].filter((file) => this.suits(file)).sort((a, b) => b.time - a.time);
    part("file-list").replaceChildren(...files.map((file) => this.row(file)));
    part("file-none").hidden = files.length > 0;
  }

  private row({ name, data, time }: StoredFile): HTMLElement {
    const choose = () => {
      if (this.prompt?.access === "load") {
        this.dialog.close(name);
      } else {
        this.name.value = name;
        this.name.focus();
        this.warn();
      }
    };
    const remove = button("Delete", () => {
      if (remove.textContent === "Delete") {
        remove.textContent = "Delete for good?";
      } else {
        this.store.delete(name);
        this.list();
        part("file-close").focus();
      }
    });
    const when = new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
    const label = this.prompt ? button("", choose) : make("span");
    label.className = "name";
    label.append(name, make("small", {}, when));
    const save = button("Export", () => download(name, fromBase64(data)), `Export ${name}`);
    return make("li", {}, label, save, remove);
  }
}
