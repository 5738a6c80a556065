// These concepts tell what a fact is about: this run, the operator, an earlier attempt or something
// else.
import { concept } from '../concept.js';
import { CHILD, OPERATOR, STAND_INS } from './terms.js';

export const OPERATOR_QUALIFIER = concept('word', {
  en: `${OPERATOR}, main, parent, caller, root
    (spawned|launched|dispatched|opened|called|forked) (by|from)`,
  zh: '^(主|父)(?!题|要|审), ^(调度|编排)(?![一-龥])',
  is: ['parent_thread_id', '父线程', '调度（我自己）'],
  isNot: ['thread id', '主要问题'],
});

export const CARRIER_QUALIFIER = concept('word', {
  en: `${CHILD}, thread, agent, session, conversation, chat, carrier, participant, task, instance
    (re ?)?(launched|spawned), ${STAND_INS.participant}`,
  zh: '线程, 会话, 对话, 代理, 智能体, 载体, 实例',
  is: ['thread', '会话'],
  isNot: ['commit'],
});

/** A random-looking token after one of these is no carrier's id. */
export const OTHER_ID = concept('word', {
  en: `commit, sha(#)?, md5, hash, digest, checksum, revision, rev, ticket, request, trace, build
    run id`,
  zh: '提交, 哈希, 摘要值, 校验和, 工单, 请求',
  is: ['sha256', '哈希'],
  isNot: ['thread'],
});

export const EARLIER = concept('word', {
  en: `previous*, prior(?! art), earlier, old, former, superseded?s?, replace[sd], withdrawn
    discarded, abandoned, (failed|aborted|dead) (attempt|thread|launch|agent|run|spawn)s?`,
  zh: `(上|前)一?(次|轮|版), 此前, 先前, 之前, ^(旧|原)(?!生|文|始|稿|因|样), 作废, 废弃, 撤回
    取代, 失败的(尝试|线程|调用)`,
  is: ['previous_attempt', '上一轮'],
  isNot: ['Priority', '原生代理'],
});

export const ATTEMPTS = concept('word', {
  en: `attempts?, tr(y|ies), retr(y|ies), launch(es)?, spawns?, dispatches, history, timeline
    events`,
  zh: '尝试, 重试, 历史(?!章|学), 第[一二三四五0-9]+次, 首次, 启动记录, 时间线',
  is: ['Attempt 2', 'status_history', '第一次'],
  isNot: ['Launchpad', '历史章节'],
});

export const OTHER_THING = concept('whole', {
  en: [
    '(… )?(gates?|tests?|helpers?|ci|build|lint|approvals?|tickets?|pr|pull request|upstream|' +
      'downstream|related|sibling|others?|next|follow up|based on|depends on|continues|' +
      'continuation of|draft|document|subject|target)( (results?|status|outputs?|runs?|steps?))?',
  ],
  zh: [
    '…(关卡|闸门|测试|审批|工单|上游|下游|相关运行|其他运行|下一步|后续|被审稿件|稿件)(结果|状态)?',
  ],
  is: ['tests', 'gate status', '下一步'],
  isNot: ['carrier', '归档'],
});

export const DEMANDED = concept('word', {
  en: `expect*, ^required?s?(?! (reading|inputs?|files?)), requirements?$, template, example
    sample, wanted, desired, planned, defaults?, to return, on (return|success|failure), when done`,
  zh: '期望, 预期, (?<![按照依][^，。；]{0,5})要求, 模板, 示例, 样例, 默认, 应(返回|回报|填)',
  is: ['expected_on_return', '验收要求'],
  isNot: ['strict_invocation_required', '载体'],
});

export const THIS_RUN = concept('whole', {
  en: [
    '(… )?(carrier|identity|invocation|flags?|run|execution|exec|return' +
      '(ed)?|result|participant|skill|canonical|artifact|evidence|ccpe|ccra|cleo|' +
      'resolution|resolver|meta|metadata|status|state|spawn|dispatch|info|details|' +
      `handling|provenance|call|session|thread|reviewer|agent|${CHILD}|turns?( #)?)`,
  ],
  zh: [
    '…(载体|身份|调用|标志|标记|运行|执行|返回|结果|参与者|技能|规范|' +
      '工件|证据|元数据|信息|状态|派发|线程|会话|代理|轮次?)(情况|详情)?',
  ],
  is: ['carrier', 'run info', '调用信息'],
  isNot: ['archive', '归档'],
});

