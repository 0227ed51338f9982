import { basename, dirname } from "node:path";
import * as vscode from "vscode";

/** How to run one of nib's commands. No shell is involved, so paths need no quoting. */
export interface Invocation {
  command: string;
  args: string[];
  options: { cwd?: string };
}

/** Adds the user's settings to a command. Relative paths in them start at the workspace, or else beside the story. */
export function invocation(words: string[], story?: string): Invocation {
  const settings = vscode.workspace.getConfiguration("nib");
  return {
    command: settings.get("path", "nib"),
    args: [...words, ...settings.get<string[]>("flags", []), ...(story ? [story] : [])],
    options: { cwd: vscode.workspace.workspaceFolders?.[0]?.uri.fsPath ?? (story && dirname(story)) },
  };
}

/** Runs a command in the terminal panel. If it is still running there, as a game may be, that is shown instead. */
export async function runInTerminal(action: string, words: string[], story: string): Promise<void> {
  const title = `${action} ${basename(story)}`;
  if (vscode.tasks.taskExecutions.some(({ task }) => task.source === "nib" && task.name === title)) {
    vscode.window.terminals.find(({ name }) => name.includes(title))?.show();
    return;
  }
  const { command, args, options } = invocation(words, story);
  const process = new vscode.ProcessExecution(command, args, options);
  const task = new vscode.Task({ type: "nib", command: title }, vscode.TaskScope.Workspace, title, "nib", process, []);
  task.presentationOptions = { clear: true, focus: words[0] === "run", echo: false, showReuseMessage: false };
  await vscode.tasks.executeTask(task);
}
