import { dirname } from "node:path";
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

/** Runs a command in the terminal panel, in place of any earlier run of it. */
export async function runInTerminal(title: string, words: string[], story: string): Promise<void> {
  const { command, args, options } = invocation(words, story);
  const process = new vscode.ProcessExecution(command, args, options);
  const task = new vscode.Task({ type: "nib", command: title }, vscode.TaskScope.Workspace, title, "nib", process, []);
  task.presentationOptions = { clear: true, focus: words[0] === "run", echo: false, showReuseMessage: false };
  const earlier = vscode.tasks.taskExecutions.find(({ task }) => task.source === "nib" && task.name === title);
  if (earlier) {
    await new Promise<void>((resolve) => {
      const listener = vscode.tasks.onDidEndTask(({ execution }) => {
        if (execution === earlier) {
          listener.dispose();
          resolve();
        }
      });
      earlier.terminate();
    });
  }
  await vscode.tasks.executeTask(task);
}
