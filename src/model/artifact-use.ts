import type { Artifact, Setting } from './project.js';
import type { Prompt, Statement } from './record.js';
import { type Run, firstSaid, isPasteMode, said } from './run.js';
import { splitLines, squash } from './text.js';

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

/** A prompt that holds less than this has not pasted the artifact. */
export const MIN_PASTED_SHARE = 0.5;

/** Whether a prompt names a file: by its bare name, or with the folder that it really lies in. */
export function namesFile(prompt: Prompt, path: string): boolean {
  const [name, folder = ''] = path
    .toLowerCase()
    .split(/[/\\]+/)
    .reverse() as [string, string?];
  const text = prompt.text.toLowerCase().replaceAll('%20', ' ');
  return [text, text.replaceAll('\\_', '_')].some((each) => {
    for (let at = each.indexOf(name); at >= 0; at = each.indexOf(name, at + name.length)) {
      const before = each.slice(Math.max(0, at - folder.length - 4), at);
      const parent = before.replace(/[/\\]{1,4}$/, '');
      const startsRight =
        parent === before
          ? !/[a-z0-9-]$/.test(before)
          : parent.endsWith(folder) || /(?:\.\.\.|…|^\.|\s\.)$/.test(parent);
      if (startsRight && !/^[.-]?[a-z0-9]/.test(each.slice(at + name.length, at + name.length + 2))) return true;
    }
    return false;
  });
}

/** The paths by which a prompt may name the run's artifact. */
export const artifactPathsOf = (run: Run): string[] =>
  [
    firstSaid(run, 'canonical_artifact_path')?.value,
    run.registered?.settings.get('canonical_artifact_path')?.value,
  ].filter((path) => path !== undefined);

/** Whether the artifact has to be in the prompt. A handoff may name the file for a person to attach. */
export function mustBePasted(run: Run): boolean {
  const { prompt, mode } = run;
  if (!prompt || !isPasteMode(mode)) return false;
  return mode === 'full_prompt_paste' || !artifactPathsOf(run).some((path) => namesFile(prompt, path));
}

const isConcrete = (version: string | undefined): version is string => version !== undefined && version !== 'current';

/** The version that a run used, with each version of the registry or the artifact that differs from it. */
export function versionsOf(run: Run): { used?: Statement; registered?: Setting; present?: string } {
  const used = said(run, 'canonical_artifact_version').find(({ value }) => isConcrete(value));
  const differs = (version: string | undefined): boolean =>
    used !== undefined && isConcrete(version) && version !== used.value;
  const registered = run.registered?.settings.get('canonical_artifact_version');
  return {
    used,
    registered: differs(registered?.value) ? registered : undefined,
    present: differs(run.artifact?.version) ? run.artifact!.version : undefined,
  };
}

const digitsOf = (hash: string): string => hash.toLowerCase().replace(/^sha-?256[:=-]|(?:…|\.\.\.)$/g, '');

export const hashMatches = (hash: string, artifact: Artifact): boolean =>
  digitsOf(hash).length >= 7 && artifact.hashes().some((each) => each.startsWith(digitsOf(hash)));

/** The artifact's body, if it is here and is still the version that the run used. */
export function bodyAsUsed(run: Run): string | undefined {
  const { artifact } = run;
  if (artifact?.body === undefined) return undefined;
  const hash = firstSaid(run, 'canonical_artifact_sha256')?.value ?? '';
  if (/^[0-9a-f]{64}$/.test(digitsOf(hash))) return hashMatches(hash, artifact) ? artifact.body : undefined;
  const { registered, present } = versionsOf(run);
  return (isConcrete(artifact.version) ? present : registered) === undefined ? artifact.body : undefined;
}
