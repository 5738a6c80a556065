// Reads what one entry says about one field.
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
  setReading,
} from './field-values.js';
import { filesListedBy } from './file-lists.js';
import type { Labelled } from './labelled.js';
import {
  BY_OPERATOR,
  genericAgentIn,
  namesOperator,
  readAgentName,
  readAuthor,
  readCarrier,
  readParticipant,
} from './named-values.js';
import { readPath } from './path-fields.js';
import { isPlaceholder } from './placeholders.js';
import { shortfallOfReading } from './readability.js';

const MAX_TEXT_LINES = 20;
const MAX_REMEMBERED_LENGTH = 80;
const MAX_EVIDENCE_LENGTH = 1000;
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

/** Only prose needs its comment taken off, since other values end at any remark. */
const withoutComment = (field: Field, { comment }: Entry, written: string): string =>
  comment && isProse(field) ? written.slice(0, -comment.length).trimEnd() : written;

/** Returns the first entries under a label that hold a real value, leaving out other fields. */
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
    // A section keeps its unticked items, which are reported as steps or checks left undone.
    if (child.isUnticked && kind !== 'section') continue;
    // A word of the closed list comes first, as the mode `native_agent_id` is also a field's name.
    if (words?.includes(plain(child.text))) {
      found.push({ ...child, value: child.text });
      continue;
    }
    const label = glossary.labelOfEntry(child);
    const isOtherField = label?.firmness === 'exact' && fieldOf(label) !== undefined;
    if (isOtherField && (kind === 'text' || kind === 'paths')) continue;
    // A heading over other pairs is their group, and has no value of its own.
    if (!isProse(field) && (label !== undefined || child.level > 0)) break;
    if (child.form === 'line' && !isPlaceholder(plain(child.value))) found.push(child);
    valuesUnder(child, field, glossary, limit, found);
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
  if (shortfall === 'denial') return setReading('false');
  const isShown = shortfall === undefined || words.includes(STAND_INS.artifact);
  return isShown ? { ...setReading('true'), paths: artifacts } : invalid(text);
}

function readReadabilityEvidence({ text, comments, place, glossary }: Labelled): Reading {
  if (isPlaceholder(text)) return UNSET;
  // A comment may take back what the value claims.
  const shortfall = shortfallOfReading(
    sentenceOf((text + comments).slice(0, MAX_EVIDENCE_LENGTH), place, glossary).words,
  );
  return shortfall ? { ...invalid(text), shortfall } : setReading(text);
}

const REMEMBERED = new WeakMap<Label, Map<Field, (text: string) => Reading>>();

/** Short values repeat from run to run, so each is read once. Run ids do not repeat. */
function rememberedReading(field: Field, label: Label, text: string): Reading {
  if (text.length > MAX_REMEMBERED_LENGTH || field === 'run_id')
    return readPlainValue(field, text, label);
  const readers = REMEMBERED.get(label) ?? new Map<Field, (text: string) => Reading>();
  const read = readers.get(field) ?? memoized((each) => readPlainValue(field, each, label));
  REMEMBERED.set(label, readers.set(field, read));
  return read(text);
}

/**
 * Recognises `reviewer: main session`. Under the protocol's own label, the same value is the id of
 * a synthesis.
 */
const isOperatorAsReviewer = ({ label, text, glossary }: Labelled): boolean =>
  label.firmness !== 'exact' &&
  REVIEWER_LABEL.test(label.words) &&
  OPERATOR_ALONE.test(text) &&
  !glossary.isRegistered(text);

function readNativeAgent(labelled: Labelled): Reading[] {
  if (isPlaceholder(labelled.text)) return [UNSET];
  const readings = readCarrier({ ...labelled, field: 'agent_id' });
  // A comment may say that the platform's generic agent ran instead.
  const generic = genericAgentIn(labelled.comments);
  if (generic) readings.push({ ...setReading(generic), field: 'native_agent_id', basis: 'label' });
  return readings.map((reading) => ({ field: 'agent_id', ...reading }));
}

/** `real_run` is the simulation flag turned round. */
function readRealRun({ text }: Labelled): Reading[] {
  const flag = readFlag(text);
  if (flag.state !== 'set') return [];
  return [{ ...setReading(String(flag.value === 'false')), field: 'simulation_only' }];
}

function readSource(labelled: Labelled): Reading {
  const { field, label, comments } = labelled;
  // A comment that names an outside platform is part of where the reply came from.
  const text = labelled.text + (OUTSIDE_PLATFORM.test(comments) ? comments : '');
  if (namesOperator(labelled) && OPERATOR_ALONE.test(splitRemark(text)[0])) return BY_OPERATOR;
  const reading = rememberedReading(field, label, text);
  return OUTSIDE_PLATFORM.test(text) ? { ...reading, basis: 'label' } : reading;
}

function readOrdinaryField(labelled: Labelled): Reading[] {
  const { field, label, text } = labelled;
  const reading = rememberedReading(field, label, text);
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

function readingsOf(labelled: Labelled): Reading[] {
  const { field, label, text } = labelled;
  if (field === 'simulation_only' && isAboutOtherSimulation(label, text))
    return [{ ...invalid(text), basis: 'mention' }];
  switch (field) {
    case 'participant_id':
      return [isOperatorAsReviewer(labelled) ? BY_OPERATOR : readParticipant(labelled)];
    case 'native_agent_id':
      return readNativeAgent(labelled);
    case 'alias_target':
      return readAgentName(labelled).map((name) => ({ ...name, field }));
    case 'result_author':
      return [readAuthor(labelled)];
    case 'canonical_artifact_received':
    case 'source_material_received':
      return [readReceipt(labelled)];
    case 'path_readability_evidence':
      return [readReadabilityEvidence(labelled)];
    case 'real_run':
      return readRealRun(labelled);
    case 'source':
      return [readSource(labelled)];
  }
  if (FIELDS[field].kind === 'carrier') return readCarrier(labelled);
  if (FIELDS[field].kind === 'path') return [readPath(labelled)];
  return readOrdinaryField(labelled);
}

interface LabelledEntry {
  entry: Entry;
  label: Label;
  record: RunRecord;
  glossary: Glossary;
}

interface ReadValue extends Pick<Statement, 'text' | 'place' | 'paths'> {
  /** Most values give one reading. */
  readings: Reading[];
}

export function readValue(
  field: Field,
  { entry, label, record, glossary }: LabelledEntry,
): ReadValue {
  const inline = plainValue(field, withoutComment(field, entry, entry.value));
  const isText = FIELDS[field].kind === 'text';
  const continuesBelow = entry.children.length > 0 && (isText || isPlaceholder(inline));
  const limit = isText ? MAX_TEXT_LINES : 1;
  const under = continuesBelow ? valuesUnder(entry, field, glossary, limit) : [];
  const source = isPlaceholder(inline) ? (under[0] ?? entry) : entry;
  const written = source !== entry && isProse(field) ? source.text : source.value;
  const lines = [
    source === entry ? inline : plainValue(field, withoutComment(field, source, written)),
  ];
  for (const line of under)
    if (line !== source)
      lines.push(
        `${line.marker || line.label ? ';' : ''} ${unwrap(withoutComment(field, line, line.text))}`,
      );

  const place = placeOf(record.file, source);
  const text = lines.join('');
  const readings = readingsOf({
    field,
    label,
    source,
    written,
    text,
    comments: [entry, ...under].map(({ comment }) => comment).join(''),
    place,
    origin: record.kind,
    glossary,
  });
  const paths = PATH_FIELDS.has(field) ? filesListedBy(record.file, entry, glossary) : undefined;
  return { readings, text: written, place, paths };
}
