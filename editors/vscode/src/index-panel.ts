import { randomUUID } from "node:crypto";
import { readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import * as vscode from "vscode";

/** A webview cannot follow links, so its page asks for each by name. The argument is the anchor to start at. */
const followLinks = `(anchor) => {
  const editor = acquireVsCodeApi();
  document.getElementById(anchor)?.scrollIntoView();
  document.addEventListener("click", (event) => {
    const link = event.target.closest("a")?.getAttribute("href");
    if (link && !link.startsWith("#")) {
      event.preventDefault();
      event.stopPropagation();
      editor.postMessage(link);
    }
  }, true);
}`;

/** Shows the pages that "nib index" writes, beside the source. */
export class IndexPanel {
  private panel: vscode.WebviewPanel | undefined;
  private page = "index.html";

  constructor(readonly folder: string) {}

  /** Shows the page that was last open, as it now is. */
  async show(): Promise<void> {
    if (!this.panel) {
      this.panel = vscode.window.createWebviewPanel("nib.index", "Index", vscode.ViewColumn.Beside, {
        enableScripts: true,
        enableFindWidget: true,
      });
      this.panel.webview.onDidReceiveMessage((link: string) => this.follow(link));
      this.panel.onDidDispose(() => {
        this.panel = undefined;
      });
    }
    this.panel.reveal();
    await this.follow(this.page.startsWith("source-") ? "index.html" : this.page);
  }

  private async follow(link: string): Promise<void> {
    const [page = "", anchor = ""] = link.split("#");
    const read = (name: string): Promise<string> => readFile(join(this.folder, basename(name)), "utf8");
    const [html, style, script] = await Promise.all([read(page), read("style.css"), read("index.js")]);
    const nonce = randomUUID();
    const policy = `default-src 'none'; style-src 'unsafe-inline'; script-src 'nonce-${nonce}'`;
    const head = `<meta http-equiv="Content-Security-Policy" content="${policy}"><style>${style} body { padding: 0; }</style>`;
    const scripts = `<script nonce="${nonce}">${script};(${followLinks})("${encodeURIComponent(anchor)}")</script>`;
    this.page = page;
    if (this.panel) {
      this.panel.webview.html = html
        .replace('<link rel="stylesheet" href="style.css">', () => head)
        .replace('<script src="index.js"></script>', () => scripts);
    }
  }
}
