// This check asks whether the saved reply is what the carrier produced, whole and unprompted.
import { basename, foldCase } from '../../common/paths.js';
import { placeAt } from '../../common/places.js';
import { count } from '../../common/text.js';
import { type ReadOutput, readOutput } from '../../evidence/output/output.js';
import type { TranscriptCheck } from '../../model/corroboration.js';
import type { Field } from '../../model/fields.js';
import type { Place } from '../../model/place.js';
import type { CcraDocument } from '../../model/record.js';
import { labelledIn, statementsIn } from '../../queries/statements.js';
import { unlessUnreadable } from '../../workspace/read-text.js';
import type { Claims } from '../claims.js';
import { hasGarbledLine } from '../damage.js';
import type { Doubt, Sighting } from '../events.js';
import { Comparison, type Differences } from '../reply/differences.js';
import type { Source } from '../reply/sources.js';
import { type ComparedLine, type Wording, comparable, wordingOfLines } from '../reply/wording.js';
import type { Witness } from '../witness.js';
import { doubtIf, failedUnless, passed } from './outcomes.js';

/** With one of these values, a carrier says that its reply is not evidence. */
const ADMISSIONS: [Field, isAdmission: (value: string) => boolean][] = [
  ['simulation_only', (value) => value === 'true'],
  ['canonical_artifact_received', (value) => value === 'false'],
  ['source_material_received', (value) => value === 'false'],
  ['execution_status', (value) => value.startsWith('blocked') || value === 'failed'],
];
/** PowerShell 5.1 pipes whatever is not ASCII as a question mark. */
const LOST_CHARACTER = /\?/;
const NOT_ASCII = /[^\0-\x7f]/;

export interface ContentCheck {
  check: TranscriptCheck;
  /** This is the part of the run that the check is about. */
  place?: Place;
  /** The carrier produced at least some of the reply in these texts. */
  sources: Source[];
}

/** This is one turn of the output, or a whole report or plan. */
interface Part extends Differences {
  file: string;
  saved: Wording;
  /** The carrier went on to edit a file that it wrote. */
  wasEdited: boolean;
}

const placeOf = (file: string, { number, text }: ComparedLine): Place =>
  placeAt(file, number, 1, text.length);

function partsOf(claims: Claims, witness: Witness): Part[] {
  const { run, result, turns, glossary } = claims;
  const compare = (file: string, text: string, wordings: Wording[]): Part[] => {
    const comparison = new Comparison(witness.sources, glossary, comparable(text));
    return wordings.map((saved) => {
      const differences = comparison.differencesOf(saved);
      return {
        ...differences,
        file,
        saved,
        wasEdited: comparison.editsAfter(differences.sources).length > 0,
      };
    });
  };
  // An operator may compose a report from the reply, so only the carrier's own is compared.
  const wrote = ({ start: { file } }: CcraDocument): boolean =>
    file !== result.file &&
    witness.sources.all.some(({ targets }) =>
      targets?.some((target) => foldCase(target).includes(foldCase(basename(file)))),
    );
  const documents = [run.report, run.plan].filter((each) => each !== undefined).filter(wrote);
  return [
    ...compare(result.file, result.text, turns),
    ...documents.flatMap(({ start, text, lines }) =>
      compare(start.file, text, [wordingOfLines(lines)]),
    ),
  ];
}

