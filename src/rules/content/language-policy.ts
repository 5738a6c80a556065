import { quote } from '../../common/text.js';
import type { FindingDraft } from '../../model/finding.js';
import type { Run } from '../../model/run.js';
import { MIRROR_POLICY } from '../../model/vocabulary.js';
import { statementOf, statementWith } from '../../queries/statements.js';
import { type RunRule, related } from '../rule.js';
import { packetProtocol } from '../shared/basis.js';

function wrongLanguage(run: Run): FindingDraft | undefined {
  const source = statementOf(run, 'source_primary_language');
  const mustMirror = statementWith(run, 'output_language_policy', MIRROR_POLICY);
  if (!source || !run.output || !mustMirror) return undefined;
  const { reply } = run.output;
  const wanted = source.value;
  if (wanted !== 'Chinese' && wanted !== 'English') return undefined;
  const written = reply.language();
  if (!written || written === wanted) return undefined;
  return {
    place: reply.place,
    message: `The output should mirror its ${wanted} source, but is mostly in ${written}.`,
    related: [related(source.place, 'the source language')],
    about: ['output_language_policy'],
  };
}

export const languagePolicy: RunRule = {
  id: 'language-policy',
  scope: 'run',
  when: 'once-prepared',
  level: 'warning',
  summary:
    'A gate has no human-confirmation flag, human confirmation has no language policy, ' +
    'or the output does not mirror its Chinese or English source.',
  basis: [packetProtocol('6'), packetProtocol('12')],
  why: 'A person has to read and confirm this output.',
  remedy:
    'Settle who confirms the output, and in which language, before launch. ' +
    'Ask the same carrier for another language; do not translate it yourself.',
  examples: [
    { title: 'A gate without the flag', packet: { gate_id_if_applicable: 'G1' } },
    {
      title: 'An English reply to a Chinese source',
      packet: {
        source_primary_language: 'zh-CN',
        output_language_policy: MIRROR_POLICY,
      },
    },
  ],
  check(run) {
    const gate = statementOf(run, 'gate_id_if_applicable');
    const confirmed = statementWith(run, 'human_confirmation_artifact', 'true');
    const drafts = [wrongLanguage(run)];
    if (gate && !confirmed) {
      drafts.push({
        place: gate.place,
        message:
          `The output enters gate ${quote(gate.value)}, ` +
          'but is not flagged as a human_confirmation_artifact.',
        about: ['human_confirmation_artifact'],
      });
    }
    if (confirmed && !statementOf(run, 'output_language_policy')) {
      drafts.push({
        place: confirmed.place,
        message:
          'A person confirms this output, but no output_language_policy says in which language.',
        about: ['output_language_policy'],
      });
    }
    return drafts.filter((draft) => draft !== undefined);
  },
  checklist: { decides: ['language', 'human-confirmation'] },
};
