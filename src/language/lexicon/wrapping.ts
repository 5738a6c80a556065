// These concepts tell what may differ between a reply as it was given and as it was saved.
import { concept } from '../concept.js';

/** A line with one of these may carry a judgment, so it is never mere wrapping or small talk. */
export const VERDICT = concept('word', {
  en: [
    'approv*, reject*, accepted, acceptable, unacceptable, pass, passe(s|d), fail, fail(s|ed)',
    'lgtm, no go, unfit, blockers?, sign(ed)? off, (do not|ready to|ok to) (ship|publish|merge)',
    'no (issues|problems|concerns|faults|changes needed), request(s|ed)? changes, needs? revision',
  ],
  zh: `通过(?![一-龥][一-龥]), 驳回, 否决, 批准, 同意, 合格, 退回
    (可以|不可|不能|不得)(发布|上线|合并), (无|没有)问题`,
  is: ['Approved as it stands', 'Verdict: FAIL', '结论：不通过'],
  isNot: ['Review of the outline', 'Password rules', '通过子线程返回'],
});

/** An operator adds such a heading or label to arrange the parts of an output. */
export const ARRANGING_LABEL = concept('word', {
  en: 'output, metadata, return*, reply, response, answer, turn, round, participant, follow ?up',
  zh: '输出, 元数据, 回传, 回复, 回答, 轮, 正文, 追问',
  is: ['Second turn', '第二轮'],
  isNot: ['Minor points'],
});

/** An operator's note on where a reply came from holds one of these. */
export const SOURCE_NOTE = concept('word', {
  en: `saved, copied, pasted, (returned|recorded|received) (by|from|on|at)
    (reply|response) follows`,
  zh: '保存, 原文, 回传, 复制, 粘贴, (返回|回复)如下',
  is: ['Copied from the thread', '以下为原文'],
  isNot: ['The ending is weak.'],
});

/** A carrier says such things before and after its answer. */
export const SMALL_TALK = concept('word', {
  en: [
    "^(here|below) (is|are), ^here's, ^(now )?i (now )?have (everything|all|enough|what i need)",
    "^i('ve| have) (now )?(read|reviewed|loaded|finished|completed) [^,;:]*$",
    "let me know, (would|do) you (like|want) me to, ^if you('d| would)? (like|want), happy to help",
    '^hope (this|that) helps, ^(perfect|great)[.!]$',
    '(saved|written|wrote) … (to|in|at|as) [^ ]+[.][a-z]+',
  ],
  zh: '^(以下|下面)(是|为), ^如(果你|果您|有)?需要?, 需要我, 希望…帮助, ^我?已(读完|阅读|读取)[^，；]*$, 已(保存|写入)',
  is: ['Here is my review.', 'Let me know if you want more.', '以下是审阅意见：'],
  isNot: ['I have read it, and it is wrong.', 'The figures are invented.'],
});
