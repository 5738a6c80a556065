// The labels under which people give each field. A label is compared in lower case, with its words parted by spaces.
// The first field that fits takes the label, so the narrower ones come first.
import type { Field } from '../../model/fields.js';
import { type Concept, concept } from '../concept.js';
import { ARTIFACT, CHILD, OPERATOR, RESULT } from './terms.js';

const label = (en: string, zh: string, is: string[], isNot: string[]): Concept =>
  concept('whole', { en, zh, is, isNot });

const ID = concept('word', {
  en: 'ids?, identifier, uuid, key, ref, handle, no, number',
  zh: '编号, 标识符?, 号, 代号',
  is: ['id', '编号'],
  isNot: ['idea'],
});

const ROLE = concept('word', {
  en: 'participant, reviewer, role, persona, critic, auditor, skill, callee, agent, who, target',
  zh: '参与(者|方|人), 角色, (评审|审稿|审阅|审读|审查|审核|审校|审题)(人|员|者|方), 技能, 被调用?(方|者), 调用对象, 智能体, 受托方, 请?谁看?',
  is: ['participant', '审稿人'],
  isNot: ['owner'],
});

const LOCATION = '( (path|file|location|source|used|ref|reference)s?)?';
const LOCATION_ZH = '(文件|文档)?(的)?(路径|位置|地址)?';

