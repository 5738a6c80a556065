import { type Statement, placeFor } from '../../model/record.js';
import { said } from '../../model/run.js';
import { squash } from '../../model/text.js';
import type { RunRule } from '../rule.js';
import { packetProtocol } from '../shared/basis.js';
import { artifactPathsOf } from '../../model/artifact-use.js';

const MAX_READ_LENGTH = 1000;
const PLAIN_NO =
  /^(?:verified: )?(?:no|false|否|没有|failed|denied|skipped|missing|unreadable|unavailable|not yet)\s*(?:$|[(（,，;；:：。.!—–)）])/i;
const NOT_SHOWN =
  /^(?:(?:not|never)(?: yet| been| independently)* (?:verified|checked|confirmed|tested|read|readable|proven|recorded|collected|needed|required)\b|un(?:verified|checked|confirmed|tested)\b|no (?:evidence|proof)\b|(?:assum|presum)(?:ed|ing|ably)\b|should be (?:readable|able)|尚?未(?:经|能)?(?:验证|核实|确认|检查|读取|测试)|没有?(?:验证|核实|确认|检查)|假[设定]|默认可读)/i;
const FAILED_READ =
  /(?:could not|couldn't|cannot|can't|unable to|did not|didn't) (?:be )?(?:read|open|verif|check|confirm)|(?:was|is|file) not found|no such file|(?<!no |without )(?:access|permission) (?:is |was )?denied|无法(?:读取|验证|确认|打开)|没有读取(?!错误|失败)|读取失败|文件不存在/i;
/** A failure that is only part of the story. */
const LATER_SUCCESS =
  /\b(?:then|second|retr|later|after|but|succe|quoted|printed|returned|lines?\b)|\d\s*行|成功|读完|随后|重试|后来|之后|没有读取失败/i;

function shortfallOf({ value }: Statement, paths: string[]): string | undefined {
  const words = paths
    .reduce((text, path) => text.replaceAll(path, ' '), value.slice(0, MAX_READ_LENGTH))
    .replace(/[!-'*-~]+/g, (word) => (/[/\\]|\.(?:md|cant)\b/.test(word) ? '' : word))
    .replace(/(?<=[a-z])[-_](?=[a-z])/gi, ' ')
    .replace(/^[^0-9A-Za-z\u4e00-\u9fff]*(?:(?:path|see|file|路径)[\s:：]+[(（]?)?/i, '');
  if (PLAIN_NO.test(words) || NOT_SHOWN.test(words) || (FAILED_READ.test(words) && !LATER_SUCCESS.test(words)))
    return 'says that the read was not shown';
  return squash(words) === '' ? 'only gives the path again' : undefined;
}

export const pathReadabilityEvidence: RunRule = {
  id: 'path-readability-evidence',
  scope: 'run',
  stage: 'result',
  level: 'reject',
  summary: 'A path-reference run has no evidence that the participant could read its artifact.',
  basis: [packetProtocol('4'), packetProtocol('12')],
  why: 'A participant that cannot open its artifact still answers, as a generic model.',
  remedy:
    'Ask the same carrier what it read, and add its answer, under a "Return metadata" label (`ccpelint record --append`). If it did not read its artifact, invoke the participant again or mark the run blocked.',
  examples: [
    { title: 'Still to be filled in', packet: { path_readability_evidence: '（待补）' } },
    { title: 'Only assumed', packet: { path_readability_evidence: 'assumed readable' } },
    {
      title: 'Evidence that starts like a placeholder',
      passes: true,
      packet: { path_readability_evidence: 'None of the reads failed; it quoted the title' },
    },
  ],
  applies: (run) => run.mode === 'prompt_path_reference' && run.packet !== undefined,
  check(run) {
    const offered = said(run, 'path_readability_evidence').filter(({ againstOnly }) => !againstOnly);
    const paths = artifactPathsOf(run);
    if (offered.some((evidence) => !shortfallOf(evidence, paths))) return undefined;
    const [first] = offered;
    return {
      place: first?.place ?? placeFor(run.packet!, 'path_readability_evidence'),
      message: `path_readability_evidence ${first ? shortfallOf(first, paths)! : 'is unset'}, so nothing shows that the participant could read its artifact.`,
    };
  },
};