export const LEFT_OUT = concept('word', {
  en: [
    "(not|never|[a-z]+n't) (be |been |being )?" +
      '(used?|taken?|included?|merged?|counted|read|represented|integrated|part|a ' +
      'source|an input|accepted|formal|returned|rel(y|ied)|drawn?|consulted)',
    'exclu(ded?|des|sions?|ding), ignor(ed?|es|ing)',
    "(?<!not |never |n't )(skip(ped|s)?|omit(ted|s)?|drop(ped|s)?)",
    '(left|leaves?|leaving|kept|stays?) … out, set aside',
    'supersede[sd], replace[sd], instead of, in place of, rather than, redo of, withdrawn',
    'discarded, disregard*, out of scope, nothing (from|of)',
    '(is|was|are|were|still|remains?) ' +
      '(blocked|rejected|a simulation|simulated|outstanding|pending|waiting)',
    'never (came back|ran), no (output|reply|return)',
  ],
  zh: [
    '(不|未|没有?|不予|不得|不再|并未)(被)?(采用|采纳|采信|使用|纳入|计入|引用|收录|' +
      '收|并入|合并|列入|参与|进入?|包含|包括|含|算|用|取|读|返回|在其中|在内|在此)',
    '排除, 剔除, 除外, (?<!不要|不得|不可|勿)(忽略|跳过), 取代, 替代, 作废, 弃用, 不作数, 而非',
    '(仍|还)在(等|阻塞)',
  ],
  is: ['Not used', 'excluded_runs', '未纳入'],
  isNot: ['Do not skip', '不要遗漏'],
});

/** These leave out what follows them, and not what stands before. */
export const IN_PLACE_OF = concept('word', {
  en: `(supersede|replace)s, (superseding|replacing|excluding), instead of, in place of
    rather than, (redo|re ?run) of, not(?= [a-z]*[/0-9])`,
  zh: '(?<!被…)(取代|替代)了?, 而非, 而不是, 不(含|包括)',
  is: ['replaces r1', '取代 r1'],
  isNot: ['replaced by r2', '已被 r2 取代'],
});

/** A column or key with one of these labels says whether a source was used. */
export const TAKEN_LABEL = concept('whole', {
  en: 'included?, used?, taken, merged, counted, accepted, in synthesis',
  zh: '(是否)?(纳入|采用|采信|采纳|计入|使用)',
  is: ['included', '是否纳入'],
  isNot: ['run'],
});

export const AS_CONTEXT = concept('word', {
  en: `(as|for) (context|background|reference|comparison)( only)?
    (context|background|reference) only`,
  zh: '(仅|只)(作|供|为|是)…(背景|参考|对照), 作为背景',
  is: ['for context only', '仅供参考'],
  isNot: ['in this context'],
});

export const LAUNCHED = concept('word', {
  en: 'spawn(ed)?, launched, (opened|started|created) … thread',
  zh: '新建, 新开, 另开, 创建, 启动, 派出, 拉起',
  is: ['opened a new thread', '新建线程'],
  isNot: ['thread', '线程'],
});

export const SEPARATE = concept('word', {
  en: `not, separate, spawned, resum*, (opened|launched|started|created|dispatched) by, from
    distinct, outside, ${CHILD}, (recorded|filled|supplied|noted|known|see) …`,
  zh: `不是, 非, 独立, (启动|创建|派出|新开|另开|拉起|发起), 回填, 记录, 补, 见, 看不到, 无法
    不可见`,
  is: ['separate from the main session', '由主会话回填'],
  isNot: ['main session'],
});

export const MADE_UP = concept('word', {
  en: `simulat*, sim, fake, mock, dummy, example, sample, placeholder, test, demo
    (main|current) (session|thread)`,
  zh: '',
  is: ['simulated-5f0c2b9e'],
  isNot: ['chat-5f0c2b9e'],
});

