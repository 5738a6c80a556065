// What one entry says about one field.
import { memoized } from '../../common/memoized.js';
import {
  OPERATOR_ALONE,
  OUTSIDE_PLATFORM,
  REVIEWER_LABEL,
  STAND_INS,
} from '../../language/lexicon/index.js';
import { FIELDS, type Field } from '../../model/fields.js';
import type { RunRecord } from '../../model/record.js';
import type { Statement } from '../../model/statement.js';
import { type Entry, placeOf } from '../../parser/entry.js';
import { plain, splitRemark, unwrap } from '../../parser/inline.js';
import { childrenOf } from '../../parser/markdown/outline.js';
import type { Glossary } from '../text/glossary.js';
import { type Label, fieldOf } from '../text/labels.js';
import { sentenceOf } from '../text/sentences.js';
import {
  type Reading,
  UNSET,
  invalid,
  isAboutOtherSimulation,
  readFlag,
  readPlainValue,
  set,
} from './field-values.js';
import { filesListedBy } from './file-lists.js';
import {
  BY_OPERATOR,
  type Labelled,
  namesOperator,
  readAgentName,
  readAuthor,
  readCarrier,
  readParticipant,
  readPath,
} from './named-values.js';
import { isPlaceholder } from './placeholders.js';
import { shortfallOfReading } from './readability.js';

const MAX_TEXT_LINES = 20;
const MAX_REMEMBERED_LENGTH = 80;
const TICK = /^[✅✔✓☑]\ufe0f?$/u;
const CROSS = /^[❌✗✘×✖]\ufe0f?$/u;
const PATH_FIELDS = new Set<Field>([
  'input_files',
  'context_files',
  'files_read',
  'files_written',
  'task_input',
  'output_contract',
]);

const isProse = (field: Field): boolean =>
  ['text', 'section', 'paths'].includes(FIELDS[field].kind);

/** The first entries under a label that hold a real value. Another field that stands there is not one. */
function valuesUnder(
  entry: Entry,
  field: Field,
  glossary: Glossary,
  limit: number,
  found: Entry[] = [],
): Entry[] {
  const { kind, words } = FIELDS[field];
  for (const child of childrenOf(entry)) {
    if (found.length >= limit) break;
    const label = child.label === undefined ? undefined : glossary.labelOf(child.label);
    // The mode `native_agent_id` is also a field's name.
    if (words?.includes(plain(child.text))) found.push({ ...child, value: child.text });
    else if ((kind === 'text' || kind === 'paths') && label?.firmness === 'exact' && fieldOf(label))
      continue;
    // A heading over other pairs is their group, and has no value of its own.
    else if (!isProse(field) && (label !== undefined || child.level > 0)) break;
    else {
      if (child.form === 'line' && !isPlaceholder(plain(child.value))) found.push(child);
      valuesUnder(child, field, glossary, limit, found);
    }
  }
  return found;
}

/** A tick or a cross alone is a yes or a no. Beside "simulation only" a tick may mean either. */
function plainValue(field: Field, written: string): string {
  if (CROSS.test(written)) return 'false';
  if (TICK.test(written)) return field === 'simulation_only' ? written : 'true';
  return plain(written);
}

function readReceipt(labelled: Labelled): Reading {
  const { text, written, place, glossary } = labelled;
  if (isPlaceholder(text)) return UNSET;
  const { words, artifacts } = sentenceOf(written, place, glossary);
  const flag = readFlag(text);
  if (flag.state === 'set') return { ...flag, paths: artifacts };
  const shortfall = shortfallOfReading(words);
  if (shortfall === 'denial') return set('false');
  const isShown = shortfall === undefined || words.includes(STAND_INS.artifact);
  return isShown ? { ...set('true'), paths: artifacts } : invalid(text);
}

function readEvidence({ text, place, glossary }: Labelled): Reading {
  if (isPlaceholder(text)) return UNSET;
  const shortfall = shortfallOfReading(sentenceOf(text.slice(0, 1000), place, glossary).words);
  return shortfall ? { ...invalid(text), shortfall } : set(text);
}

const REMEMBERED = new WeakMap<Label, Map<Field, (text: string) => Reading>>();

