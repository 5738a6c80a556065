import { once } from 'node:events';
import { appendFileSync } from 'node:fs';
import { type IncomingMessage, type ServerResponse, createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { anthropicMessages } from './anthropic-messages.js';
import type { Api, Content } from './api.js';
import { decrypt } from './encryption.js';
import { openaiResponses } from './openai-responses.js';
import { Thread } from './thread.js';

const APIS: Record<string, Api> = {
  '/v1/messages': anthropicMessages,
  '/v1/responses': openaiResponses,
};

/** Plays the model's side of one thread, and returns its last answer. */
type ThreadScript = (thread: Thread) => Promise<string>;

function textOf(content: Content | undefined): string {
  if (!content) return '';
  if (typeof content === 'string') return content;
  if (Array.isArray(content)) return content.map(textOf).join('\n');
  if (content.encrypted_content) return decrypt(content.encrypted_content);
  return textOf(content.text ?? content.output ?? content.content);
}

/** A server on loopback that the clients take for their model. */
export class ScriptedModel {
  /** In the order in which they first spoke. */
  readonly threads: Thread[] = [];
  /** Each new thread takes the first of these. */
  readonly waitingScripts: ThreadScript[] = [];
  /** What scripts threw. The client waits for an answer, so it cannot be thrown there and then. */
  readonly errors: unknown[] = [];
  private readonly server = createServer((request, response) => this.serve(request, response));

  constructor(private readonly logFile: string) {}

  /** Returns the server's URL. */
  async start(): Promise<string> {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  stop(): void {
    this.server.close();
    this.server.closeAllConnections();
  }

  private async serve(request: IncomingMessage, response: ServerResponse) {
    const json = await text(request);
    const api = APIS[request.url!.split('?')[0]!];
    if (!api) return response.writeHead(404).end('{}');

    const body = JSON.parse(json);
    const id = api.threadId(request.headers);
    const heard = textOf(api.newItems(body));
    const known = this.threads.find((thread) => thread.id === id);
    const thread = known ?? new Thread(id, json);
    const nextStep = thread.ask(heard);
    if (!known) void this.play(thread);
    const step = await nextStep;
    appendFileSync(this.logFile, JSON.stringify({ thread: id, heard, step }) + '\n');

    response.writeHead(200, { 'content-type': 'text/event-stream' });
    for (const event of api.events(step, body))
      response.write(`event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`);
    return response.end();
  }

  private async play(thread: Thread) {
    this.threads.push(thread);
    const script = this.waitingScripts.shift();
    try {
      if (!script) throw new Error(`No script is left for a thread that began: ${thread.heard[0]}`);
      const lastAnswer = await script(thread);
      thread.scriptHasEnded = true;
      await thread.take(lastAnswer);
    } catch (error) {
      this.errors.push(error);
    }
    // A hook may send a thread back after its script has ended.
    for (;;) await thread.take('I have nothing to add.');
  }
}
