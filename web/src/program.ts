// Downloads the program, and runs it on as many workers as it asks for.

import { decompress } from "fzstd";
import type { Boot, FromProgram, ToProgram } from "./messages";

/** The build fills this in. The file is packed with Zstandard, since hosts do that worse or not at all. */
declare const PROGRAM: { file: string; bytes: number };

/** `progress` is told the share that has arrived. */
export async function download(progress: (share: number) => void): Promise<WebAssembly.Module> {
  const response = await fetch(PROGRAM.file);
  if (!response.ok || !response.body) {
    throw new Error(`the download failed, with status ${response.status}`);
  }
  let arrived = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, next) {
      arrived += chunk.length;
      progress(arrived / PROGRAM.bytes);
      next.enqueue(chunk);
    },
  });
  const packed = await new Response(response.body.pipeThrough(counter)).arrayBuffer();
  return WebAssembly.compile(new Uint8Array(decompress(new Uint8Array(packed))));
}

export interface CommandResult {
  output: string;
  errors: string;
}

export class Program {
  readonly #workers: Worker[] = [];
  readonly #module: WebAssembly.Module;
  readonly #hear: (message: FromProgram) => void;
  readonly #first: Worker;
  #memory?: WebAssembly.Memory;
  /** Commands run one at a time, so their results come in the order of asking. */
  readonly #awaitingCommands: ((result: CommandResult) => void)[] = [];

  constructor(module: WebAssembly.Module, hear: (message: FromProgram) => void) {
    this.#module = module;
    this.#hear = hear;
    this.#first = this.#startWorker();
  }

  send(message: ToProgram): void {
    this.#first.postMessage(message);
  }

  /** Runs a command line, as the desktop's program would. */
  run(line: string): Promise<CommandResult> {
    this.send({ kind: "command", line });
    return new Promise((resolve) => this.#awaitingCommands.push(resolve));
  }

  stop(): void {
    for (const worker of this.#workers) worker.terminate();
  }

  #startWorker(): Worker {
    const worker = new Worker("thread.js", { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<FromProgram | WebAssembly.Memory>) => {
      if (data instanceof WebAssembly.Memory) this.#memory = data;
      else if (data.kind === "needThread") this.#startWorker();
      else if (data.kind === "commandEnded") this.#awaitingCommands.shift()?.(data);
      else this.#hear(data);
    };
    worker.onerror = (error) => {
      this.#hear({ kind: "crashed", why: error.message || "a thread could not be started" });
    };
    worker.postMessage({ module: this.#module, memory: this.#memory } satisfies Boot);
    this.#workers.push(worker);
    return worker;
  }
}
