import { yamlText } from '../../authoring/templates/project.js';
import { UsageError } from '../../common/errors.js';
import { basename, dirname } from '../../common/paths.js';
import { lineEndOf, linesWithEnds, withFinalLineEnd } from '../../common/text.js';
import { parseRegistry } from '../../evidence/project/registry.js';
import { oneOf } from '../../messages/nearest.js';
import type { Artifact } from '../../model/project.js';
import { BLOCKED_MISSING_ARTIFACT, PARTICIPANT_TYPES } from '../../model/vocabulary.js';
import { readText } from '../../workspace/read-text.js';
import { replaceText } from '../../workspace/write.js';
import {
  type WritingOptions,
  linterForWriting,
  projectHere,
  safeName,
  writtenPath,
} from './common.js';

export interface RegisterOptions extends WritingOptions {
  /** For a single artifact, in place of what its file name says. */
  id?: string;
  type?: string;
}

export interface Registered {
  id: string;
  path: string;
  /** False if the registry already bound this id to this file. */
  added: boolean;
}

const TYPE_SIGNS: [RegExp, (typeof PARTICIPANT_TYPES)[number]][] = [
  [/\.cant$|\/\.claude\/agents\//i, 'native_agent'],
  [/[./]skill\.md$/i, 'ccpe_skill'],
  [/\.agent\.md$/i, 'ccpe_agent'],
  [/\.prompt\.md$/i, 'ccpe_lite'],
  [/\.runtime\.md$/i, 'ccpe_runtime_node'],
];
/** How participants that do not run in a thread are invoked. */
const USUAL_INVOCATION: Record<string, [mode: string, carrier: string]> = {
  ccpe_skill: ['local_skill_execution', 'local_skill_execution'],
  native_agent: ['native_agent_id', 'agent_subsession_participant'],
  external_agent: ['full_prompt_paste', 'external_manual_participant'],
  human: ['manual_handoff', 'external_manual_participant'],
};

function typeOf({ path, artifactType = '' }: Artifact): string {
  const declared = artifactType.replaceAll('-', '_');
  const type =
    TYPE_SIGNS.find(([sign]) => sign.test(path))?.[1] ??
    PARTICIPANT_TYPES.find(
      (each) => declared && (declared.startsWith(each) || each.startsWith(declared)),
    );
  if (type) return type;
  throw new UsageError(
    `Cannot tell what kind of participant ${basename(path)} is. Give --type, one of ${PARTICIPANT_TYPES.join(', ')}.`,
  );
}

const idOf = ({ path }: Artifact): string =>
  /^skill\.md$/i.test(basename(path))
    ? basename(dirname(path))
    : basename(path).replace(/(?:\.(?:prompt|agent|skill|runtime))?\.\w+$/i, '');

/** Adds YAML at the end of the `participants` block, as text, so that every other byte of the file stays. */
function withEntries(registry: string, entries: string): string {
  const lineEnd = lineEndOf(registry);
  const lines = linesWithEnds(withFinalLineEnd(registry));
  let start = lines.findIndex((line) => /^["']?participants["']?\s*[:：]/.test(line));
  if (start < 0) start = lines.push(`participants:${lineEnd}`) - 1;
  lines[start] = lines[start]!.replace(/(?<=:)[ \t]*(?:\{\s*\}|\[\s*\]|null|~)/, '');

  const next = lines.findIndex((line, index) => index > start && /^[^\s#]/.test(line));
  const block = lines.slice(start + 1, next < 0 ? undefined : next);
  const indent = block.map((line) => /^(\s+)[^\s#]/.exec(line)?.[1]).find(Boolean) ?? '  ';
  const text = entries
    .replace(/^( {2})?(?=.)/gm, (_, nested?: string) => indent.repeat(nested ? 2 : 1))
    .replaceAll('\n', lineEnd);
  lines.splice(start + 2 + block.findLastIndex((line) => /^\s+\S/.test(line)), 0, text);
  return lines.join('');
}

/** Adds participants to the registry from their artifacts. It adds all of them or none. */
export function register(paths: readonly string[], options: RegisterOptions = {}): Registered[] {
  if (paths.length === 0)
    throw new UsageError('Name the artifacts to register: ccpelint register <artifact…>');
  const linter = linterForWriting(options);
  const { source } = linter.environment;
  const { session, registry } = projectHere(linter);
  const { artifacts, locator } = session.loaded;
  const files = [paths].flat().flatMap((path) => {
    const inProject = locator.locate(path, [linter.environment.cwd]);
    return path && inProject.state === 'found' ? inProject.path : linter.targetsOf(path);
  });
  if (options.id !== undefined && files.length > 1)
    throw new UsageError('--id names one participant, so give one artifact with it.');

  const bound = new Map(
    [...registry.participants.keys()].map((id) => [id, artifacts.registered.get(id)?.path]),
  );
  const entries = new Map<string, object>();
  const registered = files.map((file): Registered => {
    const artifact = artifacts.load(file);
    if (artifact.text === undefined)
      throw new UsageError(
        `${BLOCKED_MISSING_ARTIFACT}: ${linter.show(file)} ${artifact.reason ?? 'cannot be read'}.`,
      );
    const id = safeName('participant id', options.id ?? idOf(artifact), '--id');
    const path = writtenPath(session, file);
    if (bound.get(id) === file) return { id, path, added: false };
    if (bound.has(id))
      throw new UsageError(
        `${id} is already bound to another artifact. Choose another id with --id.`,
      );

    const type =
      options.type === undefined
        ? typeOf(artifact)
        : oneOf('participant type', options.type, PARTICIPANT_TYPES);
    const [mode, carrier] = USUAL_INVOCATION[type] ?? [];
    bound.set(id, file);
    entries.set(id, {
      display_name: artifact.title ?? artifact.name?.value ?? id,
      canonical_artifact_path: path,
      canonical_artifact_type: type,
      canonical_artifact_version: artifact.version ?? 'current',
      default_invocation_mode: mode,
      default_carrier_type: carrier,
    });
    return { id, path, added: true };
  });
  if (entries.size === 0) return registered;

  const text = withEntries(readText(source, registry.file), yamlText(entries));
  if (!holdsAll(registry.file, text, [...bound.keys()])) {
    throw new UsageError(
      `Cannot add to ${linter.show(registry.file)}: write its participants as a map, one id to a line, first.`,
    );
  }
  replaceText(registry.file, text);
  return registered;
}

function holdsAll(file: string, text: string, ids: string[]): boolean {
  try {
    const { participants } = parseRegistry(file, text);
    return ids.every((id) => participants.has(id));
  } catch {
    return false;
  }
}
