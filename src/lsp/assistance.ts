// Hover and completion, from the same field definitions that the parser uses.
import {
  type CompletionItem,
  CompletionItemKind,
  type Hover,
  MarkupKind,
} from 'vscode-languageserver';
import { squash } from '../common/text.js';
import { fieldOnLine } from '../evidence/text/field-on-line.js';
import { FIELDS, type Field } from '../model/fields.js';
import { REGISTRY_KEYS } from '../model/registry-keys.js';

export interface ParticipantInfo {
  id: string;
  displayName?: string;
  artifact?: string;
}

/** The line that the cursor is on. */
export interface Cursor {
  line: string;
  character: number;
  inRegistry: boolean;
  participants: ParticipantInfo[];
}

interface Spec {
  name: string;
  about: string;
  words?: readonly string[];
}

const REGISTRY_SPECS: Spec[] = Object.entries(REGISTRY_KEYS).map(([name, spec]) => ({
  name,
  ...spec,
}));
const FIELD_SPECS: Spec[] = Object.entries(FIELDS)
  .filter(([, { kind, unofficial }]) => kind !== 'section' && !unofficial)
  .map(([name, spec]) => ({ name, ...spec }));

function specOn({ line, inRegistry }: Cursor): { spec?: Spec; value: string; valueStart: number } {
  const { key, field, value, valueStart } = fieldOnLine(line);
  const spec = inRegistry
    ? REGISTRY_SPECS.find(({ name }) => squash(name) === key)
    : field && { name: field as Field, ...FIELDS[field] };
  return { spec, value, valueStart };
}

const describe = ({ id, displayName, artifact }: ParticipantInfo): string =>
  `${displayName ?? id}, defined by ${artifact ?? 'no artifact'}`;

export function hoverAt(cursor: Cursor): Hover | null {
  const { spec, value } = specOn(cursor);
  if (!spec) return null;
  const participant =
    spec.name === 'participant_id' ? cursor.participants.find(({ id }) => id === value) : undefined;
  const parts = [
    `${spec.name}: ${spec.about}`,
    spec.words && `One of: ${spec.words.join(', ')}`,
    participant && describe(participant),
  ];
  // Plain text, since a display name is a record's own words.
  return { contents: { kind: MarkupKind.PlainText, value: parts.filter(Boolean).join('\n\n') } };
}

export function completionsAt(cursor: Cursor): CompletionItem[] {
  const { spec, valueStart } = specOn(cursor);
  const typed = cursor.line.slice(0, cursor.character);
  if (spec && (/[:：]/.test(typed) || cursor.character >= valueStart) && /[:：|]/.test(typed)) {
    if (spec.name === 'participant_id')
      return cursor.participants.map((each) => ({
        label: each.id,
        kind: CompletionItemKind.Reference,
        detail: describe(each),
      }));
    return (spec.words ?? []).map((label) => ({ label, kind: CompletionItemKind.EnumMember }));
  }
  if (!/^[\s>|]*(?:[-+*•]\s+|\d+[.)]\s+)?[*`"]*\w*$/.test(typed)) return [];
  return (cursor.inRegistry ? REGISTRY_SPECS : FIELD_SPECS).map(({ name, about }) => ({
    label: name,
    kind: CompletionItemKind.Field,
    documentation: about,
  }));
}
