import { type ChildProcess, spawn } from "node:child_process";
import { createInterface } from "node:readline";
import * as vscode from "vscode";
import { invocation } from "./program";

/** The stories that "nib run --web" is serving. Each follows its own saves, so it is started only once. */
export class Previews implements vscode.Disposable {
  private readonly serving = new Map<string, { process: ChildProcess; address: Promise<string> }>();

  async open(story: string): Promise<void> {
    const { address } = this.serving.get(story) ?? this.serve(story);
    const page = vscode.Uri.parse(await address);
    void vscode.window.showInformationMessage(`The story is at ${page}, and follows each save.`);
    await vscode.env.openExternal(page);
  }

  dispose(): void {
    for (const { process } of this.serving.values()) {
      process.kill();
    }
  }

  private serve(story: string): { process: ChildProcess; address: Promise<string> } {
    const { command, args, options } = invocation(["run", "--web"], story);
    const process = spawn(command, args, options);
    let complaint = "";
    process.stderr.on("data", (text: Buffer) => {
      complaint = text.toString();
    });
    const address = new Promise<string>((resolve, reject) => {
      createInterface(process.stdout).once("line", resolve);
      process.on("error", reject).on("close", () => {
        this.serving.delete(story);
        reject(new Error(complaint));
      });
    });
    this.serving.set(story, { process, address });
    return { process, address };
  }
}
