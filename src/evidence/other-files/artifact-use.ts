// How a prompt gives the participant its artifact: by naming it, by pasting it, or by pointing to the packet.
import { basename, dirname, foldCase } from '../../common/paths.js';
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

/** A chat window renumbers lists, so a line is compared without its number. */
const comparable = (line: string): string => squash(line.replace(/^[\s>]*\d+[.)]\s/, ''));

/** The share of an artifact's body lines that some text holds, however they are wrapped, quoted or indented. */
export function shareOfArtifactIn(text: string, body: string): number {
  if (text.includes(body.trim())) return 1;
  const wanted = body.split('\n').map(comparable).filter(Boolean);
  const lines = splitLines(text).map(comparable);
  const [present, whole] = [new Set(lines), lines.join('')];
  return wanted.length === 0
    ? 1
    : wanted.filter((line) => present.has(line) || whole.includes(line)).length / wanted.length;
}

/** Whether a prompt names a file: by its bare name, or with the folder that it really lies in. */
function namesFile(prompt: string, path: string): boolean {
  const [name, folder = ''] = path
    .toLowerCase()
    .split(/[/\\]+/)
    .reverse() as [string, string?];
  const text = prompt.toLowerCase().replaceAll('%20', ' ');
  return [text, text.replaceAll('\\_', '_')].some((each) => {
    for (let at = each.indexOf(name); at >= 0; at = each.indexOf(name, at + name.length)) {
      const before = each.slice(Math.max(0, at - folder.length - 4), at);
      const parent = before.replace(/[/\\]{1,4}$/, '');
      const startsRight =
        parent === before
          ? !/[a-z0-9-]$/.test(before)
          : parent.endsWith(folder) || /(?:\.\.\.|…|^\.|\s\.)$/.test(parent);
      if (startsRight && !/^[.-]?[a-z0-9]/.test(each.slice(at + name.length, at + name.length + 2)))
        return true;
    }
    return false;
  });
}

const PARTICIPANT_OF_PACKET =
  /[/\\]([^\s/\\]{1,100})[/\\]+[^\s/\\]{1,100}[/\\]+agent-invocation-packet\.md/gi;

function pointsToPacket(prompt: Prompt, folder: string): boolean {
  // Runs of different participants often share a name.
  const own = foldCase(basename(dirname(folder)));
  const text = prompt.text.replace(PARTICIPANT_OF_PACKET, (whole, participant: string) =>
    foldCase(participant) === own || /^[.…]+$|%/.test(participant) || /\s/.test(own) ? whole : '',
  );
  return PACKET_IN_WORDS.test(text) || namesFile(text, `${folder}/${FILE_NAMES.packet}`);
}

/** The first artifact that a prompt names, unless it is one of the inputs. */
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
  const [named] = participants.findAll(lines[at] ?? '');
  if (
    !named ||
    participants.findAll(text).some(({ values }) => values.includes(participantId ?? ''))
  )
    return undefined;
  const name = lines[at]?.slice(named.index, named.index + named.length) ?? '';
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
