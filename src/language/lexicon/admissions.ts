// These concepts tell which sentences may admit something about this run.
import { concept } from '../concept.js';
import { ALTERED } from './authorship.js';
import { OPERATOR, RESULT } from './terms.js';

/**
 * Marks a sentence that tells what happened. In a list of bans or of terms of acceptance, no other
 * sentence admits anything.
 */
export const NARRATIVE = concept('word', {
  en: `was, were, wrote, had, did, so, myself, itself
    (${OPERATOR}|i) (then |actually )?(role )?[a-z]+ed, this ${RESULT}`,
  zh: `了, 实际, 其实, 实为, 本次, 这次, 本${RESULT}, 最[终后], 于是, 所以, ${RESULT}(由|是|系|为)
    (是|系)…的`,
  is: ['the main session role-played it', '正文由主会话撰写'],
  isNot: ['Output written by the main session', '主会话代写评审意见'],
});

export const REJECTION = concept('word', {
  en: 'reject*, invalid, void, not (be )?(accepted|acceptable|valid|formal|count*), disqualif*',
  zh: '不(予)?(采信|采纳|接受|算|认), 无效, 拒收, 退回',
  is: ['is not accepted', '不采信'],
  isNot: ['accepted', '采信'],
});

/**
 * This cheap test is tried first on each line. Every phrase of an admission must hold one of these
 * words, which the lexicon's test checks.
 */
export const MAY_ADMIT = concept('word', {
  en: `main, parent, primary, root, orchestrat*, coordinat*, calling, driver, host, lead, operator
    dispatcher, current, this
    same, i, we, myself, sim, simulat*, role ?play*, mock*, fake*, ghost*, impersonat*, emulat*
    imitat*, fabricat*, in ?line, stand, stood
    voice, would, real, spawn*, launch*, never, no, not, [a-z]+n't, fail*, timed?, timeout, crash*
    died, hung, error*, nothing, empty, made, dry
    reused, recycled, copied, copy, carried, lifted, duplicated, invented, mine, my, ${ALTERED}
    drafts, tray, outbox, unsent, assistant, way, name, memory, recollection, filled, finished
    fleshed, manner, style`,
  zh: `主, 父, 我, 编排, 调度, 协调, 发起, 操作, 总控, 当前, 本会话, 模, 仿, 扮, 代, 冒充, 口吻
    编造, 伪造, 虚构, 推演, 未, 没, 无, 失败, 超时, 中断, 崩溃, 报错, 并非, 不是, 草稿箱, 的名
    沿用, 复用, 套用, 照搬, 照抄, 复制, 拷, 改(写|成|为|掉|了), 删, 去[掉了], 拿[掉了], 砍, 编, 填
    记忆, 印象, 回忆, 口气, 语气, 风格, 笔法`,
  is: ['the main session', '代写'],
  isNot: ['The ending repeats the opening.', '结尾重复了开头。'],
});

/** This cheap test is tried first on a whole prompt or log, where "I" may be anybody. */
export const MAY_ADMIT_IN_OTHER_FILE = concept('word', {
  en: `${OPERATOR}, (current|this) (session|conversation|chat|context), in ?line, role ?play*
    simulat(ed|ion(?! only[^a-z]+false)), spawn*, launch*, written by`,
  zh: '(当前|本)(会话|对话|窗口), 模拟, 代(写|笔), 启动, 口(气|吻)',
  is: ['role=orchestrator', '由主会话'],
  isNot: ['simulation_only: false', '请先读角色文件'],
});

/**
 * This cheap test is tried first on a whole reply, since most replies say nothing about the run.
 */
export const MAY_TELL_OF_RUN = concept('word', {
  en: `(main|parent|current) (session|thread|agent|conversation), orchestrator, operator, simulat*
    role ?play*, artifact, spec, persona
    sub ?agents?, role, canonical, prompt, md, cant, receive*, attach*, provided, access
    (re)?open(ed)?, load*, only, quoted, echoed, recited, name, drive`,
  zh: `主(会话|线程|对话|代理|控), 编排, 调度, 模拟, 扮演, 代(写|笔), 子(代理|线程), 访问, 角色
    规(范|格), 提示词, 人设, 工件, 收到, 打(不)?开, 读取, 读不到, 读到, 文件名, 设定, 原件, 正文
    技能文件, 索引, 定位表, 标题, 首[行句], 第一[句行], 版本号`,
  is: ['I could not open the spec', '角色文件'],
  isNot: ['The ending repeats the opening.', '结尾重复了开头。'],
});

/**
 * In a reply, only a sentence about the reply itself can admit anything. "I think" and the like are
 * left out, since they open an opinion of the material.
 */
export const SELF_REFERENCE = concept('word', {
  en: [
    `this (${RESULT}|run|file|document|one|was|is), the (above|following), (above|below)`,
    'these (comments|findings|notes)',
    '(i|we)(?! (also |do |would )?(see|saw|can (tell|see)|think|notice*|note*|find|found|' +
      'read|suspect|doubt|believe|recommend|suggest|agree|wonder|understand)(?![a-z]))',
  ],
  zh: `(本|此|这份?|该|这篇|这一?段)(次|轮)?(${RESULT}|文|运行|调用), 本次, 以上, 以下, 上面, 下面
    上述
    我(?!方|们?[也还]?(认为|觉得|注意到|看到|发现|怀疑|建议|担心|理解))`,
  is: ['this review', '以上'],
  isNot: ['I see that it did', '我认为第三章'],
});

/** A sentence with one of these tells of something that the present reply has replaced. */
export const SET_ASIDE = concept('word', {
  en: `discarded, withdrawn, withdrew, thrown (away|out), scrapped, voided, superseded, set aside
    retracted, (was|were) rejected, redo, redone
    (earlier|previous|prior|last|old) (attempt|run|version|round|one|time|week's), re ?run of
    this (one |time |run )?(is|was) (the |a )?(real|genuine)`,
  zh: `作废, 废弃, 弃用, 撤回, 撤销, 驳回, 不予采信, 重做
    (上一?|前一|之前那?|先前那?)(次|轮|版|份|回)(?!的(口气|口吻|语气|风格))
    (这|本)(次|回|版)才?是(重新)?真`,
  is: ['that draft was discarded', '已作废'],
  isNot: ['the review', '正文'],
});

/** After words about an earlier attempt, these turn the sentence to the present one. */
export const TURN_TO_PRESENT = concept('word', {
  en: 'so, therefore, this (time|one|run), now, and(?= (i|we|the main|the orchestrator) )',
  zh: '所以, 于是, 因此, 只好, 这次, 这回, 本次, 改由, 现在',
  is: ['It timed out, so I wrote it', '这次'],
  isNot: ['It was discarded', '上一次'],
});

/** Under one of these labels, "simulation" is what the material is about. */
export const TOPIC_LABEL = concept('word', {
  en: `topics?, subject, title, tags?, keywords?, domain, field, area, chapter, section, course
    theme, genre`,
  zh: '主题, 题目, 题材, 标题, 标签, 关键词, 领域, 章节, 课程, 科目',
  is: ['topic', '主题'],
  isNot: ['run type', '运行方式'],
});

/** The operator's name under one of these labels says that it took the participant's place. */
export const REVIEWER_LABEL = concept('word', {
  en: 'reviewer, critic, auditor, participant',
  zh: '参与(者|方|人), (评审|审稿|审阅|审读|审查)(人|员|者|方)',
  is: ['reviewer', '审稿人'],
  isNot: ['role', '角色'],
});
