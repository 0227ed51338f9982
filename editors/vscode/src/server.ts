import { execFile } from "node:child_process";
import { promisify } from "node:util";
import * as vscode from "vscode";
import { LanguageClient } from "vscode-languageclient/node";
import { invocation } from "./program";

/** The connection to "nib lsp". */
export class Server {
  private client: Promise<LanguageClient | undefined> = Promise.resolve(undefined);
  private readonly log = vscode.window.createOutputChannel("nib", { log: true });
  private readonly files = vscode.workspace.createFileSystemWatcher("**/{*.ni,*.i7,*.i7x,Settings.plist}");

  /** Starts afresh with the current settings, once any earlier start has finished. */
  restart(): void {
    this.client = this.stop().then(() => this.start());
  }

  async stop(): Promise<void> {
    const client = await this.client;
    if (client?.isRunning()) {
      await client.stop();
    }
  }

  /** Gives the project or the file that a document is part of. */
  async storyOf(document: vscode.TextDocument): Promise<string> {
    const client = await this.client;
    if (!client) {
      throw new Error("nib is not running. Set 'nib.path' to the place where it is installed.");
    }
    return client.sendRequest("nib/story", {
      textDocument: client.code2ProtocolConverter.asTextDocumentIdentifier(document),
    });
  }

  private async start(): Promise<LanguageClient | undefined> {
    try {
      // The client's own messages do not say what is missing, or which flag is wrong.
      const trial = invocation(["lsp", "--help"]);
      await promisify(execFile)(trial.command, trial.args, trial.options);
      const client = new LanguageClient("nib", "nib", invocation(["lsp"]), {
        documentSelector: ["file", "untitled"].map((scheme) => ({ scheme, language: "inform7" })),
        synchronize: { fileEvents: this.files },
        outputChannel: this.log,
      });
      await client.start();
      return client;
    } catch (failure) {
      void offerSettings(`nib could not be started. Install it, or say where it is. (${failure})`);
      return undefined;
    }
  }
}

async function offerSettings(message: string): Promise<void> {
  if (await vscode.window.showErrorMessage(message, "Open Settings")) {
    await vscode.commands.executeCommand("workbench.action.openSettings", "@ext:nib.nib");
  }
}
