import { make } from "./dom";

export type State = "approved" | "new" | "changed" | "failed" | "unreached";

/** tools/web/preview/view.go declares and explains the same. */
export interface View {
  version: string;
  knots?: Knot[];
  current: string;
  astray: boolean;
  chosen: string;
  reply: { text: string; change: number }[] | null;
  failure: string;
  traces: string[] | null;
}

export interface Knot {
  id: string;
  turn: number;
  input: string;
  label: string;
  state: State;
}

export const stateNames: Record<State, string> = {
  approved: "Approved",
  new: "Not yet approved",
  changed: "Changed",
  failed: "The story fails here",
  unreached: "Not reached",
};

export const nameOf = ({ turn, input }: Knot): string => (turn === 0 ? "Start" : input || "(nothing)");

export const needsAttention = ({ state }: Knot): boolean => state === "changed" || state === "failed";

interface Branch {
  knot: Knot;
  children: Branch[];
  size: number;
}

/** The Skein as an outline. At each fork the largest branch carries straight on, and the others are indented above it. */
export class Tree {
  readonly element = make("div", { className: "tree", role: "listbox", ariaLabel: "Turns", tabIndex: 0 });
  /** The knots from top to bottom. */
  knots: Knot[] = [];
  private readonly rows = new Map<string, HTMLElement>();
  private chosen = "";

  constructor(
    private readonly choose: (id: string) => void,
    private readonly jump: (id: string) => void,
  ) {
    this.element.addEventListener("keydown", (event) => this.press(event));
  }

  draw(knots: Knot[]): void {
    const thread: Branch[] = [];
    for (const knot of knots) {
      thread.length = knot.turn;
      const branch = { knot, children: [], size: 0 };
      thread.at(-1)?.children.push(branch);
      thread.push(branch);
      for (const each of thread) {
        each.size++;
      }
    }
    this.knots = [];
    this.rows.clear();
    this.element.replaceChildren(this.drawThread(thread[0]));
  }

  private drawThread(first: Branch | undefined): HTMLElement {
    const list = make("div", { className: "thread", role: "none" });
    for (let branch = first; branch; ) {
      const main: Branch | undefined = branch.children.toSorted((a, b) => a.size - b.size).at(-1);
      const sides = branch.children.filter((child) => child !== main);
      list.append(this.drawRow(branch.knot), ...sides.map((side) => this.drawThread(side)));
      branch = main;
    }
    return list;
  }

  private drawRow(knot: Knot): HTMLElement {
    const row = make("div", { id: `knot-${knot.id}`, className: `knot ${knot.state}`, role: "option" }, nameOf(knot));
    row.title = `Turn ${knot.turn}: ${stateNames[knot.state].toLowerCase()}`;
    row.onclick = () => this.choose(knot.id);
    row.ondblclick = () => this.jump(knot.id);
    if (knot.label) {
      row.append(make("small", {}, knot.label));
    }
    this.knots.push(knot);
    this.rows.set(knot.id, row);
    return row;
  }

  /** Marks the turn that play has reached, and the one whose reply is shown. */
  mark(current: string, chosen: string): void {
    for (const row of this.element.querySelectorAll("[aria-current], [aria-selected]")) {
      row.ariaCurrent = row.ariaSelected = null;
    }
    this.chosen = chosen;
    this.rows.get(current)?.setAttribute("aria-current", "step");
    this.rows.get(chosen)?.setAttribute("aria-selected", "true");
    this.rows.get(chosen)?.scrollIntoView({ block: "nearest" });
    this.element.setAttribute("aria-activedescendant", `knot-${chosen}`);
  }

  /** Gives the next knot below the chosen one that passes a test, going round to the top if need be. */
  next(test: (knot: Knot) => boolean): Knot | undefined {
    const at = this.knots.findIndex(({ id }) => id === this.chosen);
    return this.knots.slice(at + 1).find(test) ?? this.knots.find(test);
  }

  private press(event: KeyboardEvent): void {
    const at = this.knots.findIndex(({ id }) => id === this.chosen);
    const moves: Record<string, number> = { ArrowUp: at - 1, ArrowDown: at + 1, Home: 0, End: this.knots.length - 1 };
    const target = this.knots[moves[event.key] ?? -1];
    if (target) {
      this.choose(target.id);
    } else if (event.key === "Enter") {
      this.jump(this.chosen);
    } else {
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  }
}