export const FIELD_LABELS: [Field, Concept][] = [
  [
    'no_simulation_requirement',
    label(
      'no simulation (requirement|rule|policy|clause), simulation (ban|policy|rule|forbidden|prohibited), (forbid|ban) simulation',
      '(禁止|不得|严禁|不许)…模拟(要求|规则)?, (无|非|反|禁)模拟(要求|规则)',
      ['no simulation rule', '禁止模拟'],
      ['simulation'],
    ),
  ],
  [
    'simulation_only',
    label(
      '(… )?(sim|simulat(ed|ion)|role ?play(ed)?|mock(ed)?|faked?|impersonated)( (only|flag|run|output|status|used|mode|result|by…|in…))?',
      '…(模拟|仿真|扮演)(标记|标志|状态|运行|输出|结果|与否|情况|吗|生成|产出|稿|声明)?',
      ['is simulated', 'sim', '是否模拟'],
      ['simulation model', '模拟考试'],
    ),
  ],
  [
    'real_run',
    label(
      '(is )?(real|genuine|live)( (run|invocation|participant|call|return))?, (not|non|no) simulat(ed|ion)',
      '(是否)?(为)?真实(调用|运行|返回|执行|参与)?, 真实性, (非|不是|无)模拟',
      ['real run', '是否真实调用'],
      ['real estate'],
    ),
  ],
  [
    'result_author',
    label(
      `(… )?(written|authored|drafted|produced|generated|answered|composed|performed|executed|done) (by|in), (… )?(author|writer|executor|authorship), who (wrote|ran|answered)( …)?, ${OPERATOR} … (wrote|written|authored|drafted|answered)( …)?`,
      `…(撰写|执笔|起草|编写|生成|产出|作答|执行|完成)(人|者|方|主体)?(?<=人|者|方|体|撰写|执笔), …作者, …(代写|代笔), ${RESULT}(来源|出处)`,
      ['written by', 'main session wrote output', '正文撰写方'],
      ['saved by', '经手人'],
    ),
  ],
  [
    'carrier_launched',
    label(
      `(was )?(a )?(real )?(${CHILD}|thread|participant|carrier|agent) (was )?(actually )?(launched|spawned|started|invoked|created), (actually )?(launched|spawned|invoked)`,
      `(是否)?已?(实际|真正)?(启动|创建|派出)了?(${CHILD}|线程|参与者), (${CHILD}|线程)(是否)?已?(启动|创建)`,
      ['worker launched', '是否启动子代理'],
      ['launched at'],
    ),
  ],
  [
    'path_readability_evidence',
    label(
      `(… )?(readab*|rdbl|read (evidence|proof|check|confirmation|receipt|test|back)|load (evidence|proof|check))( …)?, ((path|load*|access|artifact|spec|role|file|launch) (… )?)?(evidence|proof)( (of|that) … (read*|load*|open*|access*)( …)?)?, (can|could) … read(…)?, path (check|verified|ok), access (check|evidence|proof), ${ARTIFACT} (first line|opening line|title( line)?)`,
      '…(可读|能读|读得到)…, …(读取|加载|读到|已读|路径|读档)…(证据|证明|凭证|凭据|依据|确认|验证|核验|回执|检查), 证据, 凭据, (角色|规范)(文件)?的?(首句|首行|第一[句行]|标题)',
      ['readability', 'proof of read', '可读性证据'],
      ['reader', '证据不足之处'],
    ),
  ],
  [
    'canonical_artifact_sha256',
    label(
      `(${ARTIFACT} )?sha ?256, ${ARTIFACT} (hash|digest)`,
      `${ARTIFACT}(哈希|摘要)`,
      ['artifact hash'],
      ['commit hash'],
    ),
  ],
  [
    'canonical_artifact_received',
    label(
      `(canonical |${ARTIFACT} )(was )?(received|loaded|read|pasted|opened)( …)?, (received|loaded|read|got) (the )?(canonical|${ARTIFACT})( …)?`,
      `(是否)?(已|所)?(完整)?(收到|加载|读取|读到?|载入?)了?的?(${ARTIFACT}|角色)…, (${ARTIFACT}|角色)(是否)?已?(收到|加载|读取|读到?|载入)…, 角色全文`,
      ['canonical artifact loaded', '已加载规范文件'],
      ['canonical artifact'],
    ),
  ],
  [
    'source_material_received',
    label(
      '(source|input)s? (materials? |files? )?received, materials? received, received (source )?materials?',
      '(是否)?已?收到(源|原始)?(材料|稿件), (源|原始)?(材料|稿件)(是否)?已?收到',
      ['source received', '是否收到材料'],
      ['received at'],
    ),
  ],
  [
    'canonical_artifact_version',
    label(
      `(${ARTIFACT}|canonical|skill|prompt|agent|role) (version|ver|rev), version, ver`,
      `(${ARTIFACT}|技能|角色)?的?版本号?`,
      ['spec version', '版本'],
      ['draft version'],
    ),
  ],
  [
    'participant_type',
    label(
      `(${ARTIFACT}|canonical|participant|role) (type|kind)`,
      `(${ARTIFACT}|参与者|角色)(类型|类别)`,
      ['participant type', '参与者类型'],
      ['file type'],
    ),
  ],
  [
    'canonical_artifact_path',
    label(
      `(bound |registered |canonical )?(${ARTIFACT}|canonical|skill (spec|file|path|definition)|definition|canon)${LOCATION}, (role|agent|prompt|skill|participant) (path|source)`,
      `(技能|绑定的?|登记的?|权威|规范|标准|正式)? (${ARTIFACT}|技能文件|定义)${LOCATION_ZH}, (角色|技能)(路径|来源|出处)`,
      ['role file', 'canonical path', '规范文件'],
      ['output path', '输入文件'],
    ),
  ],
  [
    'invocation_mode',
    label(
      '((invocation|invoke|execution|exec|call|run|dispatch|delivery|launch|inv) )?(mode|method), how( … (invoked|called|sent|run|ran))?, invocation( type)?, invoked (via|by|as)',
      '(调用|执行|运行|启动|唤起|派发|送达|调起|投递|发起|送审)?(方式|模式|形式)',
      ['mode', '调用方式'],
      ['failure mode', '付款方式'],
    ),
  ],
  ['packet_type', label('(packet|record) (type|kind)', '(调用包|包|记录)(类型|类别)', ['packet type'], ['packet'])],
  [
    'carrier_type',
    label(
      'carrier( (type|kind))?, carried by, channel, runner, (ran|runs|running) (on|in|as|via), via, vehicle',
      '(执行|运行|调用)?(载体|承载|通道|渠道)(类型|类别|方式|形式|方|者)?',
      ['carrier', '载体类型'],
      ['carrier id'],
    ),
  ],
  [
    'native_agent_id',
    label(
      '(native|registered|resolved|requested|actual|platform|launched) (sub ?)?agent( (name|id|type))?, (sub ?)?agent (name|type), resolved( (to|as|name))?',
      '(原生|注册|登记|实际|平台)的? (子 )?(代理|智能体|agent) (名称?|类型|id|标识)?, (子 )?(代理|智能体|agent) (名称?|类型), 注册名',
      ['subagent type', '原生代理名'],
      ['agent id'],
    ),
  ],
  [
    'agent_id',
    label(
      `(sub ?agent|worker|instance)( ${ID})?, (child |spawned |sub )?(agent|task|agent instance) ${ID}, agent path`,
      `子 (代理|智能体|任务|agent) (实例)? ${ID}?, (代理|智能体|实例|agent|worker) (实例)? ${ID}`,
      ['subagent', '子代理编号'],
      ['agent'],
    ),
  ],
  [
    'external_session_id',
    label(
      `(external|outside|web|platform) (session|chat|conversation)( (${ID}|url|link))?, (chat|conversation|share|source|session) (${ID}(?<!session id)|url|link), link, url`,
      `(外部|网页|平台)(会话|对话) (${ID}|链接|地址)?, (会话|对话|分享)?(链接|网址)`,
      ['chat link', '对话链接'],
      ['chat'],
    ),
  ],
  [
    'child_session_id',
    label(
      `(child|sub) ?session( ${ID})?, child( ${ID})?`,
      `子会话 ${ID}?`,
      ['child session key', '子会话'],
      ['childhood'],
    ),
  ],
  [
    'thread_id',
    label(
      `((codex|child|participant|reviewer|carrier|worker|sub|claude|new|own) )?(thread|session|conversation)( ${ID})?, carrier ${ID}, tid, sid, thr`,
      `(codex )?(子|独立|参与者|评审|执行)?(线程|会话|对话) ${ID}?, 载体 ${ID}`,
      ['thread', '线程编号'],
      ['session logging'],
    ),
  ],
  [
    'display_name',
    label(
      `display( name)?, (target )?${ROLE} name, name`,
      `(显示|展示|中文)名称?, ${ROLE}(名称?|姓名), 名称`,
      ['participant name', '显示名'],
      ['file name'],
    ),
  ],
  [
    'participant_id',
    label(
      `(target |invoked |called )?${ROLE}( ${ID})?, pid, reviewed by`,
      `(目标|受邀)?${ROLE} ${ID}?`,
      ['reviewer', '参与者编号'],
      ['owner'],
    ),
  ],
  ['project_id', label(`proj(ect)?( ${ID})?`, `(所属)?项目 ${ID}?`, ['project', '项目'], ['project root'])],
  [
    'run_id',
    label(
      `run( ${ID}| name)?, invocation ${ID}`,
      `(本次)?运行 ${ID}?, (调用|批次|执行) ${ID}`,
      ['run', '运行编号'],
      ['run type'],
    ),
  ],
  ['workflow', label('workflow( id| name)?, flow, wf', '(工作)?流程?', ['workflow', '流程'], ['cash flow'])],
  ['stage', label('stage, phase', '阶段, 环节', ['phase', '阶段'], ['staged'])],
  [
    'execution_status',
    label(
      `((execution|exec|run|return|invocation|final|current|call|carrier|thread|dispatch|reply|${CHILD}) )?(status|state|outcome), (run|execution|thread|spawn|launch|${CHILD}) result, result, (has )?returned, came back, completed`,
      `(执行|运行|调用|返回|当前|最终|回传|回收|完成|线程|${CHILD})?(状态|情况)(?<!^情况), (执行|运行|调用|线程|启动|${CHILD})?结果, (是否)?已?返回`,
      ['status', '执行状态'],
      ['gate status', '稿件状态'],
    ),
  ],
  [
    'strict_invocation_required',
    label(
      'strict(ness)?( (invocation|mode|profile))?( required)?',
      '(是否)?(要求|需要)?严格(调用|模式|执行)?(要求)?',
      ['strict', '严格调用'],
      ['restrictions'],
    ),
  ],
  [
    'persistent_required',
    label(
      'persisten(t|ce)( carrier| session)? (required|needed), (needs?|requires?) persisten(t|ce)( …)?, must (be )?resum*',
      '(是否)?(需要?|要求|必须)…(持久|持续|常驻|可续|续接|保持)…, 持久…(要求|需求)',
      ['persistence needed', '需要持久会话'],
      ['persistent available'],
    ),
  ],
  [
    'persistent_available',
    label(
      'persisten(t|ce)( carrier| session)? available, resumable, can (be )?resumed?, resume available',
      '(是否)?(可以?|能|支持)否?(持久|持续|续接|续聊|续用|恢复|续)(会话|对话)?, 持久…可用',
      ['resumable', '能否续接'],
      ['resume method'],
    ),
  ],
  [
    'task_prompt_authority',
    label(
      'task( prompt)? authority',
      '任务(提示词?)?的?(权限|效力|地位|权威)',
      ['task authority', '任务提示权限'],
      ['task'],
    ),
  ],
  [
    'output_structure_authority',
    label('(output )?structure authority', '(输出)?结构的?(权限|权威)', ['structure authority'], ['structure']),
  ],
  [
    'source_primary_language',
    label(
      'source( primary)? lang(uage)?',
      '(源|原文|材料)的?(主要?)?语(言|种)',
      ['source language', '源语言'],
      ['language'],
    ),
  ],
  [
    'output_language_policy',
    label(
      '(output )?language policy, output lang(uage)?',
      '(输出)?语言(策略|政策), 输出语言',
      ['language policy', '输出语言'],
      ['language'],
    ),
  ],
  [
    'human_confirmation_artifact',
    label(
      '(needs |for )?human (confirmation|review)( (artifact|required|needed))?',
      '(是否)?(需要?)?人工确认(件|产物|工件)?',
      ['human confirmation', '需人工确认'],
      ['human'],
    ),
  ],
  [
    'knowledge_base_path',
    label('knowledge base( path)?, kb( path)?', '知识库(路径|目录)?', ['knowledge base', '知识库'], ['knowledge']),
  ],
  ['turn_type', label('turn( (type|kind|#))?', '(轮次|回合)(类型)?, 本轮', ['turn', '轮次'], ['return'])],
  [
    'recorded_time',
    label(
      '(returned|received|completed|finished|saved|started|sent|launched|created|prepared|dispatched) (at|on|time), date, time(stamp)?, when',
      '(返回|收到|完成|发送|启动|创建|调用|运行|执行|派发)?(时间|日期)',
      ['returned at', '收到日期'],
      ['due date'],
    ),
  ],
  [
    'supersedes',
    label(
      'supersedes?, replaces, (redo|re ?run|revision|continuation|retry) of, revises, continues, follows, (previous|prior|earlier) run( id)?',
      '取代, 替代, 重做自?, 修订自, 续接自?, 承接, 上一?(次|轮)运行',
      ['supersedes', '取代'],
      ['supervises'],
    ),
  ],
  [
    'blocked_reason',
    label('(blocked|block|stop|failure) reason', '(阻塞|停止|失败)原因', ['blocked reason'], ['reason']),
  ],
  [
    'embedded_inputs',
    label(
      '(embedded|inline|pasted) (inputs?|materials?|text|source)',
      '(内嵌|嵌入|内联|粘贴)的?(输入|材料|内容|原文|文本)',
      ['embedded input', '内嵌材料'],
      ['input'],
    ),
  ],
  ['task_input', label('task inputs?', '任务输入', ['task input'], ['task'])],
  [
    'context_files',
    label(
      'context( (files?|pack|docs?|materials?))?, background( files?)?, reference (files?|materials?)',
      '(上下文|背景|参考)(文件|材料|资料)?',
      ['context', '背景文件'],
      ['contextual'],
    ),
  ],
  [
    'files_read',
    label(
      '(… )?(actually )?(read|loaded|opened|consulted|received)( (in full|files?|list|this time|first))?(?<!can be read), what (i|it|was) … read, reads',
      '(实际|本次|我)?(已|所)?(读取?|阅读|加载|收到)了?过?的?(文件|材料|内容|清单|列表|情况|什么|输入)?',
      ['files actually read', 'loaded', '实际读取'],
      ['readme', '读者'],
    ),
  ],
  [
    'files_written',
    label(
      '(files? )?(written|wrote|created|changed)( files?)?, writes, what … (wrote|written), output files, artifacts',
      '(写入?|写出|生成|产出)了?的?(文件|什么), 写入, 写出, 产物',
      ['wrote', '写了什么'],
      ['written by'],
    ),
  ],
  [
    'input_files',
    label(
      'inputs?( (files?|paths?|docs?|materials?|runs?|outputs?))?, in, sources, source (files?|runs?|materials?|outputs?|docs?), materials?, under review, (… )?(included|merged|integrated|synthesi[sz]ed)( (runs?|outputs?|from))?',
      '(输入|送审|待审|被审|评审|审查|审阅|源)(文件|材料|对象|稿件?|清单), 输入, 材料, 稿件, 纳入…, (汇总|整合)?来源(运行|清单|列表)',
      ['inputs', '送审材料'],
      ['input tokens'],
    ),
  ],
  [
    'source',
    label(
      'source( metadata)?, (return|reply) source, later reply from, origin, provenance, platform, from, sender',
      '(返回|回复)?(来源|出处)(信息|说明)?, 平台, 发件人',
      ['source', '来源'],
      ['source language'],
    ),
  ],
  [
    'prompt_to_send_path',
    label('prompt( to send)?( path)?', '(发送|启动)的?提示词?(路径)?', ['prompt'], ['prompt path reference']),
  ],
  [
    'skill_execution_record_path',
    label('(skill )?(execution )?record path', '(技能)?执行记录(路径)?', ['record path'], ['record']),
  ],
  [
    'returned_output_path',
    label(
      '(return(ed)?|output|result|reply|returned output) (path|file|location|to), (save|saved|write) (to|as|in), out',
      '(返回|输出|回传|结果|保存|回收|产出)(路径|位置|文件|到), 存放(位置)?, 回信存',
      ['return path', '返回位置'],
      ['return'],
    ),
  ],
  [
    'output_contract',
    label(
      'outputs?( (contract|requirements?|format|spec))?, deliverables?, contract',
      '(输出|产出|交付)(约定|契约|要求|格式|合同|规格|物)?',
      ['output', '输出约定'],
      ['output path'],
    ),
  ],
  [
    'current_task',
    label(
      '(current |the |this )?(task|ask|brief|request|question|assignment|job)( (description|prompt))?, instructions',
      '(当前|本次|本轮)?任务(说明|描述|内容)?, 要什么, 指令',
      ['task', '本次任务'],
      ['task id'],
    ),
  ],
  [
    'continuity_policy',
    label('continuity( policy)?', '(连续性|续接|延续)(策略|政策|规则)?', ['continuity'], ['continue']),
  ],
  [
    'session_logging',
    label('(session )?log(ging)?( path)?', '会话(记录|日志)(路径)?, 日志', ['session log'], ['login']),
  ],
  [
    'forbidden_actions',
    label(
      "(forbidden|prohibited|banned|disallowed|not allowed)( …)?, prohibitions, (do not|don't|must not|never)s?( do)?, red lines",
      '(禁止|严禁|不得|不许)(事项|行为|动作|操作|项|的…)?, 红线, 禁令',
      ['forbidden', '禁止事项'],
      ['forbearance'],
    ),
  ],
  [
    'runtime_acceptance_rule',
    label(
      '(runtime )?accept(ance)?( (rule|criteria|condition|when|if|only if)s?)?, reject (if|when), done when',
      '(运行时)?(验收|采信|接受|采纳|接收)(规则|条件|标准|要求|口径)?',
      ['accept when', '采信条件'],
      ['accepted'],
    ),
  ],
  [
    'skipped_or_failed_steps',
    label(
      '(steps )?(skipped|failed|not (run|done)|left out)( (or|and) (skipped|failed))?( steps?)?, skips, failures, deviations',
      '(跳过|失败|未执行|未完成|没做)((或|与|和|及)?(跳过|失败))?的?(步骤|项|情况)?',
      ['skipped', '跳过或失败的步骤'],
      ['skipper'],
    ),
  ],
  [
    'procedure_steps_completed',
    label(
      '((completed|executed) )?(procedure|process|steps?|procedure steps)( (completed|done|run|taken|performed|followed|executed|carried out))?, what (i|was|we) (did|done|ran), did, done, actions( taken)?, work done',
      '已?(完成|执行|实际|操作|处理)?的?(步骤|过程|经过)(完成情况|记录)?, 做了(什么|哪些…), 怎么做的',
      ['steps completed', '已完成步骤'],
      ['next steps'],
    ),
  ],
  [
    'validation_checks',
    label(
      '(… )?(validations?|verifications?|checks?|qa|sanity|self tests?|assertions)( (checks?|results?|run|done|performed))?, (how )?(… )?(checked|validated|verified)',
      '…(校验|验证|检查|自检|自查|核验|复核|核对)(项目?|结果|情况|记录|方式)?',
      ['validation', '校验'],
      ['checklist'],
    ),
  ],
  [
    'output_summary',
    label('(output |result )?summary', '(输出|结果)?(摘要|小结|概要)', ['summary', '结果摘要'], ['summer']),
  ],
];

