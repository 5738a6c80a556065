import type { Artifact } from '../../model/project.js';
import type { Prompt } from '../../model/record.js';
import { type Run, firstSaid, isPasteMode, said } from '../../model/run.js';
import { splitLines, squash } from '../../model/text.js';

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
export function namesFile(prompt: Prompt, path: string): boolean {
  if (prompt.text.includes(path)) return true;
  const [name, folder = ''] = path
    .toLowerCase()
    .split(/[/\\]+/)
    .reverse() as [string, string?];
  const text = prompt.text.toLowerCase().replaceAll('%20', ' ');
  return [text, text.replaceAll('\\_', '_')].some((each) =>
    each
      .split(name)
      .slice(0, -1)
      .some((before) => {
        const tail = before.slice(-300);
        const parent = tail.replace(/[/\\]+$/, '');
        return parent === tail ? !/[\w-]$/.test(tail) : parent.endsWith(folder) || /(?:\.\.\.|…)$/.test(parent);
      }),
  );
}

/** The paths by which a prompt may name the run's artifact. */
export const artifactPathsOf = (run: Run): string[] =>
  [
    firstSaid(run, 'canonical_artifact_path')?.value,
    run.registered?.settings.get('canonical_artifact_path')?.value,
  ].filter((path) => path !== undefined);

/** Whether the artifact has to be in the prompt. A handoff may name the file for a person to attach. */
export const mustBePasted = (run: Run): boolean =>
  run.prompt !== undefined &&
  isPasteMode(run.mode) &&
  (said(run, 'invocation_mode').some(({ value }) => value === 'full_prompt_paste') && run.mode === 'full_prompt_paste'
    ? true
    : !artifactPathsOf(run).some((path) => namesFile(run.prompt!, path)));

export const isConcreteVersion = (version: string | undefined): version is string =>
  version !== undefined && version !== 'current';

export const hashMatches = (hash: string, artifact: Artifact): boolean => {
  const digits = hash.toLowerCase().replace(/^sha-?256[:=-]|(?:…|\.\.\.)$/g, '');
  return digits.length >= 7 && artifact.hashes().some((each) => each.startsWith(digits));
};

/** The artifact's body, if it is here and is still the version that the run used. */
export function bodyAsUsed(run: Run): string | undefined {
  const { artifact } = run;
  if (artifact?.body === undefined) return undefined;
  const hash = firstSaid(run, 'canonical_artifact_sha256')?.value;
  if (hash !== undefined) return hashMatches(hash, artifact) ? artifact.body : undefined;
  const used = said(run, 'canonical_artifact_version')
    .map(({ value }) => value)
    .find(isConcreteVersion);
  const present = [artifact.version, run.registered?.settings.get('canonical_artifact_version')?.value].find(
    isConcreteVersion,
  );
  return used !== undefined && present !== undefined && used !== present ? undefined : artifact.body;
}
