import { make, notify, part } from "./dom";
import type { StoryEvent } from "./messages";
import type { Player } from "./player";
import { type Knot, nameOf, needsAttention, stateNames, Tree, type View } from "./tree";

type Edit = "label" | "approve" | "approveThread" | "approveAll" | "delete" | "trim";

/** The panel that shows the Skein. The server keeps the tree and finds its replies; see tools/web/preview/skein.go. */
export class Skein {
  private readonly panel = part("skein");
  private readonly toggle = part("open-skein");
  private readonly label = part<HTMLInputElement>("knot-label");
  private readonly tree = new Tree(
    (id) => this.choose(id),
    (id) => void this.jump(id),
  );
  private view?: View;
  /** The knot that the author has picked. With none, the panel follows play. */
  private picked = "";
  private looking = false;
  private outdated = false;

  constructor(private readonly player: Player) {
    part("skein-tree").replaceWith(this.tree.element);
    this.toggle.hidden = false;
    this.toggle.onclick = () => this.show(Boolean(this.panel.hidden));
    part("skein-close").onclick = () => this.show(false);
    part("skein-next").onclick = () => this.choose(this.tree.next(needsAttention)?.id ?? this.picked);
    part("skein-approve").onclick = () => this.edit("approveAll", "Approve every reply as it is now?");
    part("skein-trim").onclick = () =>
      this.edit("trim", "Delete every branch that has no approved reply and no label?");
    part("knot-jump").onclick = () => this.jump(this.view?.chosen ?? "");
    part("knot-approve").onclick = () => this.edit("approve");
    part("knot-approve-thread").onclick = () => this.edit("approveThread");
    part("knot-delete").onclick = () => this.edit("delete", "Delete this turn, and all that follow from it?");
    this.label.onchange = () => this.edit("label");
    // The file may have been changed by an editor, or by "nib test --update".
    addEventListener("focus", () => this.panel.hidden || this.look());
  }

  private show(open: boolean): void {
    this.panel.hidden = !open;
    this.toggle.ariaExpanded = String(open);
    if (open) {
      void this.look();
    }
  }

  private async order<Answer>(action: Edit | "grow" | "look" | "jump", knot: string): Promise<Answer> {
    const { events = [], jump } = this.player.journal ?? {};
    const body = JSON.stringify({ action, knot, version: this.view?.version, label: this.label.value, events, jump });
    const response = await fetch("skein", { method: "POST", body });
    if (!response.ok) {
      throw new Error((await response.text()).trim());
    }
    return response.json();
  }

  private readonly complain = ({ message }: Error): void => notify(`The Skein: ${message}`);

  /** Stores the turn that has just been played. If that went wrong, the panel opens to say where. */
  async grow(printed: string): Promise<void> {
    await this.order("grow", "").catch(this.complain);
    this.picked = "";
    this.show(!this.panel.hidden || printed.includes("*** Run-time problem"));
  }

  /** Brings the panel up to date. Calls that come while it is waiting are answered together. */
  async look(): Promise<void> {
    this.outdated = true;
    if (this.looking) {
      return;
    }
    this.looking = true;
    this.panel.ariaBusy = "true";
    while (this.outdated) {
      this.outdated = false;
      await this.order<View>("look", this.picked)
        .then((view) => this.outdated || this.draw(view))
        .catch(this.complain);
    }
    this.looking = false;
    this.panel.ariaBusy = "false";
  }

  private choose(id: string): void {
    this.picked = id;
    this.tree.mark(this.view?.current ?? "", id);
    void this.look();
  }

  private async jump(knot: string): Promise<void> {
    try {
      this.player.jump(knot, await this.order<StoryEvent[]>("jump", knot));
      this.picked = "";
      // On a narrow screen the panel lies over the story.
      this.show(getComputedStyle(this.panel).getPropertyValue("--covers") === "");
    } catch (error) {
      this.complain(error as Error);
    }
  }

  private async edit(action: Edit, question?: string): Promise<void> {
    if (!question || confirm(question)) {
      this.panel.ariaBusy = "true";
      await this.order(action, this.view?.chosen ?? "").catch(this.complain);
      await this.look();
    }
  }

  private draw(view: View): void {
    const isSameKnot = view.chosen === this.view?.chosen;
    this.view = view;
    if (view.knots) {
      this.tree.draw(view.knots);
      this.summarise(view.knots);
    }
    this.tree.mark(view.current, view.chosen);
    part("skein-astray").hidden = !view.astray;
    const knot = this.tree.knots.find(({ id }) => id === view.chosen);
    if (!knot) {
      return;
    }
    part("knot-name").textContent = nameOf(knot);
    Object.assign(part("knot-state"), { className: knot.state, textContent: view.failure || stateNames[knot.state] });
    const traces = (view.traces ?? []).map((lines) => make("pre", {}, `A run-time problem\n${lines}`));
    const marked = (view.reply ?? []).map(({ text, change }) =>
      change ? make(change > 0 ? "ins" : "del", {}, text) : text,
    );
    part("knot-reply").replaceChildren(...marked, ...traces);
    part("knot-reply").querySelector("pre, ins, del")?.scrollIntoView({ block: "nearest" });
    if (!isSameKnot || document.activeElement !== this.label) {
      this.label.value = knot.label;
    }
    enable("knot-approve", knot.state === "new" || knot.state === "changed");
    enable("knot-jump", knot.state !== "unreached");
    enable("knot-delete", knot.turn > 0);
  }

  private summarise(knots: Knot[]): void {
    const changed = knots.filter(needsAttention).length;
    const fresh = knots.filter(({ state }) => state === "new").length;
    const counts = [changed > 0 && `${changed} changed`, fresh > 0 && `${fresh} not approved`].filter(Boolean);
    part("skein-summary").textContent = counts.join(", ") || "All approved";
    part("skein-count").textContent = changed > 0 ? `${changed} changed` : "";
    enable("skein-next", changed > 0);
    enable("skein-approve", changed + fresh > 0);
    enable("skein-trim", fresh > 0);
  }
}

function enable(id: string, able: boolean): void {
  part<HTMLButtonElement>(id).disabled = !able;
}
