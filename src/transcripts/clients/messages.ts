// Both clients give a message as a string or as a list of parts, and a call as a name and input.
import type { Call, Shown } from '../events.js';
import { allTextIn, asList, asObject, asText, eachText } from './json.js';

const TEXT_PART = /text$|^tool_reference$/i;
const DOCUMENT_KEYS = ['content', 'message', 'text', 'body', 'report', 'result'];
const PATH_KEYS = ['file_path', 'filePath', 'path'];

const ADDED_FILE = /(?<=^\*{3} Add File: .{1,500}\n)\+[^]*?(?=\n\*{3} |$(?![^]))/gm;
const PATCH_MARK = /^\+/gm;
const HERE_DOCUMENT = new RegExp(
  /(?<opening><<-?\s*['"]?(?<word>[A-Z_a-z]\w*)['"]?.*\n)/.source +
    String.raw`(?<text>[^]*?)\n[\t ]*\k<word>(?=["'\x60]|\r?$)`,
  'gm',
);
const POWERSHELL_HERE_STRING = /(?<opening>@(?<mark>['"])\r?\n)(?<text>[^]*?)\n\k<mark>@/g;
/** A script's own text is no document, though a document may be inside it. */
const RUNS_SCRIPT = /\b(?:python\d?|node|ruby|perl|bash|sh|apply_patch)(?:\s+-)?\s*$/;
const MAX_COMMAND_LENGTH = 20;
const TARGET = /(?:Add File:|(?<![>=-])>(?!>)|\btee |Set-Content|Out-File)([^\n|;&<>]{1,500})/gi;

/** Returns only what the parts of a message say, without their labels. */
export function textOf(content: unknown): string {
  if (typeof content === 'string') return content;
  return asList(content)
    .map((part) => asText(asObject(part).text))
    .join('');
}

export function shownEvent(as: Shown['as'], content: unknown): Shown {
  const parts = Array.isArray(content) ? content : [content];
  const isText = (part: unknown): boolean =>
    typeof part === 'string' || TEXT_PART.test(asText(asObject(part).type));
  return { type: 'shown', as, text: allTextIn(content), hasHiddenPart: !parts.every(isText) };
}

/** Moves the documents that a command or a patch holds to `documents`, and returns the rest. */
function withoutDocuments(command: string, documents: string[]): string {
  let rest = command.replace(ADDED_FILE, (lines) => {
    documents.push(lines.replace(PATCH_MARK, ''));
    return '';
  });
  for (const pattern of [HERE_DOCUMENT, POWERSHELL_HERE_STRING]) {
    for (const { 0: whole, index, input, groups = {} } of rest.matchAll(pattern)) {
      if (RUNS_SCRIPT.test(input.slice(Math.max(0, index - MAX_COMMAND_LENGTH), index))) continue;
      documents.push(groups.text ?? '');
      rest = rest.replace(whole, () => groups.opening ?? '');
    }
  }
  return rest;
}

function replacementIn(input: unknown): Call['replacement'] {
  const { old_string: before, new_string: after, replace_all: isEverywhere } = asObject(input);
  if (typeof before !== 'string' || typeof after !== 'string' || before === '') return undefined;
  return { before, after, isEverywhere: isEverywhere === true };
}

export function callEvent(name: string, input: unknown): Call {
  const texts = [name];
  const documents: string[] = [];
  const paths: string[] = [];
  eachText(input, (text, key) => {
    if (PATH_KEYS.includes(key)) {
      paths.push(text);
      texts.push(text);
    } else if (DOCUMENT_KEYS.includes(key)) documents.push(text);
    else texts.push(withoutDocuments(text, documents));
  });
  const text = texts.join('\n');
  const redirected = [...text.matchAll(TARGET)].map(([, target = '']) => target);
  return {
    type: 'call',
    text,
    documents,
    replacement: replacementIn(input),
    targets: documents.length > 0 ? [...paths, ...redirected] : redirected,
  };
}