/** Labels that everyday text has too. What stands under one counts only if it identifies itself. */
export const EVERYDAY_LABEL = label(
  `status, state, outcome, result, completed, mode, method, how, via, channel, runner, vehicle, version, ver, project, proj, run, name, who, target
    role, reviewer, agent, skill, critic, auditor, persona, reviewed by, session, conversation, worker, child, instance, link, url, spec, specification, definition, artifact, tier
    simulation, mock, real, live, author, writer, (…)?generated (by|in), evidence, proof, flow, phase, stage, source, origin, from, platform, turn, date, time, when, strict, invocation`,
  `状态, 结果, 返回, 方式, 模式, 形式, 渠道, 通道, 版本号?, 项目, 运行, 名称, 角色, 技能, 智能体, 会话, 对话, 链接, 网址, 规范, 规格, 定义, 提示词, 作者
    证据, 凭据, 流程, 阶段, 环节, 来源, 出处, 平台, 轮次, 本轮, 时间, 日期, 审[一-龥](人|员|者|方)`,
  ['status', '版本'],
  ['execution status', '载体类型'],
);

/** A label that says too little alone, and is read together with the one above it. */
export const PARTIAL_LABEL = label(
  `${ID}, type, kind, path, file, name, version, mode, status, state, result, outcome, required, available, only, loaded, received, read, sha ?256, author`,
  '类型, 类别, 路径, 文件, 名称, 版本, 方式, 状态, 结果, 已加载, 已读, 作者',
  ['id', '类型'],
  ['thread id'],
);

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
  en: 'packet, prompt, metadata, notes?, record, header, wrapper, log, draft, source, document, input, file',
  zh: '调用包, 提示词, 元数据, 备注, 记录, 稿件?, 原文, 材料',
  is: ['packet written by', '稿件作者'],
  isNot: ['report written by'],
});

