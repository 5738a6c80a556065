// These concepts find the words that keep a phrase from asserting a fact, such as negations, orders
// and conditions.
import { concept } from '../concept.js';

export const NEGATION = concept('word', {
  en: `not, no, never, [a-z]+n't, cannot, without, neither, nor, nothing, none, nobody, non
    rather than, instead of, zero`,
  zh: `(?<!不得)不(?!过|得不|仅|但|到|了|开|出|通|成|动|起|上|及), 没(?!想到|办法), 未(?!来)
    无(?!奈|论), (?<!除)非(?!常), 否认`,
  is: ["didn't", 'rather than', '并非', '未经'],
  isNot: ['notes', '非常', '不得不'],
});

export const SWEEPING_NEGATION = concept('word', {
  en: `no part, none of, nothing, neither, at no (point|time), not a (word|line)
    no (line|word|sentence|text)`,
  zh: '没有(任何|一)…(是|由), 不存在, 不涉及, 无一',
  is: ['no part of it', '不存在代写'],
  isNot: ['no thread', '没有线程'],
});

export const BAN = concept('word', {
  en: 'forbid*, prohibit*, ban(s|ned)?, not (allowed|permitted), avoid, prevent*, never let',
  zh: '不得(?!不|已), 禁止, 严禁, 不(许|准|要|可|允许), 避免, 防止, 以免, 杜绝, 勿, 拒绝',
  is: ['forbidden', '不得代写'],
  isNot: ['a band', '不得不'],
});

export const DEMAND = concept('word', {
  en: `must, mustn't, shall, should, shouldn't, (has|have|needs?|is|are|ought) to, required to
    requires?, (?<!# |in |of )may(?! #), (?<!(i|we|they) )(do not|don't)
    please(?! (note|be aware)), make sure, ensure, expects?, expected to
    (asked|told|instructed) … to, ${BAN}`,
  zh: `(?<!无)须, (?<![对响回供适反相])应(?!用), (?<!无)需(?!求)
    (?<![按照依据][^，。；]{0,5})要求, (?<![申么邀外聘我就再还])请(?!求|谁|的是|了|注意|知悉)
    务必`,
  is: ['it must not', '须为', '不得代写'],
  isNot: ['it had to', '对应', '不得不代写'],
});

const WHETHER = concept('word', {
  en: '',
  zh: '是否, 能否, 可否, 能不能, 可不可以, 要不要, 是不是, 有没有, 读没读',
  is: ['问能不能省点时间'],
  isNot: ['不能'],
});

export const HYPOTHESIS = concept('word', {
  en: `(?<!as )if, unless, in case, whether, otherwise, were to, suppose, e.g, for example
    example, ^(when|after) … (has|have|is|are|arrives|returns|answers|replies|comes)`,
  zh: `若(?!干), 如果, 如有, 如遇, 假如, 倘, 一旦, 除非, 否则, ${WHETHER}, 即使, 万一, 例如, 示例
    凡`,
  is: ['if it fails', '若失败'],
  isNot: ['iffy', '若干'],
});

/**
 * In "I wasn't sure if it could, so I did", the "if" sets no condition on what follows the comma.
 */
export const CLOSED_QUESTION = concept('word', {
  en: '(sure|know|unclear|see|tell|check*|ask*|wonder*) (if|whether) …(?=,)',
  zh: `(不确定|不知道?|不清楚|拿不准|确认|检查|核对|问)…${WHETHER}…(?=，)`,
  is: ["I wasn't sure if it could, so I did", '不确定是否能读，就自己写了'],
  isNot: ['If it fails, stop', 'Check whether it replied'],
});

export const DOUBT = concept('word', {
  en: [
    "(cannot|can't|could not|couldn't|unable to) " +
      '(confirm|say|tell|prove|verify|guarantee|promise|be sure)',
    "not (sure|certain), no idea, (don't|do not) know",
  ],
  zh: '不确定, 不清楚, 不知道, 说不准, (无法|不能|不敢|没法)(确定|保证|证明)',
  is: ['I cannot confirm that', '不敢保证'],
  isNot: ['I can confirm', '确定'],
});

