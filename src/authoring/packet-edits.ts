// A packet is edited as text, and read again afterwards to see that the edit took.
import { applyEdits, fittingEdits } from '../common/edits.js';
import { UsageError } from '../common/errors.js';
import { placeAt } from '../common/places.js';
import { lineEndOf, quote, splitLines, withFinalLineEnd, withLineFeeds } from '../common/text.js';
import { readMarkdownRecord } from '../evidence/records/records.js';
import { Glossary } from '../evidence/text/glossary.js';
import { isPlatformId, platformIdsIn } from '../evidence/values/carrier-ids.js';
import type { Edit } from '../model/edit.js';
import type { Field } from '../model/fields.js';
import type { Run } from '../model/run.js';
import type { Statement } from '../model/statement.js';
import { isAgentPath } from '../queries/carrier-ids.js';
import { counts, isOwn, statementsIn } from '../queries/statements.js';

const CLAUDE_SUBAGENT_ID = /^a[0-9a-f]{6,16}$/;
const ARROW = /→|[-=]>/;
const BLANK_VALUE = /[:：]\W*$/;
const ADDED_HEADING = '## Carrier Metadata (added later)';
/** A status may be written with escaped underscores, hyphens or spaces between its words. */
const WORD_GAP = String.raw`(?:\\?_|[- ])`;

const statementsInText = (packet: string, field: Field): Statement[] => [
  ...statementsIn(readMarkdownRecord('packet', '', packet, new Glossary()), field),
];

/** Returns the edit that changes a status to another word, leaving its formatting and remark. */
export function statusEdit({ text, value, place }: Statement, status: string): Edit | undefined {
  const pattern = new RegExp(value.replace(/\W/g, '\\$&').replaceAll('_', WORD_GAP), 'gi');
  const words = [...text.matchAll(pattern)];
  // In "prepared → sent", the last word is the present status.
  const word = ARROW.test(text) ? words.at(-1) : words[0];
  if (!word) return undefined;
  const column = place.column + word.index;
  return {
    title: `Set the packet's status to ${status}`,
    place: { ...place, column, endColumn: column + word[0].length },
    replaces: word[0],
    text: status,
  };
}

/** Returns the edit that puts a value where the packet has a status, a placeholder or a blank. */
function editFor(packet: string, field: Field, value: string): Edit | undefined {
  const statement = statementsInText(packet, field).find(
    (each) => isOwn(each) && each.basis === 'label',
  );
  if (!statement) return undefined;
  const { state, text, place } = statement;
  if (state !== 'unset')
    return field === 'execution_status' ? statusEdit(statement, value) : undefined;
  if (text) return { title: '', place, replaces: text, text: value };
  const line = splitLines(packet)[place.line - 1]?.trimEnd() ?? '';
  if (!BLANK_VALUE.test(line)) return undefined;
  const lineEnd = placeAt('', place.line, line.length + 1);
  return { title: '', place: lineEnd, replaces: '', text: ` ${value}` };
}

/** Adds a line at the end. A command that is run again finds it there, and adds no second one. */
export function withAddedLine(packet: string, line: string): string {
  if (packet.trimEnd().endsWith(`\n${line}`)) return packet;
  const end = lineEndOf(packet);
  const lastHeading = splitLines(packet).findLast((each) => each.startsWith('#'));
  const hasHeading = lastHeading?.trimEnd() === ADDED_HEADING;
  const heading = hasHeading ? '' : `${end}${ADDED_HEADING}${end}${end}`;
  return `${withFinalLineEnd(packet)}${heading}${line}${end}`;
}

export function withAddedSection(packet: string, section: string): string {
  if (withLineFeeds(packet).includes(section)) return packet;
  const end = lineEndOf(packet);
  return `${withFinalLineEnd(packet)}${end}${section.replaceAll('\n', end)}${end}`;
}

/** Sets a field where the packet has room for it, or else at its end. Only a status is replaced. */
export function withField(packet: string, field: Field, value: string): string {
  const isSet = (candidate: string): boolean => {
    const stated = statementsInText(candidate, field).find(
      (each) => counts(each) && (each.basis === 'label' || field === 'source'),
    );
    return stated !== undefined && (stated.value === value || stated.text === value);
  };
  if (isSet(packet)) return packet;
  const edit = editFor(packet, field, value);
  const edited = edit && applyEdits(packet, fittingEdits(packet, [edit]));
  if (edited && isSet(edited)) return edited;
  const extended = withAddedLine(packet, `- ${field}: ${value}`);
  if (isSet(extended)) return extended;
  throw new UsageError(
    `Cannot set ${field} in the packet, which gives another value or ends inside a code fence ` +
      'or comment. Nothing was saved.',
  );
}

/** A native agent's `agent_id` is its name, so the id of its thread needs another field. */
export function carrierIdFieldOf({ carrierType, mode }: Run, id: string): Field {
  const isSubagent = carrierType === 'agent_subsession_participant' || CLAUDE_SUBAGENT_ID.test(id);
  if (isSubagent && mode !== 'native_agent_id') return 'agent_id';
  return carrierType === 'external_manual_participant' ? 'external_session_id' : 'thread_id';
}

export function withCarrierId(run: Run, packet: string, id: string | undefined): string {
  if (id === undefined) return packet;
  if (run.carriers.some(({ value }) => value === platformIdsIn(id)[0]?.id)) return packet;
  if (!isPlatformId(id)) {
    throw new UsageError(
      `${quote(id)} is not an id that a platform could have issued. ` +
        "Give the thread's or subagent's own id, whole and unchanged.",
    );
  }
  // A Codex subagent has both a path and an id.
  const recorded = run.carriers.find(({ value }) => isAgentPath(value) === isAgentPath(id));
  if (recorded) {
    throw new UsageError(
      `The run already names the carrier ${recorded.value}. Start a new run for another one.`,
    );
  }
  return withField(packet, carrierIdFieldOf(run, id), id);
}
