import type { Content } from '../../model/record.js';
import { type Run, firstSaid, saying } from '../../model/run.js';
import { quote } from '../../model/text.js';
import { type Problem, type RunRule, related } from '../rule.js';
import { packetProtocol } from '../shared/basis.js';

const SAMPLED_LINES = 12;
const SAMPLED_LENGTH = 100;
const MIN_SAMPLED_WORDS = 15;
/** Chinese takes about this many characters for what English says in a word. */
const CHARACTERS_PER_WORD = 1.6;

/** The script in which most of the content is written, from lines spread over it; none if it is short or mixed. */
function scriptOf({ lines }: Content): 'Chinese' | 'English' | undefined {
  let [characters, words] = [0, 0];
  for (let index = 0; index < lines.length; index += Math.ceil(lines.length / SAMPLED_LINES)) {
    const { text, role } = lines[index]!;
    if (role !== 'text') continue;
    let [inWord, inCode] = [false, false];
    for (let at = 0; at < text.length && at < SAMPLED_LENGTH; at++) {
      const code = text.charCodeAt(at);
      if (code === 96) inCode = !inCode;
      else if (code >= 0x4e00 && code <= 0x9fff) characters++;
      else if (!inWord && !inCode && (code | 32) >= 97 && (code | 32) <= 122) words++;
      inWord = code > 32 && code < 127 && (inWord || code > 64);
    }
  }
  const chinese = characters / CHARACTERS_PER_WORD;
  if (chinese + words < MIN_SAMPLED_WORDS) return undefined;
  return chinese > 1.5 * words ? 'Chinese' : words > 1.5 * chinese ? 'English' : undefined;
}

const languageIn = (text: string): string | undefined =>
  /^(?:zh\b|(?:simplified |traditional )?chinese|(?:[简繁]体)?中文|汉语)/i.test(text)
    ? 'Chinese'
    : /^(?:en\b|english|英[文语])/i.test(text)
      ? 'English'
      : undefined;

function unmirrored(run: Run): Problem | undefined {
  const source = firstSaid(run, 'source_primary_language');
  if (!source || !run.output || !/mirror/i.test(firstSaid(run, 'output_language_policy')?.value ?? ''))
    return undefined;
  const wanted = languageIn(source.value);
  const written = wanted && scriptOf(run.output.content);
  if (!written || written === wanted) return undefined;
  return {
    place: run.output.content.place,
    message: `The output should mirror its ${wanted} source, but is mostly in ${written}.`,
    related: [related(source.place, 'the source language')],
    about: ['output_language_policy'],
  };
}

export const languagePolicy: RunRule = {
  id: 'language-policy',
  scope: 'run',
  stage: 'prepared',
  level: 'warning',
  summary:
    'A gate has no human-confirmation flag, human confirmation has no language policy, or the output does not mirror its Chinese or English source.',
  basis: [packetProtocol('6'), packetProtocol('12')],
  why: 'A person has to read and confirm this output.',
  remedy:
    'Settle who confirms the output, and in which language, before launch. Ask the same carrier for another language; do not translate it yourself.',
  examples: [
    { title: 'A gate without the flag', packet: { gate_id_if_applicable: 'G1' } },
    {
      title: 'An English reply to a Chinese source',
      packet: { source_primary_language: 'zh-CN', output_language_policy: 'mirror_source_primary_language' },
    },
  ],
  check(run) {
    const gate = firstSaid(run, 'gate_id_if_applicable');
    const confirmed = saying(run, 'human_confirmation_artifact', 'true');
    const problems = [unmirrored(run)];
    if (gate && !confirmed && !/^(?:no|false|否)$/i.test(gate.value)) {
      problems.push({
        place: gate.place,
        message: `The output enters gate ${quote(gate.value)}, but is not flagged as a human_confirmation_artifact.`,
        about: ['human_confirmation_artifact'],
      });
    }
    if (confirmed && !firstSaid(run, 'output_language_policy')) {
      problems.push({
        place: confirmed.place,
        message: 'A person confirms this output, but no output_language_policy says in which language.',
        about: ['output_language_policy'],
      });
    }
    return problems.filter((problem) => problem !== undefined);
  },
};
