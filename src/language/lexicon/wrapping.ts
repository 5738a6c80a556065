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

/** With one of these, a participant takes back what it answered before. */
export const RETRACTION = concept('word', {
  en: `i was (wrong|mistaken), my (mistake|error), i (misread|misjudged|overlooked|missed)
    retract*, withdraw*, disregard, tak(e|ing) (it |that |this )?back, correction, stand corrected
    (ignore|discard|forget) (my|that|what i|the (above|earlier|previous|first|last))
    on (second thoughts?|reflection), changed? my (mind|view|answer), no longer (stand|hold)s?`,
  zh: `撤回, 收回, 撤销, 作废, 更正, 改判, 请忽略, 不再成立
    我…(错了|有误|看错|看漏|漏看|误判), 改变了?(看法|意见|判断)`,
  is: ['Please disregard my earlier answer', '我刚才看错了'],
  isNot: ['The title is wrong too', '标题也有错字'],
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

/** A line with such a label gives a verdict, also where it stands among the metadata. */
export const VERDICT_LABEL = concept('word', {
  en: '(verdict|recommendation|conclusion|score|rating|grade|overall)[^a-z]*$',
  zh: '(结论|评分|评级|得分|总评|判定)[^一-龥]*$',
  is: ['- **Final verdict**', '总体评分'],
  isNot: ['verdict_file', 'scoreboard'],
});

/** With one of these, a sentence that opens like small talk goes on to a limit or a finding. */
export const RESERVATION = concept('word', {
  en: `only, but, except, half, partly, unable, cannot, can't, couldn't, could not, did not, didn't
    and (it|they|this|that|found|none)`,
  zh: '只, 仅, 但, 一半, 部分, 全是, 未能, 无法',
  is: ['I have read only the first half.', 'I reviewed the figures and they are invented.'],
  isNot: ['I have read the draft and the brief.', '以下是审阅意见：'],
});

/** A carrier says such a sentence before or after its answer, and it says nothing else. */
export const SMALL_TALK = concept('opening', {
  en: [
    "(here|below)('s| is| are) (my|the|a) [^:,;]*[:.]?$",
    '(now )?i (now )?have (everything|all|enough|what i need|read|reviewed|loaded)[^:,;]*$',
    "i('ve| have)? (now )?(read|reviewed|loaded|finished|completed) [^:,;]*$",
    "(now )?(i'll|i will|let me) (now )?(give|write|provide|present|start|begin|read)[^:,;]*[:.]?$",
    '(just |please )?let me know (if|whether) (you|there|anything|this|that)[^:,;]*$',
    '(would|do) you (like|want|need) [^:;]*[?]$, (shall|should) i [^:;]*[?]$',
    'if [^:,;]*(like|want|wish|need|prefer|help|useful|share|send)[^:,;]*[,] ' +
      "i('d| can| could| will| am)",
    "(i'm |i am )?happy to, i can also, feel free to, (i )?hope (this|that) helps",
    '(perfect|great|sure|certainly|ok|okay|thanks|(review )?(done|complete|completed))[.!]?$',
    "(i('ve| have)? )?… (saved|written|wrote) … (to|in|at|as) [^ ]+[.][a-z]+[^a-z]*$",
  ],
  zh: [
    '(好的?[，！]?)?(我?已经?(通读|读完|阅读|读取|加载)[^，；]*[，。]?)?' +
      '((以下|下面)(是|为)[^，；]*|[^，；]*如下[：。]?)?$',
    '如(果你|果您|果|有)?还?需要?[^，；]*，?(我可以|我还可以|请|可以|欢迎|随时)',
    '(需要|要不要)我, 希望…帮助, [^，；]*已(保存|写入)(到|至|在)?[^，；]*$',
  ],
  is: [
    'Here is my review.',
    'Would you like a pilot plan?',
    '好的，我已通读全文，以下是审阅意见：',
  ],
  isNot: [
    'I have read it, and it is wrong.',
    'If you want my honest view, the figures look invented.',
    'The draft is not ready.',
    '我已通读全文，数字是编的。',
  ],
});
