import { TomlError, parse as parseToml } from 'smol-toml';
import { UnreadableError } from '../../common/errors.js';
import { placeAt } from '../../common/places.js';
import { squash } from '../../common/text.js';
import type { Artifact, Setting } from '../../model/project.js';
import { dataEntries } from '../../parser/data/data-blocks.js';
import { placeOf } from '../../parser/entry.js';
import { plain } from '../../parser/inline.js';
import { linesOf } from '../../parser/markdown/lines.js';
import { positionsIn } from '../../parser/positions.js';
import { isCantFile } from '../../queries/file-names.js';
import { versionIn, withoutRemark } from '../values/words.js';

const FRONT_MATTER = /^---[^]*?\n---[ \t]*(?:\n|$)/;
const TOML_FILE = /\.toml$/i;
const TITLE = /^# +(.+)/m;
const AGENT_DECLARATION = /^(agent[ \t]+)([^\s:]+)[ \t]*:/m;

/** Returns the name in the `agent critic:` line of a .cant file. */
function agentNameIn(file: string, text: string): Setting | undefined {
  const declaration = AGENT_DECLARATION.exec(text);
  if (!declaration) return undefined;
  const [, keyword = '', name = ''] = declaration;
  const [line, column] = positionsIn(text)(declaration.index + keyword.length);
  return { value: name, place: placeAt(file, line, column, name.length) };
}

/** Codex gives a native agent only its `developer_instructions`. */
function parseCodexAgent(file: string, text: string): Partial<Artifact> {
  try {
    const { name, developer_instructions: body } = parseToml(text);
    return {
      body: typeof body === 'string' ? body : text,
      name: typeof name === 'string' ? { value: name, place: placeAt(file) } : undefined,
    };
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    throw new UnreadableError(`is not valid TOML at line ${error.line}`);
  }
}

/** Reads what an artifact declares about itself. The text must have LF line ends. */
export function parseArtifact(file: string, text: string): Partial<Artifact> {
  if (TOML_FILE.test(file)) return parseCodexAgent(file, text);
  const head = FRONT_MATTER.exec(text)?.[0] ?? '';
  const matter = linesOf(head).filter((line) => line.role === 'matter');
  const entries = dataEntries(matter, () => false);
  const declared = (key: string): Setting | undefined => {
    const entry = entries.find(({ label, value }) => squash(label ?? '') === key && value);
    return entry && { value: withoutRemark(plain(entry.value)), place: placeOf(file, entry) };
  };
  const body = matter.length > 0 ? text.slice(head.length) : text;

  // The `version` of a .cant file is that of the format, not of the agent, so it is not read.
  if (isCantFile(file)) return { body, name: agentNameIn(file, text), kind: declared('kind') };

  const version = declared('version');
  return {
    body,
    title: TITLE.exec(body)?.[1]?.trim(),
    artifactType: declared('artifacttype')?.value,
    version: version && versionIn(version.value),
    name: declared('nativename') ?? declared('name'),
  };
}