function remembered(field: Field, label: Label, text: string): Reading {
  if (text.length > MAX_REMEMBERED_LENGTH || field === 'run_id')
    return readPlainValue(field, text, label);
  const readers = REMEMBERED.get(label) ?? new Map<Field, (text: string) => Reading>();
  const read = readers.get(field) ?? memoized((each) => readPlainValue(field, each, label));
  REMEMBERED.set(label, readers.set(field, read));
  return read(text);
}

/** As in `reviewer: main session`. Under the protocol's own label, that is the id of a synthesis. */
const isOperatorAsReviewer = ({ label, text, glossary }: Labelled): boolean =>
  label.firmness !== 'exact' &&
  REVIEWER_LABEL.test(label.words) &&
  OPERATOR_ALONE.test(text) &&
  !glossary.isRegistered(text);

function readingsOf(labelled: Labelled): Reading[] {
  const { field, label, text } = labelled;
  if (field === 'simulation_only' && isAboutOtherSimulation(label, text))
    return [{ ...invalid(text), basis: 'mention' }];
  switch (field) {
    case 'participant_id':
      return [isOperatorAsReviewer(labelled) ? BY_OPERATOR : readParticipant(labelled)];
    case 'native_agent_id':
      return isPlaceholder(text)
        ? [UNSET]
        : readCarrier({ ...labelled, field: 'agent_id' }).map((each) => ({
            field: 'agent_id',
            ...each,
          }));
    case 'alias_target':
      return readAgentName(labelled).map((name) => ({ ...name, field }));
    case 'result_author':
      return [readAuthor(labelled)];
    case 'canonical_artifact_received':
    case 'source_material_received':
      return [readReceipt(labelled)];
    case 'path_readability_evidence':
      return [readEvidence(labelled)];
    case 'real_run': {
      const flag = readFlag(text);
      return flag.state === 'set'
        ? [{ ...set(String(flag.value === 'false')), field: 'simulation_only' }]
        : [];
    }
  }
  if (FIELDS[field].kind === 'carrier') return readCarrier(labelled);
  if (FIELDS[field].kind === 'path') return [readPath(labelled)];

  const reading = remembered(field, label, text);
  if (field === 'source') {
    const isOperator = namesOperator(labelled) && OPERATOR_ALONE.test(splitRemark(text)[0]);
    if (isOperator) return [BY_OPERATOR];
    return [OUTSIDE_PLATFORM.test(text) ? { ...reading, basis: 'label' } : reading];
  }
  const mayNameOperator =
    reading.state === 'invalid' && (field === 'carrier_type' || field === 'invocation_mode');
  if (mayNameOperator && namesOperator(labelled))
    return [{ ...reading, shortfall: 'own-session' }, BY_OPERATOR];
  // A word of a closed list identifies itself under any label.
  const identifiesItself =
    reading.state === 'set' && FIELDS[field].words !== undefined && label.firmness === 'everyday';
  const isOwnWord =
    field === 'execution_status' || field === 'simulation_only' || text.includes(reading.value);
  return [identifiesItself && isOwnWord ? { basis: 'label', ...reading } : reading];
}

export interface ValueSite {
  entry: Entry;
  label: Label;
  record: RunRecord;
  glossary: Glossary;
}

export interface ReadValue extends Pick<Statement, 'text' | 'place' | 'paths'> {
  /** Most values give one. */
  readings: Reading[];
}

export function readValue(field: Field, { entry, label, record, glossary }: ValueSite): ReadValue {
  const inline = plainValue(field, entry.value);
  const readsOn =
    entry.children.length > 0 && (FIELDS[field].kind === 'text' || isPlaceholder(inline));
  const under = readsOn
    ? valuesUnder(entry, field, glossary, FIELDS[field].kind === 'text' ? MAX_TEXT_LINES : 1)
    : [];
  const source = isPlaceholder(inline) ? (under[0] ?? entry) : entry;
  const written = source !== entry && isProse(field) ? source.text : source.value;
  const lines = [source === entry ? inline : plainValue(field, written)];
  for (const line of under)
    if (line !== source) lines.push(`${line.marker || line.label ? ';' : ''} ${unwrap(line.text)}`);

  const place = placeOf(record.file, source);
  const text = lines.join('');
  const readings = readingsOf({
    field,
    label,
    source,
    written,
    text,
    place,
    origin: record.kind,
    glossary,
  });
  const paths = PATH_FIELDS.has(field) ? filesListedBy(record.file, entry, glossary) : undefined;
  return { readings, text: written, place, paths };
}
