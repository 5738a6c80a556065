import { UnreadableError } from '../model/errors.js';
import { FIELDS, type Field } from '../model/fields.js';
import type { Place } from '../model/place.js';
import type { OtherField, RecordKind, RunRecord, Statement } from '../model/record.js';
import { addTo } from '../model/text.js';
import { type TurnType, meansReturned } from '../model/vocabulary.js';
import { type Entry, endOf, placeOf } from './entry.js';
import { plain, splitRemark, unwrap } from './inline.js';
import { TOO_DEEP } from './json.js';
import { stopMarkerIn } from './labels.js';
import { childrenOf } from './outline.js';
import { isPlaceholder } from './placeholders.js';
import { type Scope, scopeUnder } from './scopes.js';
import { turnBlocks, turnHeadedBy, turnOf, turnStatedBy } from './turns.js';
import { statementOf } from './values.js';

const ID_KEY = /^(?:id|session|sessionid|thread|threadid|agentid)$/;

/** Gathers what a record says from the entries where its fields count. */
export class Collector {
  readonly record: RunRecord;
  /** The lines that gave fields, as first and last. */
  readonly ranges: [number, number][] = [];
  private readonly others: Entry[] = [];
  private hasOwnBlock = false;

  constructor(kind: RecordKind, start: Place) {
    const otherFields = (): OtherField[] => this.others.flatMap((entry) => this.otherField(entry));
    this.record = {
      kind,
      file: start.file,
      start,
      statements: new Map(),
      turns: [],
      labels: { complete: false },
      otherFields,
    };
  }

  collect(entries: Entry[], scope: Scope = { subject: 'run' }): void {
    if (scope.subject === 'history' || !entries.some(turnStatedBy)) {
      for (const entry of entries) this.visit(entry, scope);
      return;
    }
    for (const { stated, entries: block } of turnBlocks(entries)) {
      this.addTurn(turnStatedBy(stated!)!, stated!, block, scope);
      const isOwn = this.claimsOwnBlock(block, scope);
      for (const entry of block) this.visit(entry, { ...scope, subject: 'run', ofTurn: !isOwn });
    }
  }

  /** Collects a block that stands under a heading which names its turn. */
  collectTurn(heading: Entry, entries: Entry[], scope: Scope): void {
    const isStated = entries.some(turnStatedBy);
    if (!isStated) this.addTurn((turnHeadedBy(heading) ?? turnStatedBy(heading))!, heading, entries, scope);
    this.collect(entries, isStated ? scope : { ...scope, ofTurn: !this.claimsOwnBlock(entries, scope) });
  }

  /** The first block that names the participant is the record's own metadata, whichever turn it also names. */
  private claimsOwnBlock(block: Entry[], scope: Scope): boolean {
    const namesParticipant = block.some(({ name }) => name?.field === 'participant_id');
    const isOwn = !this.hasOwnBlock && (namesParticipant || (this.record.kind === 'packet' && scope.subject === 'run'));
    this.hasOwnBlock ||= isOwn;
    return isOwn;
  }

  private addTurn(type: TurnType, naming: Entry, block: Entry[], { againstOnly }: Scope): void {
    const turn = turnOf(this.record.file, type, naming, block);
    if (turn.session && againstOnly) turn.session.againstOnly = true;
    this.record.turns.push(turn);
  }

  add(statement: Statement): void {
    addTo(this.record.statements, statement.field, statement);
  }

  private visit(entry: Entry, scope: Scope): void {
    if (entry.form === 'quotation') return;
    if (entry.form === 'deep') throw new UnreadableError(TOO_DEEP, entry.line);
    const field = this.fieldOf(entry, scope);
    if (field) {
      this.state(field, entry, scope);
      const { opaque } = FIELDS[field];
      if (opaque === 'everywhere' || opaque === this.record.kind) return;
    } else if (scope.subject === 'run' && !scope.againstOnly) {
      if (entry.name) this.others.push(entry);
      else if (!entry.marker) this.noteStopLine(entry);
    }

    const children = childrenOf(entry);
    if (children.length === 0) return;
    const inner = scopeUnder(entry, scope, this.record.kind);
    const type = inner.subject === 'history' || children.some(turnStatedBy) ? undefined : turnHeadedBy(entry);
    if (type) this.addTurn(type, entry, children, scope);
    this.collect(children, type ? { ...inner, subject: 'run', ofTurn: this.record.kind !== 'packet' } : inner);
  }

  private fieldOf({ name, value }: Entry, scope: Scope): Field | undefined {
    if (!name) return undefined;
    switch (scope.subject) {
      case 'operator':
        if (ID_KEY.test(name.key) || name.field === 'orchestrator_thread_id') return 'orchestrator_thread_id';
        return name.field === 'simulation_only' && this.record.kind !== 'notes' ? name.field : undefined;
      case 'history':
      case 'other':
        // In a packet an admission counts wherever it stands.
        return name.field === 'simulation_only' && scope.subject === 'history' && this.record.kind === 'packet'
          ? name.field
          : undefined;
      default:
        if (scope.inCarrier && name.key === 'id') return 'thread_id';
        if (
          this.record.kind === 'notes' &&
          /^(?:orchestrator|parent|main)(?:session|thread)?$/.test(name.key) &&
          value
        ) {
          return 'orchestrator_thread_id';
        }
        return name.field;
    }
  }

  private state(field: Field, entry: Entry, scope: Scope): void {
    const { kind, file } = this.record;
    const statement = statementOf(file, field, entry);
    if (scope.againstOnly) {
      const isClaim = statement.state === 'set' || (statement.state === 'invalid' && field === 'simulation_only');
      if (!isClaim) return;
      statement.againstOnly = true;
    } else if (FIELDS[field].kind !== 'section') this.ranges.push([entry.line, endOf(entry)]);
    if (scope.ofTurn && field !== 'participant_id' && field !== 'canonical_artifact_path') statement.ofTurn = true;
    if (field === 'invocation_mode' && statement.value.endsWith('_turn')) statement.value = 'prompt_path_reference';

    if (field === 'execution_status' || field === 'status') {
      const marker = statement.state === 'unset' ? undefined : stopMarkerIn(statement.value);
      if (marker) Object.assign(statement, { state: 'set', value: marker });
      if (marker) this.record.stop ??= { status: marker, place: statement.place };
      if (kind === 'notes') {
        if (meansReturned(splitRemark(statement.value)[0]))
          Object.assign(statement, { state: 'set', value: 'returned' });
        if (statement.state === 'invalid') return;
      } else if (field === 'status' && statement.value !== 'simulation_only') return;
      statement.field = 'execution_status';
    }
    this.add(statement);
  }

  /** "Failed, then retried." is a sentence; only a `blocked_*` marker may have a remark. */
  private noteStopLine(entry: Entry): void {
    const status = stopMarkerIn(entry.text);
    const standsAlone = status !== undefined && (status.includes('_') || plain(entry.text).length <= status.length + 1);
    if (standsAlone) this.record.stop ??= { status, place: placeOf(this.record.file, entry) };
  }

  private otherField(entry: Entry): OtherField[] {
    const source = entry.value ? entry : entry.children[0];
    const value = unwrap(source?.value ?? '');
    return source && !isPlaceholder(value)
      ? [{ key: entry.name!.key, value, place: placeOf(this.record.file, source) }]
      : [];
  }
}
