// These concepts tell what a label says besides its field: how far it can be trusted, and which
// part of an output it opens.
import type { Field } from '../../model/fields.js';
import { type Concept, concept } from '../concept.js';
import { ID } from './field-labels.js';
import { OPERATOR } from './terms.js';

/**
 * Everyday text has these labels too, so a value under one counts only if it can be recognised by
 * itself.
 */
export const EVERYDAY_LABEL = concept('whole', {
  en: `status, state, outcome, result, completed, mode, method, how, via, channel, runner, vehicle
    version, ver, project, proj, run, name, who, target
    role, reviewer, agent, skill, critic, auditor, persona, reviewed by, session, conversation
    worker, child, instance, link, url, spec, specification, definition, artifact, tier
    simulation, mock, real, live, author, writer, (…)?generated (by|in), evidence, proof, flow
    phase, stage, source, origin, from, platform, turn, date, time, when, strict, invocation`,
  zh: `状态, 结果, 返回, 方式, 模式, 形式, 渠道, 通道, 版本号?, 项目, 运行, 名称, 角色, 技能
    智能体, 会话, 对话, 链接, 网址, 规范, 规格, 定义, 提示词, 作者
    证据, 凭据, 流程, 阶段, 环节, 来源, 出处, 平台, 轮次, 本轮, 时间, 日期, 审[一-龥](人|员|者|方)`,
  is: ['status', '版本'],
  isNot: ['execution status', '载体类型'],
});

/** These labels say too little alone, so each is read together with the label above it. */
export const PARTIAL_LABEL = concept('whole', {
  en: `${ID}, type, kind, path, file, name, version, mode, status, state, result, outcome
    required, available, only, loaded, received, read, sha ?256, author`,
  zh: '类型, 类别, 路径, 文件, 名称, 版本, 方式, 状态, 结果, 已加载, 已读, 作者',
  is: ['id', '类型'],
  isNot: ['thread id'],
});

/** Each gives a partial label in both languages, so that it can complete a label in either. */
export const PARTIAL_TRANSLATIONS = Object.entries({
  type: '类型',
  kind: '类别',
  path: '路径',
  file: '文件',
  name: '名称',
  version: '版本',
  mode: '方式',
  status: '状态',
  result: '结果',
  loaded: '已加载',
  received: '已收到',
  read: '已读',
  author: '作者',
}).map(([en, zh]) => concept('whole', { en, zh, is: [en, zh], isNot: [`${en} ${zh}`] }));

export const ID_LABEL = concept('word', {
  en: `${ID}$`,
  zh: `${ID}$`,
  is: ['reviewer id', '参与者编号'],
  isNot: ['reviewer'],
});

export const LABEL_JOINER = concept('word', {
  en: 'and',
  zh: '与(?!者|方|人|否), 和, 及, 、',
  is: ['mode and carrier', '方式与载体'],
  isNot: ['参与者'],
});

/** Whoever is named under one of these made the paperwork or the material, not the result. */
export const OTHER_AUTHOR = concept('word', {
  en: `packet, prompt, metadata, notes?, record, header, wrapper, log, draft, source, document
    input, file, (for|to) (the )?(author|writer)`,
  zh: '调用包, 提示词, 元数据, 备注, 记录, 稿件?, 原文, 材料, [给问致请]作者',
  is: ['packet written by', '稿件作者', 'questions for the author', '请问作者'],
  isNot: ['report written by'],
});

export const PERMISSION_LABEL = concept('word', {
  en: 'allow*, permit*, requested, may',
  zh: '允许, 可否, 许可',
  is: ['allow simulation', '是否允许模拟'],
  isNot: ['simulation only'],
});

/** These labels open the parts of a returned output. */
export const SECTION_LABELS = {
  metadata: concept('whole', {
    en: `((return(ed)?|run|carrier|invocation|output|ccpe) )?(metadata|meta)
      (return|run|invocation|carrier) (info|information|details|header|block|record)`,
    zh: `(返回|回传|运行|调用|载体|回执)?的?(元数据|元信息)
      (返回|回传|运行|调用|载体)(信息|记录|说明), 回执`,
    is: ['return metadata', '回传元数据'],
    isNot: ['metadata problems'],
  }),
  reply: concept('whole', {
    en: `participant('s)? (output|reply|response), (verbatim|original|raw) (output|reply|response)
      (reply|response|output) verbatim`,
    zh: '参与者的?(输出|回复|原文|正文), (回复|返回)(原文|正文)',
    is: ['participant output', '参与者输出'],
    isNot: ['output'],
  }),
  wrapper: concept('whole', {
    en: `(confidence( and| &)? )?(limits|limitations|caveats), confidence
      follow up( or| and| /)? resume( instructions)?, follow up instructions
      resume( instructions)?
      (${OPERATOR}|archivist)('s)? (notes?|remarks?|comments?|addendum)`,
    zh: `(把握|置信度?|信心)((与|和|及)(局限|限制|限度|边界)性?)?, (局限|限度)性?
      (后续|跟进)((与|和|及|/)(续接|恢复))(说明|方式)?, ${OPERATOR}(备注|附注|注|说明|加注|附记)`,
    is: ['confidence and limits', '把握与局限'],
    isNot: ['rate limits'],
  }),
};
export type Section = keyof typeof SECTION_LABELS;

const near = (en: string, zh: string, is: string): Concept =>
  concept('word', { en, zh, is: [is], isNot: ['the outline'] });

/** A line with one of these words may have been meant to give the field. */
export const NEAR_WORDS: Partial<Record<Field, Concept>> = {
  participant_id: near('participant, reviewer', '参与者, 角色, 审稿人', 'a reviewer'),
  canonical_artifact_path: near(
    'canonical, artifact, spec, role file',
    '规范, 规格, 角色文件',
    'its spec',
  ),
  invocation_mode: near('mode, invoked, pasted?', '方式, 模式, 粘贴', '调用的方式'),
  carrier_type: near(
    'carrier, platform, thread, sub ?agent',
    '载体, 平台, 线程, 代理',
    'some carrier',
  ),
  thread_id: near(
    '(thread|session|agent) id, thread, sub ?agent',
    '线程, 会话, 子代理',
    'in a thread',
  ),
  execution_status: near(
    'status, state, returned(?! output), came back',
    '状态, 已返回',
    'its state',
  ),
  simulation_only: near('simul*, sim, real run', '模拟, 真实', 'simulated?'),
  path_readability_evidence: near('readab*, read, loaded', '可读, 读取, 加载', 'it is readable'),
  validation_checks: near('check*, valid*, verif*', '校验, 验证, 检查', 'checking'),
  procedure_steps_completed: near('steps?, procedure', '步骤', 'a step'),
};