/** What follows one of these is somebody's opinion, and not an account of the run. */
export const REPORTING = concept('word', {
  en: `says, said, found, finds, note[sd], flag(s|ged), point(s|ed) out, thinks?, argue[sd]
    suggest(s|ed)?, recommend(s|ed)?, warn(s|ed)
    report(s|ed) that, show(s|ed), explain(s|ed), ask(s|ed), wants`,
  zh: '指出, 认为, 发现, 提到, 提出, 建议, 提醒, 觉得, 批评, 质疑',
  is: ['the critic found that', '子代理指出'],
  isNot: ['the thread timed out', '子代理超时'],
});

/**
 * After a phrase, these words make it a condition, as in "cannot read it: stop". "就…了" is left out,
 * since it tells what happened.
 */
export const CONSEQUENCE = concept('opening', {
  en: '[^a-z]{1,3}(then )?(stop|reply|answer|return|say|report|tell)',
  zh: [
    '[^，。；]{0,4}(就|则|即|便|时)(?![^。；]*了)(只|先|直接|立即|马上)?' +
      '(停|回|返回|报|说|答|写|标|记|别|不要|告诉|中止|阻塞|明说)',
  ],
  is: [': answer blocked', '就停'],
  isNot: [', so it stopped', '就停了'],
});

export const PROSPECT = concept('word', {
  en: `will, [a-z]+'ll, would, going to, once, until, only (after|when), as soon as
    (up)?on return, await*, waiting, pending
    to be [a-z]+ed, accept when`,
  zh: `将(会|在|于|由), 届时, 稍后, 待(?!审), 等待?(?!于|级), 之?后(才|再|方|即|回填|补|采信|填)
    才(可|能|算), 方可, 即可, 返回时, 计划`,
  is: ['it will return', '返回后才可采信'],
  isNot: ['goodwill', '已返回'],
});

/** After a phrase, these words make it the subject of a rule, as in "simulation is forbidden". */
export const RULING = concept('word', {
  en: [
    '(?<!which )(is|are) ' +
      '(not )?(forbidden|prohibited|banned|invalid|void|allowed|permitted|acceptable)',
    '(does|do) not count',
  ],
  zh: '一律, 视为, 均(不|无)效, 即(为|属|判), 不予, 是(禁止|不允许)的, 的话',
  is: ['is forbidden', '一律不采信'],
  isNot: ['which is not allowed'],
});

export const CLAUSE_JOINER = concept('word', {
  en: `but, so, therefore, however, then, because, since, although, though, instead(?! of)
    and(?= (i|we|the|it) )`,
  zh: '但是?, 所以, 因此, 于是, 不过, 只好, 只能, 索性, 干脆, 改由, 而是, 遂, 故(?!事|障|意)',
  is: ['so', '于是'],
  isNot: ['instead of', '故事'],
});

export const CHOICE = concept('opening', {
  en: 'or',
  zh: '或者?, 还是',
  is: ['or true', '或 true'],
  isNot: ['original'],
});

export const AFTERWARDS = concept('word', {
  en: 'then, after, afterwards, later',
  zh: '随后, (?<!稍)之?后',
  is: ['after I granted access', '授权后'],
  isNot: ['before', '之前', '稍后'],
});

/**
 * A phrase that opens with one of these is negative in itself: "not a real run", "did not pass".
 */
export const OPENING_NEGATION = concept('opening', {
  en: "not, (did|does) not, didn't, doesn't",
  zh: '并非, 不是, 非, (未|不|没有?)(通过|合格), 对不上',
  is: ['not a real run', '未通过'],
  isNot: ['notes', '主会话没有'],
});

export const CLOSING_NEGATION = concept('word', {
  en: 'not ?$',
  zh: '(不是|非) $',
  is: ['it is not ', '并非'],
  isNot: ['not here, but '],
});

export const CONTRAST = concept('word', {
  en: 'but',
  zh: '但',
  is: ['but then', '但是'],
  isNot: ['butter'],
});

export const NEXT_STEP = concept('opening', {
  en: '(and )?(then|later), and',
  zh: '',
  is: ['and then returned'],
  isNot: ['returned'],
});
