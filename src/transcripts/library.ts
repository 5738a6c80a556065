import { addTo } from '../common/collections.js';
import { child } from '../common/paths.js';
import { compareText } from '../common/text.js';
import { disk } from '../workspace/disk.js';
import { type Tool, type TranscriptEvent, UNKNOWN_SHAPE, asObject } from './events.js';
import { emitShellEffects } from './shell.js';
import { streamLines } from './stream.js';
import { TOOLS } from './tools.js';

export interface TranscriptFile {
  path: string;
  id: string;
  tool: Tool;
}

/** An event, with commands already turned into what they read and wrote. `cut` is a half-written last line. */
export type Observed = TranscriptEvent | { type: 'cut' };

const MAX_DEPTH = 10;

/** The transcripts in some folders, found by file name. None is opened until a run names its id. */
export class Library {
  private readonly byId = new Map<string, TranscriptFile[]>();
  private readonly bySession = new Map<string, string[]>();
  private readonly turns = new Map<string, Set<string> | undefined>();

  constructor(folders: readonly string[]) {
    for (const folder of new Set(folders)) this.scan(folder, 0);
  }

  filesOf(id: string): TranscriptFile[] {
    return (this.byId.get(id) ?? this.byId.get(id.replace(/^agent[-_]/, '')) ?? []).sort(
      (one, other) => compareText(one.path, other.path),
    );
  }

  subagentsOf(session: string): string[] {
    return this.bySession.get(session)?.sort() ?? [];
  }

  /** Streams one file's events. */
  read({ path, id, tool }: TranscriptFile, onEvent: (event: Observed, line: number) => void): void {
    let number = 0;
    const emit = (event: Observed): void => {
      if (event.type === 'command') emitShellEffects(emit, event);
      onEvent(event, number);
    };
    const onJson = tool.reader({ id, emit, turnsOf: (parent) => this.turnsOf(parent) });
    try {
      streamLines(path, (line, isComplete) => {
        number++;
        if (line === undefined) return emit({ type: 'gap', reason: 'has a line too long to read' });
        if (!line.trim()) return;
        let json: unknown;
        try {
          json = JSON.parse(number === 1 ? line.replace(/^\uFEFF/, '') : line);
        } catch {
          return emit(isComplete ? { type: 'gap', reason: 'has a garbled line' } : { type: 'cut' });
        }
        onJson(asObject(json));
      });
    } catch (error) {
      const isUnreadable = (error as NodeJS.ErrnoException).code !== undefined;
      if (!isUnreadable && process.env.CCPELINT_DEBUG) throw error;
      emit(isUnreadable ? { type: 'gap', reason: 'cannot be read to its end' } : UNKNOWN_SHAPE);
    }
  }

  private turnsOf(id: string): Set<string> | undefined {
    if (this.turns.has(id)) return this.turns.get(id);
    const files = this.filesOf(id.toLowerCase());
    let turns = files.length > 0 ? new Set<string>() : undefined;
    try {
      for (const { path } of files) {
        streamLines(path, (line) => {
          // Only where a turn starts: a parent's file also quotes the turns of its children.
          const turn = /"(?:task_started|turn_context)".{0,400}?"turn_id":\s*("[^"]+")/.exec(
            line?.slice(0, 2000) ?? '',
          )?.[1];
          if (turn) turns!.add(JSON.parse(turn) as string);
        });
      }
    } catch {
      turns = undefined;
    }
    this.turns.set(id, turns);
    return turns;
  }

  private scan(folder: string, depth: number): void {
    let entries;
    try {
      entries = disk.list(folder);
    } catch {
      return;
    }
    for (const { name, kind: listed } of entries) {
      const path = child(folder, name);
      const kind =
        listed === 'link' && (depth < 2 || name.includes('.jsonl')) ? disk.kind(path) : listed;
      if (kind === 'folder' && depth < MAX_DEPTH) this.scan(path, depth + 1);
      for (const tool of kind === 'file' ? TOOLS : []) {
        const found = tool.identify(name, folder);
        if (!found) continue;
        const id = found.id.toLowerCase();
        addTo(this.byId, id, { path, id, tool });
        if (found.session) addTo(this.bySession, found.session.toLowerCase(), id);
        break;
      }
    }
  }
}