function doubtAbout(part: Part, witness: Witness, at: Sighting): Doubt | undefined {
  const { foreign, omitted, saved, wasEdited } = part;
  const { sources, turns } = witness;
  const isInUnknownLine = (line: ComparedLine): boolean =>
    sources.all.some((source) => source.kind === 'other' && source.holds(line));
  const isDamaged = ({ text }: ComparedLine): boolean =>
    hasGarbledLine(text) || LOST_CHARACTER.test(text);
  const isEncoding =
    omitted.length > 0 &&
    omitted.every(({ text }) => NOT_ASCII.test(text)) &&
    (foreign.length > 0
      ? foreign.every(isDamaged)
      : saved.lines.some(({ text }) => /\?\?/.test(text)));
  const mayBeUnseen = foreign.length > 0 && omitted.length === 0;
  return (
    (mayBeUnseen ? witness.gap : undefined) ??
    doubtIf(mayBeUnseen && turns.isOpen, at, 'stops before the end of a turn') ??
    doubtIf(
      foreign.length > 0 && foreign.every(isInUnknownLine),
      at,
      'has the reply in a kind of line that ccpelint does not know',
    ) ??
    doubtIf(
      wasEdited,
      at,
      'shows the carrier editing what it wrote, in a way that cannot be followed',
    ) ??
    doubtIf(isEncoding, at, 'differs from the reply only where an encoding has damaged that') ??
    doubtIf(sources.isPartial, at, 'is too large to search in full')
  );
}

function differenceIn({
  file,
  saved,
  sources,
  foreign,
  omitted,
}: Part): { reason: string; place: Place } | undefined {
  const name = basename(file);
  const [first] = foreign;
  if (first && sources.length === 0)
    return { reason: `The carrier produced none of ${name}.`, place: placeOf(file, first) };
  if (first) {
    const last = foreign.at(-1)?.number;
    const range =
      last === first.number
        ? `Line ${last}`
        : `${count(foreign.length, 'line')} from line ${first.number} to ${last}`;
    return {
      reason: `${range} of ${name} did not come from the carrier.`,
      place: placeOf(file, first),
    };
  }
  const [opening] = saved.lines;
  if (omitted.length === 0 || !opening) return undefined;
  const amount = count(omitted.length, 'line');
  const reason = `${name} leaves out ${amount} of what the carrier produced.`;
  return { reason, place: placeOf(file, opening) };
}

/** Returns a field in which the carrier admitted something that the saved output does not. */
function erasedAdmission({ output, glossary }: Claims, sources: Source[]): Field | undefined {
  for (const { kind, text } of sources) {
    const own: ReadOutput | undefined =
      kind === 'whole' ? unlessUnreadable(() => readOutput('', text, glossary)) : undefined;
    for (const [field, isAdmission] of ADMISSIONS) {
      const isAdmitted = own && labelledIn(own, field).some(({ value }) => isAdmission(value));
      if (isAdmitted && !statementsIn(output, field).some(({ value }) => isAdmission(value)))
        return field;
    }
  }
  return undefined;
}

export function producedContent(claims: Claims, witness: Witness, start: Sighting): ContentCheck {
  const { file, reply } = claims.result;
  const parts = partsOf(claims, witness);
  const sources = parts.flatMap((part) => part.sources);
  const dictated = witness.origins.turnFrom('prompt');
  if (dictated) {
    const check = failedUnless(
      undefined,
      "The reply was in the carrier's prompt already.",
      dictated.at ?? start,
    );
    return { check, place: placeOf(file, dictated.line), sources };
  }

  let withheld: ContentCheck | undefined;
  for (const part of parts) {
    const difference = differenceIn(part);
    if (!difference) continue;
    const at = part.sources[0]?.at ?? start;
    const check = failedUnless(doubtAbout(part, witness, at), difference.reason, at);
    if (check.result === 'failed') return { check, place: difference.place, sources };
    withheld ??= { check, sources };
  }
  if (withheld) return withheld;

  const at = sources[0]?.at;
  if (!at)
    return {
      check: { result: 'unverified', reason: 'The reply has no words to compare.' },
      sources,
    };
  const field = erasedAdmission(claims, sources);
  if (!field) return { check: passed('It produced the whole reply.', at), sources };
  const doubt = doubtIf(
    parts.some(({ wasEdited }) => wasEdited),
    at,
    'shows the carrier editing what it wrote',
  );
  const check = failedUnless(
    doubt,
    `What the carrier gave as ${field} was changed or left out.`,
    at,
  );
  return { check, place: reply.place, sources };
}
