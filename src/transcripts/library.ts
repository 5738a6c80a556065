import { addTo } from '../common/collections.js';
import { child } from '../common/paths.js';
import { compareText } from '../common/text.js';
import { disk } from '../workspace/disk.js';
import { type Tool, type TranscriptEvent, UNKNOWN_SHAPE, asObject, asText } from './events.js';
import { emitShellEffects } from './shell.js';
import { streamLines } from './stream.js';
import { TOOLS } from './tools.js';

export interface TranscriptFile {
  path: string;
  id: string;
  tool: Tool;
}

/**
 * A library also emits what each command read and wrote, and `cut` for a half-written last line.
 */
export type Observed = TranscriptEvent | { type: 'cut' };

const MAX_DEPTH = 10;
/** From this depth on, a link is followed only if it is named like a transcript. */
const LINK_DEPTH = 2;
const BYTE_ORDER_MARK = /^\uFEFF/;
const AGENT_PREFIX = /^agent[-_]/;
/**
 * Only a line that starts a turn counts, since a parent's file also quotes its children's turns.
 */
const TURN_START = /"(?:task_started|turn_context)".{0,400}?"turn_id":\s*("[^"]+")/;
const MAX_TURN_START_LENGTH = 2000;

/** Returns the ids of the turns in some files, or nothing if one of them cannot be read. */
function turnsIn(files: TranscriptFile[]): Set<string> | undefined {
  const turns = new Set<string>();
  try {
    for (const { path } of files) {
      streamLines(path, (line) => {
        const turn = TURN_START.exec(line?.slice(0, MAX_TURN_START_LENGTH) ?? '')?.[1];
        if (turn) turns.add(asText(JSON.parse(turn)));
      });
    }
  } catch {
    return undefined;
  }
  return turns;
}

/** Finds the transcripts in some folders by file name. None is opened until a run names its id. */
export class Library {
  private readonly byId = new Map<string, TranscriptFile[]>();
  private readonly bySession = new Map<string, string[]>();
  private readonly turns = new Map<string, Set<string> | undefined>();

  constructor(
    folders: readonly string[],
    /** This is called before each folder is listed and each file is read. */
    private readonly onPath?: (path: string) => void,
  ) {
    for (const folder of new Set(folders)) this.scan(folder, 0);
  }

  filesOf(id: string): TranscriptFile[] {
    const files = this.byId.get(id) ?? this.byId.get(id.replace(AGENT_PREFIX, '')) ?? [];
    return files.sort((one, other) => compareText(one.path, other.path));
  }

  subagentsOf(session: string): string[] {
    return this.bySession.get(session)?.sort() ?? [];
  }

  /** Streams one file's events. */
  read({ path, id, tool }: TranscriptFile, onEvent: (event: Observed, line: number) => void): void {
    this.onPath?.(path);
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
          json = JSON.parse(number === 1 ? line.replace(BYTE_ORDER_MARK, '') : line);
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
    const turns = files.length > 0 ? turnsIn(files) : undefined;
    this.turns.set(id, turns);
    return turns;
  }

  private scan(folder: string, depth: number): void {
    this.onPath?.(folder);
    let entries;
    try {
      entries = disk.list(folder);
    } catch {
      return;
    }
    for (const { name, kind: listed } of entries) {
      const path = child(folder, name);
      const isFollowed = listed === 'link' && (depth < LINK_DEPTH || name.includes('.jsonl'));
      const kind = isFollowed ? disk.kind(path) : listed;
      if (kind === 'folder' && depth < MAX_DEPTH) this.scan(path, depth + 1);
      else if (kind === 'file') this.add(folder, name, path);
    }
  }

  private add(folder: string, name: string, path: string): void {
    for (const tool of TOOLS) {
      const found = tool.identify(name, folder);
      if (!found) continue;
      const id = found.id.toLowerCase();
      addTo(this.byId, id, { path, id, tool });
      if (found.session) addTo(this.bySession, found.session.toLowerCase(), id);
      return;
    }
  }
}
