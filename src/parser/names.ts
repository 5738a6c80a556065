import { FIELDS, type Field } from '../model/fields.js';
import { squash } from '../model/text.js';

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
export interface Name {
  /** The label without case, spacing or formatting. */
  key: string;
  field?: Field;
  section?: Section;
}

const KNOWN = new Map<string, Name>();
for (const field of Object.keys(FIELDS) as Field[]) {
  for (const label of [field, ...FIELDS[field].aliases!]) KNOWN.set(squash(label), { key: squash(label), field });
}
for (const section of Object.keys(SECTIONS) as Section[]) {
  for (const label of SECTIONS[section].split(', ')) KNOWN.set(squash(label), { key: squash(label), section });
}

export const MAX_LABEL_LENGTH = 90;
const NUMBERING =
  /^[^\p{L}\p{N}]*(?:(?:\d+(?:\.\d+)*|[IVX]+|[A-Z](?=[.)]))[.)、．）\s]|第?[一二三四五六七八九十]+[节部分、.）)\s]+)/u;
const BRACKETED = /[(（【[]([^()（）【】[\]]*)[)）】\]]/;
/** Words that make a key about some other run or session: "thread_id (parent)", "上一轮 run_id". */
const ABOUT_ANOTHER =
  /parent|previous|earlier|\bold\b|\bmain\b|orchestrator|operator's|example|[上前]一?[次轮]|[主父旧原]|示例/i;

function lookUp(label: string): Name {
  const bare = label.replace(/<\/?[a-z][^>]*>|\]\([^)]*\)/gi, '').replace(NUMBERING, '');
  const key = squash(bare);
  const exact = KNOWN.get(key);
  if (exact) return exact;

  const inBrackets = KNOWN.get(squash(BRACKETED.exec(bare)?.[1] ?? ''));
  const outside = bare.replace(BRACKETED, '');
  if (inBrackets?.field === 'orchestrator_thread_id') return inBrackets;
  if (ABOUT_ANOTHER.test(bare)) return { key };
  // An everyday word is a field's name only when it stands alone.
  const partial = [inBrackets, KNOWN.get(squash(outside.replace(/[^ -~]/g, '')))].find(
    (name) => name && !(name.field && FIELDS[name.field].everyday && !/_/.test(name.field)),
  );
  return KNOWN.get(squash(outside)) ?? partial ?? { key };
}

const MAX_REMEMBERED = 4000;
const remembered = new Map<string, Name>();

export function nameOf(label: string): Name {
  let name = remembered.get(label);
  if (!name) {
    if (remembered.size >= MAX_REMEMBERED) remembered.clear();
    // A copy, since a slice would keep its whole file in memory.
    const copy = ` ${label}`.slice(1);
    remembered.set(copy, (name = lookUp(copy)));
  }
  return name;
}

export const isKnown = (name: Name | undefined): boolean => name?.field !== undefined || name?.section !== undefined;

/** A field that no ordinary prose would have as a label. */
export const isMetadataName = (name: Name | undefined): boolean =>
  name?.field !== undefined && FIELDS[name.field].everyday !== true;
