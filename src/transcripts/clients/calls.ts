// A call is not parsed as a command. Only its whole texts and the files it creates are found.
import type { Call, Document } from '../events.js';
import { asObject, eachText } from './json.js';

const DOCUMENT_KEYS = ['content', 'message', 'text', 'body', 'report', 'result'];
const PATH_KEYS = ['file_path', 'filePath', 'path'];

const ADDED_FILE = /(?<=^\*{3} Add File: (.{1,500})\n)\+[^]*?(?=\n\*{3} |$(?![^]))/gm;
const PATCH_MARK = /^\+/gm;
const HERE_DOCUMENT_START = /<<-?\s*(?<quote>['"]?)(?<word>[A-Z_a-z]\w*)/;
const HERE_DOCUMENT_END = /^[\t ]*(\w+)(?:["'`]|\r?$)/;
const POWERSHELL_HERE_STRING = /(@(['"])\r?\n)([^]*?)\n\2@/g;
/** A script's own text is no document, though a document may be inside it. */
const RUNS_SCRIPT = /\b(?:python\d?|node|ruby|perl|bash|sh|apply_patch)(?:\s+-)?\s*$/;
const REDIRECTION = /(?<![>=-])>(?!>) *((?:"[^"\n]*"|'[^'\n]*'|\([^)\n]*\))?[^\s"'|;&<>]*)/g;
const WRITING_COMMAND = /(?:Add File:|\btee |Set-Content|Out-File)((?:(?!"\})[^\n|;&<>]){1,500})/gi;

function withoutHereDocuments(command: string, documents: Document[]): string {
  if (!command.includes('<<')) return command;
  const lines = command.split('\n');
  const endWords = lines.map((line) => HERE_DOCUMENT_END.exec(line)?.[1]);
  const lastEnds = new Map(endWords.map((word, index) => [word, index]));
  const kept: string[] = [];
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] ?? '';
    kept.push(line);
    const start = HERE_DOCUMENT_START.exec(line);
    const { word = '', quote } = start?.groups ?? {};
    if ((lastEnds.get(word) ?? 0) <= index || RUNS_SCRIPT.test(line.slice(0, start?.index)))
      continue;
    const end = endWords.indexOf(word, index + 1);
    documents.push({ text: lines.slice(index + 1, end).join('\n'), isTemplate: !quote });
    index = end - 1;
  }
  return kept.join('\n');
}

/** Moves the documents that a command or a patch holds to `documents`, and returns the rest. */
function withoutDocuments(command: string, documents: Document[]): string {
  const withoutFiles = command.replace(ADDED_FILE, (lines, path: string) => {
    documents.push({ text: lines.replace(PATCH_MARK, ''), path });
    return '';
  });
  return withoutHereDocuments(withoutFiles, documents).replace(
    POWERSHELL_HERE_STRING,
    (_, opening: string, quote: string, text: string) => {
      documents.push({ text, isTemplate: quote === '"' });
      return opening;
    },
  );
}

function replacementIn(input: unknown): Call['replacement'] {
  const { old_string: before, new_string: after, replace_all: isEverywhere } = asObject(input);
  if (typeof before !== 'string' || typeof after !== 'string' || before === '') return undefined;
  return { before, after, isEverywhere: isEverywhere === true };
}

export function callEvent(name: string, input: unknown): Call {
  const values: string[] = [];
  const contents: string[] = [];
  const documents: Document[] = [];
  const paths: string[] = [];
  eachText(input, (text, key) => {
    if (PATH_KEYS.includes(key)) paths.push(text);
    else if (DOCUMENT_KEYS.includes(key)) contents.push(text);
    else values.push(withoutDocuments(text, documents));
  });
  for (const text of contents) documents.push({ text, path: paths[0] });
  const text = [name, ...paths, ...values].join('\n');
  const written = [REDIRECTION, WRITING_COMMAND].flatMap((pattern) =>
    [...text.matchAll(pattern)].map(([, target = '']) => target),
  );
  return {
    type: 'call',
    text,
    values,
    documents,
    replacement: replacementIn(input),
    targets: documents.length > 0 ? [...paths, ...written] : written,
  };
}