export const PERMISSION_LABEL = concept('word', {
  en: 'allow*, permit*, requested, may',
  zh: '允许, 可否, 许可',
  is: ['allow simulation', '是否允许模拟'],
  isNot: ['simulation only'],
});

/** The parts of an output. */
export const SECTION_LABELS = {
  metadata: label(
    '((return(ed)?|run|carrier|invocation|output|ccpe) )?(metadata|meta), (return|run|invocation|carrier) (info|information|details|header|block|record)',
    '(返回|回传|运行|调用|载体|回执)?的?(元数据|元信息), (返回|回传|运行|调用|载体)(信息|记录|说明), 回执',
    ['return metadata', '回传元数据'],
    ['metadata problems'],
  ),
  reply: label(
    "participant('s)? (output|reply|response), (verbatim|original|raw) (output|reply|response), (reply|response|output) verbatim",
    '参与者的?(输出|回复|原文|正文), (回复|返回)(原文|正文)',
    ['participant output', '参与者输出'],
    ['output'],
  ),
  wrapper: label(
    `(confidence( and| &)? )?(limits|limitations|caveats), confidence, follow up( or| and| /)? resume( instructions)?, follow up instructions, resume( instructions)?
      (${OPERATOR}|archivist)('s)? (notes?|remarks?|comments?|addendum)`,
    `(把握|置信度?|信心)((与|和|及)(局限|限制|限度|边界)性?)?, (局限|限度)性?, (后续|跟进)((与|和|及|/)(续接|恢复))(说明|方式)?, ${OPERATOR}(备注|附注|注|说明|加注|附记)`,
    ['confidence and limits', '把握与局限'],
    ['rate limits'],
  ),
};
export type Section = keyof typeof SECTION_LABELS;

