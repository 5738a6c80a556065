import { applyEdits, fittingEdits } from '../../common/edits.js';
import { UsageError } from '../../common/errors.js';
import { placeAt } from '../../common/places.js';
import { lineEndOf, quote, splitLines, withFinalLineEnd } from '../../common/text.js';
import { statusEdit } from '../../engine/fixes.js';
import { readMarkdownRecord } from '../../evidence/records/records.js';
import { Glossary } from '../../evidence/text/glossary.js';
import { isPlatformId, platformIdsIn } from '../../evidence/values/carrier-ids.js';
import type { Edit } from '../../model/edit.js';
import type { Field } from '../../model/fields.js';
import type { RunRecord } from '../../model/record.js';
import type { Run } from '../../model/run.js';
import { counts, isOwn, statementsIn } from '../../queries/statements.js';

const readPacket = (text: string): RunRecord =>
  readMarkdownRecord('packet', '', text, new Glossary());

/** The edit that puts a value where a packet has the field's status word, placeholder or blank. */
function editFor(text: string, field: Field, value: string): Edit | undefined {
  const statement = statementsIn(readPacket(text), field).find(
    (each) => isOwn(each) && each.basis === 'label',
  );
  if (!statement) return undefined;
  if (statement.state !== 'unset')
    return field === 'execution_status' ? statusEdit(statement, value) : undefined;
  const { place } = statement;
  if (statement.text) return { title: '', place, replaces: statement.text, text: value };
  const line = splitLines(text)[place.line - 1]!.trimEnd();
  return /[:：]\W*$/.test(line)
    ? {
        title: '',
        place: placeAt('', place.line, line.length + 1),
        replaces: '',
        text: ` ${value}`,
      }
    : undefined;
}

export function withAddedLine(text: string, line: string): string {
  const end = lineEndOf(text);
  const hasHeading = /^## Carrier Metadata \(added later\)\s*$/m.test(text);
  const heading = hasHeading ? '' : `${end}## Carrier Metadata (added later)${end}${end}`;
  return `${withFinalLineEnd(text)}${heading}${line}${end}`;
}

/** A packet with one field set, in place where it has room for it and at its end otherwise. No other value is overwritten but a status. */
export function withField(text: string, field: Field, value: string): string {
  const isSet = (candidate: string): boolean => {
    const stated = statementsIn(readPacket(candidate), field).find(
      (each) => counts(each) && (each.basis === 'label' || field === 'source'),
    );
    return stated !== undefined && (stated.value === value || stated.text === value);
  };
  if (isSet(text)) return text;
  const edit = editFor(text, field, value);
  const edited = edit && applyEdits(text, fittingEdits(text, [edit]));
  const updated = [edited ?? text, withAddedLine(text, `- ${field}: ${value}`)].find(isSet);
  if (updated !== undefined) return updated;
  throw new UsageError(
    `Cannot set ${field} in the packet, which gives another value or ends inside a code fence or comment. Nothing was saved.`,
  );
}

export function withCarrierId(run: Run, packet: string, id: string | undefined): string {
  if (id === undefined || run.carriers.some(({ value }) => value === platformIdsIn(id)[0]?.id))
    return packet;
  if (!isPlatformId(id))
    throw new UsageError(
      `${quote(id)} is not an id that a platform could have issued. Give the thread's or subagent's own id, whole and unchanged.`,
    );
  const [recorded] = run.carriers;
  if (recorded)
    throw new UsageError(
      `The run already names the carrier ${recorded.value}. Start a new run for another one.`,
    );
  const isSubagent =
    run.carrierType === 'agent_subsession_participant' && run.mode !== 'native_agent_id';
  return withField(
    packet,
    isSubagent
      ? 'agent_id'
      : run.carrierType === 'external_manual_participant'
        ? 'external_session_id'
        : 'thread_id',
    id,
  );
}
