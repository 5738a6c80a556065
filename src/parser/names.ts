import { FIELDS, type Field } from '../model/fields.js';
import { detached, squash } from '../model/text.js';

/** The headings of the protocol's templates that are not fields. */
const SECTIONS = {
  metadata: 'Return Metadata, Returned Metadata, 回传元数据, 返回元数据',
  content: 'Participant Output, 参与者输出',
  wrapper:
    'Inputs Actually Received, Files Or Source Material Actually Read, Files Actually Read, Confidence And Limits, ' +
    'Confidence Limits, Follow-Up / Resume Instructions, Follow-Up Or Resume Instructions',
  group: 'Invocation Identity, Carrier Metadata, Canonical Artifact Handling, Skill Identity',
} as const;
export type Section = keyof typeof SECTIONS;

/** What a label, key or heading stands for. */
export class Name {
  private squashed?: string;
  /** It is a field that no ordinary prose would have as a label. */
  readonly isMetadata: boolean;

  constructor(
    private readonly label: string,
    readonly field?: Field,
    readonly section?: Section,
  ) {
    this.isMetadata = field !== undefined && FIELDS[field].everyday !== true;
  }

  /** The label without case, spacing, numbering or formatting. */
  get key(): string {
    return (this.squashed ??= squash(withoutDecoration(this.label)));
  }
}

export const MAX_LABEL_LENGTH = 90;
const NUMBERING =
  /^[^0-9A-Za-z\u4e00-\u9fff]*(?:(?:\d+(?:\.\d+)*|[IVX]+|[A-Z](?=[.)]))[.)、．）\s]|第?[一二三四五六七八九十]+[节部分、.）)\s]+)/;
const BRACKETED = /[(（【[]([^()（）【】[\]]*)[)）】\]]/;
/** Words that make a key about some other run or session: "thread_id (parent)", "上一轮 run_id". */
const ABOUT_ANOTHER =
  /parent|previous|earlier|\bold\b|\bmain\b|orchestrator|operator's|example|[上前]一?[次轮]|[主父旧原]|示例/i;

const withoutDecoration = (label: string): string =>
  label.replace(/<\/?[a-z][^>]*>|\]\([^)]*\)/gi, '').replace(NUMBERING, '');

const KNOWN = new Map<string, Name>();
const learn = (name: Name): unknown => KNOWN.set(name.key, name);
for (const field of Object.keys(FIELDS) as Field[]) {
  for (const label of [field, ...FIELDS[field].aliases!]) learn(new Name(label, field));
}
for (const section of Object.keys(SECTIONS) as Section[]) {
  for (const label of SECTIONS[section].split(', ')) learn(new Name(label, undefined, section));
}

/**
 * A fingerprint of the Latin letters in a label. Every known name has its own, so nearly all prose is ruled out
 * by one pass over it. It is -1 where brackets, tags or numbering may hide a name among other letters.
 */
function fingerprintOf(label: string): number {
  let [latin, chinese] = [0, 0];
  for (let index = 0; index < label.length; index++) {
    const code = label.charCodeAt(index);
    const lower = code | 32;
    if (lower >= 97 && lower <= 122) latin = (Math.imul(latin, 31) + lower) & 0x3fffffff;
    else if (code >= 0x4e00 && code <= 0x9fff) chinese = (Math.imul(chinese, 31) + code) & 0x3fffffff;
    else if (code === 40 || code === 91 || code === 60 || code === 0xff08 || code === 0x3010) return -1;
    else if (
      index < 8 &&
      latin + chinese !== 0 &&
      (code === 46 || code === 41 || code === 0x3001 || code === 0xff09 || code === 0xff0e)
    )
      return -1;
  }
  return latin !== 0 ? latin : /^[^\u4e00-\u9fff]*[第一二三四五六七八九十]/.test(label) ? -1 : chinese;
}
const FINGERPRINTS = new Set([-1, ...[...KNOWN.keys()].map(fingerprintOf)]);

function lookUp(label: string): Name | undefined {
  const bare = withoutDecoration(label);
  const exact = KNOWN.get(squash(bare));
  if (exact) return exact;

  const inBrackets = KNOWN.get(squash(BRACKETED.exec(bare)?.[1] ?? ''));
  const outside = bare.replace(BRACKETED, '');
  if (inBrackets?.field === 'orchestrator_thread_id') return inBrackets;
  if (ABOUT_ANOTHER.test(bare)) return undefined;
  // An everyday word is a field's name only when it stands alone.
  const partial = [inBrackets, KNOWN.get(squash(outside.replace(/[^ -~]/g, '')))].find(
    (name) => name && !(name.field && FIELDS[name.field].everyday && !name.field.includes('_')),
  );
  return KNOWN.get(squash(outside)) ?? partial;
}

const MAX_REMEMBERED = 4000;
const remembered = new Map<string, Name | null>();

/** The field or section that a label names, if it names one. */
export function knownName(label: string): Name | undefined {
  // A sentence is no label, and most lines are sentences.
  if (label.endsWith('.') || label.endsWith('。')) return undefined;
  let name = remembered.get(label);
  if (name === undefined) {
    if (!FINGERPRINTS.has(fingerprintOf(label))) return undefined;
    if (remembered.size >= MAX_REMEMBERED) remembered.clear();
    remembered.set(detached(label), (name = lookUp(label) ?? null));
  }
  return name ?? undefined;
}

export const nameOf = (label: string): Name => knownName(label) ?? new Name(label);

export const isKnown = (name: Name | undefined): boolean =>
  name !== undefined && (name.field ?? name.section) !== undefined;

export const isMetadataName = (name: Name | undefined): boolean => name !== undefined && name.isMetadata;
