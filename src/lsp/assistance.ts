// Hover and completion come from the same field definitions that the parser uses.
import {
  type CompletionItem,
  CompletionItemKind,
  type Hover,
  MarkupKind,
} from 'vscode-languageserver';
import { COLON } from '../common/patterns.js';
import { squash } from '../common/text.js';
import { fieldOnLine } from '../evidence/text/field-on-line.js';
import { FIELDS, type Field } from '../model/fields.js';
import { REGISTRY_KEYS } from '../model/registry-keys.js';

/** A line that holds only list or table marks and one unfinished word may become a label. */
const START_OF_LABEL = /^[\s>|]*(?:[-+*•]\s+|\d+[.)]\s+)?[*`"]*\w*$/;

export interface ParticipantInfo {
  id: string;
  displayName?: string;
  artifact?: string;
}

/** This is the line that the cursor is on, with what is known about its file. */
export interface Cursor {
  line: string;
  character: number;
  inRegistry: boolean;
  participants: ParticipantInfo[];
}

/** This describes a field of a record, or a key of the registry. */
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
  // The hover is plain text, since a display name comes from the project and may hold markup.
  return { contents: { kind: MarkupKind.PlainText, value: parts.filter(Boolean).join('\n\n') } };
}

function valuesOf({ name, words = [] }: Spec, participants: ParticipantInfo[]): CompletionItem[] {
  if (name !== 'participant_id')
    return words.map((label) => ({ label, kind: CompletionItemKind.EnumMember }));
  return participants.map((participant) => ({
    label: participant.id,
    kind: CompletionItemKind.Reference,
    detail: describe(participant),
  }));
}

export function completionsAt(cursor: Cursor): CompletionItem[] {
  const { spec, valueStart } = specOn(cursor);
  const typed = cursor.line.slice(0, cursor.character);
  const isInValueCell = typed.includes('|') && cursor.character >= valueStart;
  if (spec && (COLON.test(typed) || isInValueCell)) return valuesOf(spec, cursor.participants);
  if (!START_OF_LABEL.test(typed)) return [];
  return (cursor.inRegistry ? REGISTRY_SPECS : FIELD_SPECS).map(({ name, about }) => ({
    label: name,
    kind: CompletionItemKind.Field,
    documentation: about,
  }));
}