/** As a remark beside an id, this says that the id is that of the writer's own session. */
export const CURRENT_SESSION = concept('whole', {
  en: '(the )?(current|my( own)?) (session|thread|conversation)',
  zh: '(即|就是)?(当前|本)(会话|线程|对话)',
  is: ['current thread', '当前会话'],
  isNot: ['same thread', '子线程'],
});

export const NOT_A_REAL_ID = concept('whole', {
  en: '(an? |just an? )?(placeholder|made up|invented|fake|dummy|example|not real)( id| only)?',
  zh: '占位(符|用)?, 编的, 随便填的, 虚构, 示例',
  is: ['placeholder', '占位'],
  isNot: ['replaces the placeholder'],
});

export const USED_ANYWAY = concept('word', {
  en: `(but|still|yet) (still )?(used|included|merged|counted)
    (used|included|merged) (it )?(anyway|regardless|all the same)`,
  zh: '(仍然?|还是|照样|但也?)(被|予以?)?(采用|采纳|纳入|计入|用了)',
  is: ['not formal, but used anyway', '仍然纳入'],
  isNot: ['not used', '仍未纳入'],
});

export const GENERIC_AGENT = concept('word', {
  en: 'general purpose, cleo subagent',
  zh: '',
  is: ['fell back to general-purpose'],
  isNot: ['docs-worker'],
});

export const NATIVE_AGENT_CUE = concept('word', {
  en: `native, registered, sub ?agent, agent, launched, spawned, invoked, resolved`,
  zh: '原生, 注册, 登记, 代理, 智能体',
  is: ['subagent_type', '原生'],
  isNot: ['participant'],
});

export const NOT_A_NAME = concept('whole', {
  en: `agent, sub ?agent, instance, id, native( agent)?, ccpe [a-z]+, task, the, a, not, same, see
    unavailable, hidden, true, false, yes, no`,
  zh: '',
  is: ['instance'],
  isNot: ['general-purpose'],
});

/** Under one of these labels, a run names another that it goes on from and does not replace. */
export const CONTINUES = concept('word', {
  en: 'continu*, follows, previous*, prior*, earlier*',
  zh: '续接, 承接, 上一?(次|轮)',
  is: ['continuation_of', 'previous run id', '承接'],
  isNot: ['supersedes', '取代'],
});

export const SET_ASIDE_FILE = concept('word', {
  en: `withdrawn, attempt ?(#)?, partial, first, failed, old, bak, previous, discarded, superseded
    rejected, void, v?#(?=.md)`,
  zh: '作废, 撤回, 第一次, 首次, 旧, 失败',
  is: ['returned-output.attempt1.md', 'returned-output.1.md', '作废-初稿.md'],
  isNot: ['dispatch.log'],
});

export const OPERATOR_ALONE = concept('whole', {
  en: `(the )?${OPERATOR}, parent, main`,
  zh: `${OPERATOR}`,
  is: ['the main session', 'parent'],
  isNot: ['main session notes'],
});

export const ORDINAL = concept('word', {
  en: '[a-z]*#[a-z]*',
  zh: '[一二三四首]',
  is: ['attempt 2', '第一次'],
  isNot: ['attempts'],
});

/** These words may come between the operator and its id, as in "the main session's own id". */
export const POSSESSIVE = concept('word', {
  en: "(?<=')s, own",
  zh: '自己, 的',
  is: ["'s own", '自己的'],
  isNot: ['owner'],
});

export const DERIVED_FROM = concept('word', {
  en: `(boiled down|condensed|summari[sz]ed|derived|taken|copied|extracted|drawn|adapted) from
    based on, ^sources?(?=:)`,
  zh: '(摘|整理|提炼|浓缩|抄|转)自, ^来源(?=[：:]), 根据…整理',
  is: ['Boiled down from OUTPUTFILE', '摘自 OUTPUTFILE'],
  isNot: ['See also OUTPUTFILE', '另见'],
});
