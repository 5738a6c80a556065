// A fork's file replays its parent's lines before its own.
import { timeOfId } from '../../queries/carrier-ids.js';
import type { ReaderContext } from './client.js';
import { type Json, asObject, asText } from './json.js';

/** `another` is a second thread that has begun in the same file. */
type Owner = 'own' | 'parent' | 'another';

export function spawnerIn({ parent_thread_id: parent, source }: Json): string {
  const spawn = asObject(asObject(asObject(source).subagent).thread_spawn);
  return asText(parent ?? spawn.parent_thread_id).toLowerCase();
}

/** Tells a thread's own lines from those of its parent. */
export class Ownership {
  private meta?: Json;
  private parent = '';
  private isFork = false;
  private owner?: Owner;
  private parentsTurns?: Set<string>;

  constructor(private readonly context: ReaderContext) {}

  readMeta(meta: Json): void {
    const id = asText(meta.id).toLowerCase();
    if (!this.meta) {
      this.meta = meta;
      this.isFork = Boolean(meta.forked_from_id);
      this.parent = asText(meta.forked_from_id) || spawnerIn(meta);
    } else if (id !== this.context.id) {
      // Before the first turn, a second id is the parent's.
      if (this.owner === 'own') this.owner = 'another';
      this.isFork = true;
      this.parent ||= id;
    }
  }

  ownerOf({ ordinal, payload }: Json, lineNumber: number): Owner {
    if (this.owner === 'own' || this.owner === 'another') return this.owner;
    const firstOwn = this.meta?.subagent_history_start_ordinal;
    const turn = asText(asObject(payload).turn_id);
    const before = this.owner;
    if (typeof firstOwn === 'number') {
      const position = typeof ordinal === 'number' ? ordinal : lineNumber - 1;
      this.owner = position < firstOwn ? 'parent' : 'own';
    } else if (turn) this.owner = this.isParents(turn) ? 'parent' : 'own';
    // A fork that replays nothing has its history somewhere else.
    if (this.isFork && this.owner === 'own' && !before)
      this.context.emit({ type: 'shown', as: 'prompt', text: '', hasHiddenPart: true });
    return this.owner ?? (this.isFork ? 'parent' : 'own');
  }

  private isParents(turn: string): boolean {
    const [turnTime, threadTime] = [timeOfId(turn), timeOfId(this.context.id)];
    const isOlder = turnTime && threadTime ? turnTime < threadTime : undefined;
    if (isOlder === false || !this.parent) return false;
    this.parentsTurns ??= this.readParentsTurns();
    if (this.parentsTurns.size > 0 || !this.isFork) return this.parentsTurns.has(turn);
    if (isOlder) return true;
    const reason = "is a fork whose own lines cannot be told from its parent's";
    this.context.emit({ type: 'gap', reason });
    return false;
  }

  private readParentsTurns(): Set<string> {
    const turns = new Set<string>();
    this.context.readThread(this.parent, ({ type, payload }) => {
      const { type: kind, turn_id: turn } = asObject(payload);
      // Other lines also name the turns of the parent's children.
      if (type === 'turn_context' || kind === 'task_started') turns.add(asText(turn));
      return false;
    });
    return turns;
  }
}
