// A prompt may give the participant its artifact by naming it, by pasting it, or by pointing to the
// packet. This file finds which it does.
import { basename, dirname, foldCase } from '../../common/paths.js';
import { WHITESPACE } from '../../common/patterns.js';
import { placeAt } from '../../common/places.js';
import { splitLines, squash } from '../../common/text.js';
import { CONTINUATION, PACKET_IN_WORDS } from '../../language/lexicon/index.js';
import type { Prompt } from '../../model/record.js';
import type { PromptUse, Run } from '../../model/run.js';
import type { WrittenPath } from '../../model/statement.js';
import { FILE_NAMES } from '../../model/vocabulary.js';
import { artifactPathsOf } from '../../queries/artifact-version.js';
import { isPasteMode } from '../../queries/run-kinds.js';
import type { Glossary } from '../text/glossary.js';
import { filesIn, isArtifactPath } from '../text/sentences.js';

const LIST_NUMBER = /^[\s>]*\d+[.)]\s/;
const SLASHES = /[/\\]+/;
/** A backslash that was escaped twice is written as four. */
const MAX_SLASHES = 4;
const CLOSING_SLASHES = new RegExp(String.raw`[/\\]{1,${MAX_SLASHES}}$`);
const ENDS_IN_NAME = /[a-z0-9-]$/;
const CONTINUES_NAME = /^[.-]?[a-z0-9]/;
const ENDS_IN_DOT_OR_ELLIPSIS = /(?:\.\.\.|…|^\.|\s\.)$/;
const PARTICIPANT_OF_PACKET =
  /[/\\]([^\s/\\]{1,100})[/\\]+[^\s/\\]{1,100}[/\\]+agent-invocation-packet\.md/gi;
/** A folder's name cannot be compared if it is dots, a variable or percent-encoded. */
const UNCLEAR_FOLDER = /^[.…]+$|%/;

/** A chat window renumbers lists, so a line is compared without its number. */
const comparable = (line: string): string => squash(line.replace(LIST_NUMBER, ''));

/**
 * Returns the share of an artifact's lines that a text holds, however they are wrapped, quoted or
 * indented.
 */
export function shareOfArtifactIn(text: string, body: string): number {
  if (text.includes(body.trim())) return 1;
  const wanted = body.split('\n').map(comparable).filter(Boolean);
  if (wanted.length === 0) return 1;
  const lines = splitLines(text).map(comparable);
  const present = new Set(lines);
  const whole = lines.join('');
  return wanted.filter((line) => present.has(line) || whole.includes(line)).length / wanted.length;
}

/** Tells whether the text before a file's name lets it be the file in `folder`. */
function fitsFolder(before: string, folder: string): boolean {
  const parent = before.replace(CLOSING_SLASHES, '');
  const isBareName = parent === before;
  if (isBareName) return !ENDS_IN_NAME.test(before);
  return parent.endsWith(folder) || ENDS_IN_DOT_OR_ELLIPSIS.test(parent);
}

function holdsName(text: string, name: string, folder: string): boolean {
  // An empty name is found at every offset, so the search would never move on.
  if (name === '') return false;
  for (let at = text.indexOf(name); at >= 0; at = text.indexOf(name, at + name.length)) {
    const before = text.slice(Math.max(0, at - folder.length - MAX_SLASHES), at);
    const after = text.slice(at + name.length, at + name.length + 2);
    if (fitsFolder(before, folder) && !CONTINUES_NAME.test(after)) return true;
  }
  return false;
}

/** Tells whether a prompt names a file, by its bare name or with the folder that it lies in. */
function namesFile(prompt: string, path: string): boolean {
  const [name = '', folder = ''] = path.toLowerCase().split(SLASHES).filter(Boolean).reverse();
  const text = prompt.toLowerCase().replaceAll('%20', ' ');
  return holdsName(text, name, folder) || holdsName(text.replaceAll('\\_', '_'), name, folder);
}

function pointsToPacket(prompt: Prompt, folder: string): boolean {
  // Runs of different participants often share a name, so paths to the others' packets are removed.
  const own = foldCase(basename(dirname(folder)));
  const mayBeOwn = (participant: string): boolean =>
    foldCase(participant) === own || UNCLEAR_FOLDER.test(participant) || WHITESPACE.test(own);
  const text = prompt.text.replace(PARTICIPANT_OF_PACKET, (whole, participant: string) =>
    mayBeOwn(participant) ? whole : '',
  );
  return PACKET_IN_WORDS.test(text) || namesFile(text, `${folder}/${FILE_NAMES.packet}`);
}

/** Returns the first artifact that a prompt names, apart from the run's inputs. */
function firstArtifactIn(
  { file, text }: Prompt,
  { inputs }: Run,
  glossary: Glossary,
): WrittenPath | undefined {
  const isInput = ({ text: path }: WrittenPath): boolean =>
    inputs.some(({ written }) => path.endsWith(written.text));
  for (const [index, line] of splitLines(text).entries()) {
    const named = filesIn(line, placeAt(file, index + 1)).find(
      (path) => isArtifactPath(path.text, glossary) && !isInput(path),
    );
    if (named) return named;
  }
  return undefined;
}

function otherRoleIn(
  { file, text }: Prompt,
  { participantId }: Run,
  { participants }: Glossary,
): PromptUse['otherRole'] {
  const lines = splitLines(text);
  const at = lines.findIndex((line) => line.startsWith('#'));
  const heading = lines[at] ?? '';
  const [named] = participants.findAll(heading);
  if (!named) return undefined;
  const namesOwn = participants
    .findAll(text)
    .some(({ values }) => values.includes(participantId ?? ''));
  if (namesOwn) return undefined;
  const name = heading.slice(named.index, named.index + named.length);
  return { text: name, place: placeAt(file, at + 1, named.index + 1, named.length) };
}

export function promptUseOf(prompt: Prompt, run: Run, glossary: Glossary): PromptUse {
  const namesArtifact = artifactPathsOf(run).some((path) => namesFile(prompt.text, path));
  const body = run.artifact?.body;
  const mustPaste = isPasteMode(run.mode);
  let share: number | undefined;
  return {
    namesArtifact,
    continuesThread: !namesArtifact && CONTINUATION.test(prompt.text),
    pointsToPacket: !namesArtifact && pointsToPacket(prompt, run.path),
    otherArtifact: namesArtifact ? undefined : firstArtifactIn(prompt, run, glossary),
    otherRole:
      body === undefined && mustPaste && !namesArtifact
        ? otherRoleIn(prompt, run, glossary)
        : undefined,
    pastedShare: () =>
      body === undefined ? undefined : (share ??= shareOfArtifactIn(prompt.text, body)),
  };
}
