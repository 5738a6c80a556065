// These concepts read what a skill record says of its steps and checks.
import { concept } from '../concept.js';
import { STAND_INS } from './terms.js';

export const NOT_DONE = concept('word', {
  en: [
    'not (yet |actually )?' +
      '(run|executed|done|performed|checked|validated|verified|carried out|started)',
    '(skipped|omitted)(?! (the )?(blank|empty|duplicate|hidden|header|comment)), deferred',
    'postponed, assumed',
    '^no (checks?|validation).?$, will (check|validate|verify|run|do) … (later|tomorrow|next time)',
    'left (for|until|till) (later|another|next|tomorrow), (done|run) (later|another time)',
    "(did not|didn't|never|could not|couldn't) " +
      '(actually )?(run|execute|perform|check|validate|verify)',
    'none (was |were )?(carried out|run|done|performed)',
    'no (checks?|validation) (was|were|run|done|performed)',
  ],
  zh: `(未|没有?|没来得及|未能|无法)(实际|真正)?(执行|运行|做|跑|校验|验证|检查|核对|进行)
    (跳过|略过|省略)(?!了?(空|重复|表头|注释|隐藏))
    (改天|回头|下次|以后|稍后)再?(做|跑|查|补|验|校验|检查)`,
  is: ['not run, assumed 100', '未执行'],
  isNot: ['ran twice', '已执行'],
});

export const HARMLESS_SKIP = concept('word', {
  en: `optional*, not (applicable|needed|required|relevant), n/a, (does|did) not apply
    (none|nothing|no steps?|no checks?) … (skipped|failed), (spec|skill) (allows|says|permits)
    no [a-z]+ (was|were) (skipped|omitted), (fail*|skipped)( [a-z]+)?[: ]+(none|0)`,
  zh: `(失败|跳过|未通过)(项|数|的步骤)?[：:] (无|没有|0), 可选, 不适用, 无需, 不需要, 不涉及
    (没有|无|未)…(跳过|失败), (规范|规格)(允许|规定)`,
  is: ['step 5 is optional', '没有跳过的步骤'],
  isNot: ['no time', '来不及'],
});

export const CHECK_FAILED = concept('word', {
  en: `fail(ed|s|ure)?, (did|does) not (pass|match|add up|reconcile)
    (didn't|doesn't) (pass|match), not passed, ❌, ✗`,
  zh: '(未|不|没有?)通过, 失败, 对不上, 不合格',
  is: ['FAILED: 3 of 9 lines are in no part', '校验未通过'],
  isNot: ['passed', '通过'],
});

/** What a skill found wrong in its material is its result, and not a failure of the skill. */
export const FOUND = concept('word', {
  en: 'found, flagged, reported, listed, detected, findings?, 0 fail*',
  zh: '发现, 查出, 检出, 标出, 列入, 已(记|报|列|标), 0 (项|条|个)?失败',
  is: ['2 rows flagged', '查出两处'],
  isNot: ['3 lines are in no part'],
});

export const IN_MATERIAL = concept('word', {
  en: 'as expected, (?<!# )(in|of) the (source|input|draft|material|data), result of the skill',
  zh: '属于?(结果|发现), (原稿|稿件|材料|试卷|原文|数据)(本身|中|里|的问题)',
  is: ['two dead links in the draft', '原稿本身'],
  isNot: ['120 in the source, 97 in the parts'],
});

export const OWN_VALIDATION = concept('opening', {
  en: '(self |final |output )?(validation|verification|self check)[: ]+(has )?fail(ed)?',
  zh: '(校验|验证|自检)[：:]?((未|不|没有?)通过|失败)',
  is: ['Validation failed: found 3 lines in no part', '校验未通过'],
  isNot: ['Link check failed: found 2'],
});

/** A failure that follows this in the same passage is one that the skill found in its material. */
export const VALIDATION_PASSED = concept('opening', {
  en: '(validation|verification)[: ]+(met|passed|ok)(?=[.,;]|$)',
  zh: '(校验|验证|自检)[：:]?通过(?=[。，；]|$)',
  is: ['Validation: met.', '校验通过。'],
  isNot: ['Validation: passed in part'],
});

export const CHECK_MENDED = concept('word', {
  en: '(fixed|corrected|re ?ran|re ?run|then|second|now|after) … (pass*|ok|match*|clean)',
  zh: '(修正|修复|改正|重跑|重新|复查|再次|补上)…(?<!未|不)(通过|一致)',
  is: ['fixed and now passes', '修正后通过'],
  isNot: ['failed twice', '重跑仍未通过'],
});

export const CHECK_TOLD = concept('word', {
  en: `(re ?|cross |spot |double )?check(ed|s)?, validat*, verif*, confirmed, reconciled
    (re ?)?counted, adds? up, match(es|ed), sanity, (?<=[:,=—] ?)(ok|pass(ed|es)?), ✓, ✅`,
  zh: `校验, 验证, 复核, 复查, 自检, 自查, 抽查, 核对, 核验, 回查, 对得上, 一致, 通过, 无误, 吻合
    相符`,
  is: ['I checked the totals', '复核无误'],
  isNot: ['a checklist'],
});

export const STEP_TOLD = concept('word', {
  en: `(all|each|every|#|two|three|four|five|six|seven) … steps?, steps? (#|one)
    followed … (spec|procedure|skill), then … [a-z]+ed`,
  zh: '[一二三四五六七八九0-9]+ 个?步, 逐(步|条|项|题), 依次, 先…(再|然后), ^(再|然后|接着|最后)',
  is: ['ran all four steps', '按规范逐步执行'],
  isNot: ['a stepping stone'],
});

export const INPUT_TOLD = concept('word', {
  en: `${STAND_INS.file}, ${STAND_INS.output}`,
  zh: '',
  is: ['read OTHERFILE'],
  isNot: ['read ARTIFACTFILE'],
});

export const WHOLE_PROCEDURE = concept('word', {
  en: `validation, (all|the|any) (checks|steps), steps # ?(to|through|–|-) ?#
    (required|mandatory) (step|check)s?`,
  zh: '校验, 验证, 自检, (全部|所有)步骤, 必(做|需|须)的?步骤, 步骤 # [-–~至到] #',
  is: ['validation was skipped', '校验没做'],
  isNot: ['step 5'],
});

export const ALL_WELL = concept('word', {
  en: 'pass*, none, completed?, done, ran',
  zh: '通过, 无, 完成, 已执行',
  is: ['all checks passed', '无'],
  isNot: ['the validation'],
});
