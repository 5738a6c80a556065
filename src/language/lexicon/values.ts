// These concepts read short values, such as booleans and placeholders.
import { concept } from '../concept.js';

export const YES = concept('whole', {
  en: 'true, yes, y',
  zh: '是的?, 真, 对',
  is: ['TRUE', '是'],
  isNot: ['yesterday', '是否'],
});

export const NO = concept('whole', {
  en: 'false, no, n',
  zh: '否, 不是, 假, 不, 非',
  is: ['No', '否'],
  isNot: ['no idea', '否则'],
});

/** These words mean yes for any flag but the simulation flag. */
export const GRANTED = concept('opening', {
  en: 'required, needed, on, enabled, available, ok, strict, resumable, received, confirmed',
  zh: '需要, 必须, 要求, 开启, 启用, 可以?, 能, 支持, 有, 已, 严格',
  is: ['required', '需要'],
  isNot: ['one shot', '不需要'],
});

export const REFUSED = concept('opening', {
  en: 'not (required|needed|resumable|possible), off, disabled, waived, one shot, optional, cannot',
  zh: '不(需要?|必|要求|可以?|能|支持), 无需, 无法, 关闭, 一次性, 豁免',
  is: ['waived', '不需要'],
  isNot: ['official', '需要'],
});

export const NOTHING = concept('whole', {
  en: 'null, nil, none, nothing, unknown, not known, undefined, unspecified, n/?a, empty, blank',
  zh: '无, 暂无, 没有, 未知, 未提供, 未给出, 不适用, 不详, 不明, 不清楚, 不知道, 空, 留空',
  is: ['N/A', '无', '未提供'],
  isNot: ['None of the reads failed', '无读取错误'],
});

export const TO_DO = concept('opening', {
  en: [
    '(tbd|tba|tbc|todo|pending|placeholder|lorem ipsum)(?![-./_][a-z0-9])',
    'not (yet )?(available|applicable|provided)',
    'to be (filled|confirmed|determined|added|provided|completed|verified|recorded|' +
      'updated|written|supplied|decided|assigned|set|done|checked|pasted|inserted)',
    '(fill|filled) (this )?in, (insert|paste|write|add) … here, … goes here, coming soon',
  ],
  zh: `待(补|定|填|确认|回填|验证|粘贴|返回|更新|核实), (请在)?(此处|这里)(填|粘贴|插入|写), 占位
    稍后(补|填)`,
  is: ['TBD', 'to be confirmed by the thread', '此处填写'],
  isNot: ['todo-triager', 'TODO.md', 'To be blunt'],
});

/**
 * After a value and a space, only these start a remark: "returned at 14:11", but not "returned
 * nothing".
 */
export const REMARK_OPENER = concept('opening', {
  en: `at, on, by, via, in, from, with, after, since, because, and, as, per, ok, successfully
    normally, #`,
  zh: '(?!或|还)[\u4e00-\u9fff]',
  is: ['at 14:11', '已核对'],
  isNot: ['nothing', '或 true'],
});

export const CURRENT_VERSION = concept('whole', {
  en: 'current, latest, head',
  zh: '(当前|最新|现行)版?本?',
  is: ['Current', '最新版'],
  isNot: ['1.2'],
});

export const CHINESE = concept('opening', {
  en: 'zh, (simplified |traditional )?chinese',
  zh: '(简体|繁体)?中文, 汉语',
  is: ['zh-CN', '简体中文'],
  isNot: ['en'],
});

export const ENGLISH = concept('opening', {
  en: 'en, english',
  zh: '英(文|语)',
  is: ['en-GB', '英文'],
  isNot: ['enough'],
});

export const MIRRORED = concept('word', {
  en: 'mirror*, same as (the )?source',
  zh: '(跟随|同|随|镜像)(源|原)',
  is: ['mirror_source_primary_language', '跟随源语言'],
  isNot: ['user_specified'],
});

export const MUST_RESUME = concept('word', {
  en: `persistent required[^a-z]+(true|yes)
    (must|has to|needs to) (be (resumable|persistent)|stay open|be able to resume)`,
  zh: '(必须|须|需要)(能|可以?|支持|是)(续聊|续接|持久|接着谈)',
  is: ['(persistent_required: true)', '载体必须能续聊'],
  isNot: ['persistent_required: false', '不必续聊'],
});

export const CANNOT_RESUME = concept('word', {
  en: `persistent available[^a-z]+(false|no)
    (one shot|ephemeral|single use|throwaway) (session|thread|worker|sub ?agent|chat|run)
    (cannot|can't|could not) be (resumed|reopened|continued)
    (session|thread|sub ?agent) (no longer exists|is gone|had expired)`,
  zh: `一次性的?(临时)?(会话|线程|子代理|对话)
    (无法|不能|不可|没法)(再)?(续聊|续接|接着谈|恢复会话), 即销毁
    (会话|线程|子代理)已经?(销毁|过期|不存在)`,
  is: ['a one-shot worker', '之后无法接着谈'],
  isNot: ['one shot is enough', '可以续聊'],
});

/**
 * These words open an answer to a yes-or-no question, even one that is neither a clear yes nor a
 * clear no.
 */
export const PARTLY = concept('opening', {
  en: `part(ly|ial|ially)?, half, some, mostly, only, maybe, perhaps, possibly, probably, sort of
    kind of, not sure, unclear, true, false, yes, no`,
  zh: '(前|后|大)?(部分|一半|半), 基本, 算是, 可能, 不确定, 只有?, 仅, 是, 否',
  is: ['partly, the last section', '部分是'],
  isNot: ['The mesh is too coarse', '网格太粗'],
});
