import { execFile } from "node:child_process";
import { join } from "node:path";
import * as vscode from "vscode";
import { Previews } from "./browser";
import { IndexPanel } from "./index-panel";
import { invocation, runInTerminal } from "./program";
import { Server } from "./server";

let server: Server | undefined;

export function activate(context: vscode.ExtensionContext): void {
  const running = new Server();
  const previews = new Previews();
  const index = new IndexPanel(join((context.storageUri ?? context.globalStorageUri).fsPath, "index"));
  server = running;
  running.restart();
  vscode.window.visibleTextEditors.forEach(applyIndentation);

  const onStory = (name: string, action: (story: string) => Promise<unknown>): vscode.Disposable =>
    vscode.commands.registerCommand(name, async () => {
      try {
        await action(await running.storyOf(await savedSource()));
      } catch (failure) {
        void vscode.window.showErrorMessage(failure instanceof Error ? failure.message : String(failure));
      }
    });
  context.subscriptions.push(
    previews,
    vscode.window.onDidChangeVisibleTextEditors((editors) => editors.forEach(applyIndentation)),
    onStory("nib.play", (story) => runInTerminal("Play", ["run", "--watch"], story)),
    onStory("nib.playInBrowser", (story) => previews.open(story)),
    onStory("nib.test", (story) => runInTerminal("Test", ["test"], story)),
    onStory("nib.release", (story) => runInTerminal("Release", ["release"], story)),
    onStory("nib.index", (story) => writeIndex(story, index.folder).then(() => index.show())),
    vscode.commands.registerCommand("nib.restart", () => running.restart()),
    vscode.workspace.onDidChangeConfiguration((change) => change.affectsConfiguration("nib") && running.restart()),
  );
}

export function deactivate(): Promise<void> | undefined {
  return server?.stop();
}

/** A file that was open before the extension was loaded keeps the indentation that was guessed for it. */
function applyIndentation(editor: vscode.TextEditor): void {
  if (editor.document.languageId === "inform7") {
    editor.options = { insertSpaces: vscode.workspace.getConfiguration("editor", editor.document).get("insertSpaces") };
  }
}

/** Gives the source that is being worked on, having saved it and any other, since nib's commands read from disk. */
async function savedSource(): Promise<vscode.TextDocument> {
  const isSource = (document?: vscode.TextDocument): boolean =>
    document?.languageId === "inform7" && document.uri.scheme === "file";
  const editors = [vscode.window.activeTextEditor, ...vscode.window.visibleTextEditors];
  const current = editors.find((editor) => isSource(editor?.document))?.document;
  if (!current) {
    throw new Error("Open a story's source first. If it is new, save it with the ending .ni.");
  }
  for (const document of vscode.workspace.textDocuments) {
    if (isSource(document) && document.isDirty && !(await document.save())) {
      throw new Error(`${document.fileName} could not be saved.`);
    }
  }
  return current;
}

function writeIndex(story: string, folder: string): Promise<void> {
  const { command, args, options } = invocation(["index", "--output", folder], story);
  return new Promise((resolve, reject) => {
    execFile(command, args, options, (failure, _, complaint) =>
      failure ? reject(new Error(`There is no index yet. ${complaint.split("\n")[0] || failure.message}`)) : resolve(),
    );
  });
}