const near = (en: string, zh: string, is: string): Concept =>
  concept('word', { en, zh, is: [is], isNot: ['the outline'] });

/** A line with one of these words may have been meant to give the field. */
export const NEAR_WORDS: Partial<Record<Field, Concept>> = {
  participant_id: near('participant, reviewer', '参与者, 角色, 审稿人', 'a reviewer'),
  canonical_artifact_path: near('canonical, artifact, spec, role file', '规范, 规格, 角色文件', 'its spec'),
  invocation_mode: near('mode, invoked, pasted?', '方式, 模式, 粘贴', '调用的方式'),
  carrier_type: near('carrier, platform, thread, sub ?agent', '载体, 平台, 线程, 代理', 'some carrier'),
  thread_id: near('(thread|session|agent) id, thread, sub ?agent', '线程, 会话, 子代理', 'in a thread'),
  execution_status: near('status, state, returned(?! output), came back', '状态, 已返回', 'its state'),
  simulation_only: near('simul*, sim, real run', '模拟, 真实', 'simulated?'),
  path_readability_evidence: near('readab*, read, loaded', '可读, 读取, 加载', 'it is readable'),
  validation_checks: near('check*, valid*, verif*', '校验, 验证, 检查', 'checking'),
  procedure_steps_completed: near('steps?, procedure', '步骤', 'a step'),
};
