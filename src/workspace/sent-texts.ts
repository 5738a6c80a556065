import { basename } from '../common/paths.js';
import { splitLines } from '../common/text.js';
import { type Wording, wordingOf } from '../evidence/copies/phrases.js';
import { type SentText, withoutLayout } from '../evidence/output/echo.js';
import type { Run } from '../model/run.js';
import { readTextIfAny } from './read-text.js';
import type { FileSource } from './source.js';

/** Many runs share their inputs, so this many characters of them are kept in memory. */
const MAX_KEPT_LENGTH = 16_000_000;
const MAX_INPUTS = 32;

/** This reads the texts sent to participants, which a reply may quote but not merely repeat. */
export class SentTexts {
  private readonly bare = new Map<string, string>();
  private keptLength = 0;

  constructor(private readonly source: FileSource) {}

  textsOf(run: Run): SentText[] {
    const { prompt, artifact, packet } = run;
    const texts: SentText[] = [];
    if (prompt)
      texts.push({ name: 'the prompt', text: () => withoutLayout(prompt.text), isInput: false });
    if (artifact?.text !== undefined)
      texts.push({
        name: 'the artifact',
        text: () => this.bareTextOf(artifact.path),
        isInput: false,
      });
    for (const path of inputsOf(run))
      texts.push({ name: basename(path), text: () => this.bareTextOf(path), isInput: true });
    if (packet && !prompt)
      texts.push({
        name: 'the packet',
        text: () => withoutLayout(readTextIfAny(this.source, packet.file) ?? ''),
        isInput: true,
      });
    return texts;
  }

  /** Returns the wording that replies may share. Results are left out, so copies of them show. */
  wordingsOf(run: Run): Wording[] {
    const files = inputsOf({ inputs: run.inputs.filter(({ isResult }) => !isResult) });
    const texts = [
      run.prompt?.text,
      run.artifact?.text,
      ...files.map((file) => readTextIfAny(this.source, file)),
    ];
    return texts.flatMap((text) => (text === undefined ? [] : wordingOf(splitLines(text))));
  }

  private bareTextOf(file: string): string {
    const known = this.bare.get(file);
    if (known !== undefined) return known;
    if (this.keptLength > MAX_KEPT_LENGTH) {
      this.bare.clear();
      this.keptLength = 0;
    }
    const text = withoutLayout(readTextIfAny(this.source, file) ?? '');
    this.bare.set(file, text);
    this.keptLength += text.length;
    return text;
  }
}

const inputsOf = ({ inputs, output }: Pick<Run, 'inputs' | 'output'>): string[] =>
  inputs
    .filter(({ state, path }) => state === 'found' && path !== output?.file)
    .slice(0, MAX_INPUTS)
    .map(({ path }) => path);
