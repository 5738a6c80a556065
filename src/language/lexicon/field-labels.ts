// This file lists the labels under which people write each field, with one phrase on each line.
//
// To add a label, add a line to its field's `en` or `zh` list, such as `assessed by`. Write it in
// lower case with spaces between its words, which also covers `Assessed-By` and `assessed_by`.
// A line must match the whole label, and may use the notation at the top of ../concept.ts.
//
// The first field that fits takes a label, so the narrower fields come first. The lexicon's test
// checks each field against its examples in `is` and its look-alikes in `isNot`.
import type { Field } from '../../model/fields.js';
import { type Concept, type Definition, concept } from '../concept.js';
import { ARTIFACT, CHILD, OPERATOR, RESULT } from './terms.js';

const label = (definition: Definition): Concept => concept('whole', definition);

export const ID = concept('word', {
  en: 'ids?, identifier, uuid, key, ref, handle, no, number',
  zh: '编号, 标识符?, 号, 代号',
  is: ['id', '编号'],
  isNot: ['idea'],
});

const ROLE = concept('word', {
  en: 'participant, reviewer, role, persona, critic, auditor, skill, callee, agent, who, target',
  zh: `参与(者|方|人), 角色, (评审|审稿|审阅|审读|审查|审核|审校|审题)(人|员|者|方), 技能
    被调用?(方|者), 调用对象, 智能体, 受托方, 请?谁看?`,
  is: ['participant', '审稿人'],
  isNot: ['owner'],
});

// These parts of phrases have names so that every phrase below fits on one line.
const SIMULATED = '(sim|simulat(ed|ion)|role ?play(ed)?|mock(ed)?|faked?|impersonated)';
const WRITTEN =
  '(written|authored|drafted|produced|generated|answered|composed|performed|executed|done)';
const LAUNCHED = '(launched|spawned|started|invoked|created)';
const READ_PROOF = 'read (evidence|proof|check|confirmation|receipt|test|back)';
const PROOF_TOPIC = '(path|load*|access|artifact|spec|role|file|launch)';
const ARTIFACT_NAME = `(${ARTIFACT}|canonical|skill (spec|file|path|definition)|definition|canon)`;
const NATIVE = '(native|registered|resolved|requested|actual|platform|launched)';
const THREAD_OWNER = '(codex|child|participant|reviewer|carrier|worker|sub|claude|new|own)';
const STATUS_TOPIC =
  'execution|exec|run|return|invocation|final|current|call|carrier|thread|dispatch|reply';
const TIMED_EVENT =
  '(returned|received|completed|finished|saved|started|sent|launched|created|prepared|dispatched)';
const WAS_READ = '(read|loaded|opened|consulted|received)';
const THING_READ_ZH = '(文件|材料|内容|清单|列表|情况|什么|输入)';
const CARRIED_OUT = '(completed|done|run|taken|performed|followed|executed|carried out)';
const CHECKS = '(validations?|verifications?|checks?|qa|sanity|self tests?|assertions)';
const LOCATION = '( (path|file|location|source|used|ref|reference)s?)?';
const LOCATION_ZH = '(文件|文档)?(的)?(路径|位置|地址)?';

const LABELS: Partial<Record<Field, Concept>> = {
  no_simulation_requirement: label({
    en: `
      no simulation (requirement|rule|policy|clause)
      simulation (ban|policy|rule|forbidden|prohibited)
      (forbid|ban) simulation
    `,
    zh: `
      (禁止|不得|严禁|不许)…模拟(要求|规则)?
      (无|非|反|禁)模拟(要求|规则)
    `,
    is: ['no simulation rule', '禁止模拟'],
    isNot: ['simulation'],
  }),
  real_run: label({
    en: `
      (is )?(real|genuine|live)( (run|invocation|participant|call|return))?
      (not|non|no) simulat(ed|ion)
    `,
    zh: `
      (是否)?(为)?真实(调用|运行|返回|执行|参与)?
      真实性
      (非|不是?|无|未)模拟
    `,
    is: ['real run', 'no simulation', '是否真实调用'],
    isNot: ['real estate'],
  }),
  simulation_only: label({
    en: `
      (… )?${SIMULATED}( (only|flag|run|output|status|used|mode|result|by…|in…))?
    `,
    zh: `
      …(模拟|仿真|扮演)(标记|标志|状态|运行|输出|结果|与否|情况|吗|生成|产出|稿|声明)?
    `,
    is: ['is simulated', 'sim', '是否模拟'],
    isNot: ['simulation model', '模拟考试'],
  }),
  result_author: label({
    en: `
      (… )?${WRITTEN} (by|in)
      (… )?(author|writer|executor|authorship)
      who (wrote|ran|answered)( …)?
      ${OPERATOR} … (wrote|written|authored|drafted|answered)( …)?
    `,
    zh: `
      …(撰写|执笔|起草|编写|生成|产出|作答|执行|完成)(人|者|方|主体)?(?<=人|者|方|体|撰写|执笔)
      …作者
      …(代写|代笔)
      ${RESULT}(来源|出处)
    `,
    is: ['written by', 'main session wrote output', '正文撰写方'],
    isNot: ['saved by', '经手人'],
  }),
  carrier_launched: label({
    en: `
      (was )?(a )?(real )?(${CHILD}|thread|participant|carrier|agent) (was )?(actually )?${LAUNCHED}
      (actually )?(launched|spawned|invoked)
    `,
    zh: `
      (是否)?已?(实际|真正)?(启动|创建|派出)了?(${CHILD}|线程|参与者)
      (${CHILD}|线程)(是否)?已?(启动|创建)
    `,
    is: ['worker launched', '是否启动子代理'],
    isNot: ['launched at'],
  }),
  path_readability_evidence: label({
    en: `
      (… )?(readab*|rdbl|${READ_PROOF}|load (evidence|proof|check))( …)?
      (${PROOF_TOPIC} (… )?)?(evidence|proof)( (of|that) … (read*|load*|open*|access*)( …)?)?
      (can|could) … read(…)?
      path (check|verified|ok)
      access (check|evidence|proof)
      ${ARTIFACT} (first line|opening line|title( line)?)
    `,
    zh: `
      …(可读|能读|读得到)…
      …(读取|加载|读到|已读|路径|读档)…(证据|证明|凭证|凭据|依据|确认|验证|核验|回执|检查)
      证据
      凭据
      (角色|规范)(文件)?的?(首句|首行|第一[句行]|标题)
    `,
    is: ['readability', 'proof of read', '可读性证据'],
    isNot: ['reader', '证据不足之处'],
  }),
  canonical_artifact_sha256: label({
    en: `
      (${ARTIFACT} )?sha ?256
      ${ARTIFACT} (hash|digest)
    `,
    zh: `
      ${ARTIFACT}(哈希|摘要)
    `,
    is: ['artifact hash'],
    isNot: ['commit hash'],
  }),
  canonical_artifact_received: label({
    en: `
      (canonical |${ARTIFACT} )(was )?(received|loaded|read|pasted|opened)( …)?
      (received|loaded|read|got) (the )?(canonical|${ARTIFACT})( …)?
    `,
    zh: `
      (是否)?(已|所)?(完整)?(收到|加载|读取|读到?|载入?)了?的?(${ARTIFACT}|角色)…
      (${ARTIFACT}|角色)(是否)?已?(收到|加载|读取|读到?|载入)…
      角色全文
    `,
    is: ['canonical artifact loaded', '已加载规范文件'],
    isNot: ['canonical artifact'],
  }),
  source_material_received: label({
    en: `
      (source|input)s? (materials? |files? )?received
      materials? received
      received (source )?materials?
    `,
    zh: `
      (是否)?已?收到(源|原始)?(材料|稿件)
      (源|原始)?(材料|稿件)(是否)?已?收到
    `,
    is: ['source received', '是否收到材料'],
    isNot: ['received at'],
  }),
  canonical_artifact_version: label({
    en: `
      (${ARTIFACT}|canonical|skill|prompt|agent|role) (version|ver|rev)
      version
      ver
    `,
    zh: `
      (${ARTIFACT}|技能|角色)?的?版本号?
    `,
    is: ['spec version', '版本'],
    isNot: ['draft version'],
  }),
  participant_type: label({
    en: `
      (${ARTIFACT}|canonical|participant|role) (type|kind)
    `,
    zh: `
      (${ARTIFACT}|参与者|角色)(类型|类别)
    `,
    is: ['participant type', '参与者类型'],
    isNot: ['file type'],
  }),
  canonical_artifact_path: label({
    en: `
      (bound |registered |canonical )?${ARTIFACT_NAME}${LOCATION}
      (role|agent|prompt|skill|participant) (path|source)
    `,
    zh: `
      (技能|绑定的?|登记的?|权威|规范|标准|正式)? (${ARTIFACT}|技能文件|定义)${LOCATION_ZH}
      (角色|技能)(路径|来源|出处)
    `,
    is: ['role file', 'canonical path', '规范文件'],
    isNot: ['output path', '输入文件'],
  }),
  invocation_mode: label({
    en: `
      ((invocation|invoke|execution|exec|call|run|dispatch|delivery|launch|inv) )?(mode|method)
      how( … (invoked|called|sent|run|ran))?
      invocation( type)?
      invoked (via|by|as)
    `,
    zh: `
      (调用|执行|运行|启动|唤起|派发|送达|调起|投递|发起|送审)?(方式|模式|形式)
      怎么(请|调用?|给角色|发)
    `,
    is: ['mode', '调用方式'],
    isNot: ['failure mode', '付款方式'],
  }),
  packet_type: label({
    en: `
      (packet|record) (type|kind)
    `,
    zh: `
      (调用包|包|记录)(类型|类别)
    `,
    is: ['packet type'],
    isNot: ['packet'],
  }),
  carrier_type: label({
    en: `
      carrier( (type|kind))?
      carried by
      channel
      runner
      (ran|runs|running) (on|in|as|via)
      via
      vehicle
    `,
    zh: `
      (执行|运行|调用)?(载体|承载|通道|渠道)(类型|类别|方式|形式|方|者)?
    `,
    is: ['carrier', '载体类型'],
    isNot: ['carrier id'],
  }),
  native_agent_id: label({
    en: `
      ${NATIVE} (sub ?)?agent( (name|id|type))?
      (sub ?)?agent (name|type)
      resolved( (to|as|name))?
      spawned (as|name|agent name)
    `,
    zh: `
      (原生|注册|登记|实际|平台)的? (子 )?(代理|智能体|agent) (名称?|类型|id|标识)?
      (子 )?(代理|智能体|agent) (名称?|类型)
      注册名
    `,
    is: ['subagent type', '原生代理名'],
    isNot: ['agent id'],
  }),
  agent_id: label({
    en: `
      (sub ?agent|worker|instance)( ${ID})?
      (child |spawned |sub )?(agent|task|agent instance) ${ID}
      agent path
    `,
    zh: `
      子 (代理|智能体|任务|agent) (实例)? ${ID}?
      (代理|智能体|实例|agent|worker) (实例)? ${ID}
    `,
    is: ['subagent', '子代理编号'],
    isNot: ['agent'],
  }),
  external_session_id: label({
    en: `
      (external|outside|web|platform) (session|chat|conversation)( (${ID}|url|link))?
      (chat|conversation|share|source|session) (${ID}(?<!session id)|url|link)
      link
      url
    `,
    zh: `
      (外部|网页|平台)(会话|对话) (${ID}|链接|地址)?
      (会话|对话|分享)?(链接|网址)
    `,
    is: ['chat link', '对话链接'],
    isNot: ['chat'],
  }),
  child_session_id: label({
    en: `
      (child|sub) ?session( ${ID})?
      child( ${ID})?
    `,
    zh: `
      子会话 ${ID}?
    `,
    is: ['child session key', '子会话'],
    isNot: ['childhood'],
  }),
  thread_id: label({
    en: `
      (${THREAD_OWNER} )?(thread|session|conversation)( ${ID})?
      carrier ${ID}
      tid
      sid
      thr
    `,
    zh: `
      (codex )?(子|独立|参与者|评审|执行)?(线程|会话|对话) ${ID}?
      载体 ${ID}
    `,
    is: ['thread', '线程编号'],
    isNot: ['session logging'],
  }),
  display_name: label({
    en: `
      display( name)?
      (target )?${ROLE} name
      name
    `,
    zh: `
      (显示|展示|中文)名称?
      ${ROLE}(名称?|姓名)
      名称
    `,
    is: ['participant name', '显示名'],
    isNot: ['file name'],
  }),
  participant_id: label({
    en: `
      (target |invoked |called )?${ROLE}( ${ID})?
      pid
      reviewed by
    `,
    zh: `
      (目标|受邀)?${ROLE} ${ID}?
    `,
    is: ['reviewer', '参与者编号'],
    isNot: ['owner'],
  }),
  project_id: label({
    en: `
      proj(ect)?( ${ID})?
    `,
    zh: `
      (所属)?项目 ${ID}?
    `,
    is: ['project', '项目'],
    isNot: ['project root'],
  }),
  run_id: label({
    en: `
      run( ${ID}| name)?
      invocation ${ID}
    `,
    zh: `
      (本次)?运行 ${ID}?
      (调用|批次|执行) ${ID}
    `,
    is: ['run', '运行编号'],
    isNot: ['run type'],
  }),
  workflow: label({
    en: `
      workflow( id| name)?
      flow
      wf
    `,
    zh: `
      (工作)?流程?
    `,
    is: ['workflow', '流程'],
    isNot: ['cash flow'],
  }),
  stage: label({
    en: `
      stage
      phase
    `,
    zh: `
      阶段
      环节
    `,
    is: ['phase', '阶段'],
    isNot: ['staged'],
  }),
  execution_status: label({
    en: `
      ((${STATUS_TOPIC}|${CHILD}) )?(status|state|outcome)
      (run|execution|thread|spawn|launch|${CHILD}) result
      result
      (has )?returned
      came back
      completed
    `,
    zh: `
      (执行|运行|调用|返回|当前|最终|回传|回收|完成|线程|${CHILD})?(状态|情况)(?<!^情况)
      (执行|运行|调用|线程|启动|${CHILD})?结果
      (是否)?已?返回
    `,
    is: ['status', '执行状态'],
    isNot: ['gate status', '稿件状态'],
  }),
  strict_invocation_required: label({
    en: `
      strict(ness)?( (invocation|mode|profile))?( required)?
    `,
    zh: `
      (是否)?(要求|需要)?严格(调用|模式|执行)?(要求)?
    `,
    is: ['strict', '严格调用'],
    isNot: ['restrictions'],
  }),
  persistent_required: label({
    en: `
      persisten(t|ce)( carrier| session)? (required|needed)
      (needs?|requires?) persisten(t|ce)( …)?
      must (be )?resum*
    `,
    zh: `
      (是否)?(需要?|要求|必?须)…(持久|持续|常驻|可续|续接|保持)…
      持久…(要求|需求)
    `,
    is: ['persistence needed', '需要持久会话'],
    isNot: ['persistent available'],
  }),
  persistent_available: label({
    en: `
      persisten(t|ce)( carrier| session)? available
      resumable
      can (be )?resumed?
      resume available
    `,
    zh: `
      (是否)?(可以?|能|支持)否?(持久|持续|续接|续聊|续用|恢复|续)(会话|对话)?
      持久…可用
    `,
    is: ['resumable', '能否续接'],
    isNot: ['resume method'],
  }),
  task_prompt_authority: label({
    en: `
      task( prompt)? authority
    `,
    zh: `
      任务(提示词?)?的?(权限|效力|地位|权威)
    `,
    is: ['task authority', '任务提示权限'],
    isNot: ['task'],
  }),
  output_structure_authority: label({
    en: `
      (output )?structure authority
    `,
    zh: `
      (输出)?结构的?(权限|权威)
    `,
    is: ['structure authority'],
    isNot: ['structure'],
  }),
  source_primary_language: label({
    en: `
      source( primary)? lang(uage)?
    `,
    zh: `
      (源|原文|材料)的?(主要?)?语(言|种)
    `,
    is: ['source language', '源语言'],
    isNot: ['language'],
  }),
  output_language_policy: label({
    en: `
      (output )?language policy
      output lang(uage)?
    `,
    zh: `
      (输出)?语言(策略|政策)
      输出语言
    `,
    is: ['language policy', '输出语言'],
    isNot: ['language'],
  }),
  human_confirmation_artifact: label({
    en: `
      (needs |for )?human (confirmation|review)( (artifact|required|needed))?
    `,
    zh: `
      (是否)?(需要?)?人工确认(件|产物|工件)?
    `,
    is: ['human confirmation', '需人工确认'],
    isNot: ['human'],
  }),
  knowledge_base_path: label({
    en: `
      knowledge base( path)?
      kb( path)?
    `,
    zh: `
      知识库(路径|目录)?
    `,
    is: ['knowledge base', '知识库'],
    isNot: ['knowledge'],
  }),
  turn_type: label({
    en: `
      turn( (type|kind|#))?
    `,
    zh: `
      (轮次|回合)(类型)?
      本轮
    `,
    is: ['turn', '轮次'],
    isNot: ['return'],
  }),
  recorded_time: label({
    en: `
      ${TIMED_EVENT} (at|on|time)
      date
      time(stamp)?
      when
    `,
    zh: `
      (返回|收到|完成|发送|启动|创建|调用|运行|执行|派发)?(时间|日期)
    `,
    is: ['returned at', '收到日期'],
    isNot: ['due date'],
  }),
  supersedes: label({
    en: `
      supersedes?
      replaces
      (redo|re ?run|revision|continuation|retry) of
      revises
      continues
      follows
      (previous|prior|earlier) run( id)?
    `,
    zh: `
      取代
      替代
      重做自?
      修订自
      续接自?
      承接
      上一?(次|轮)运行
    `,
    is: ['supersedes', '取代'],
    isNot: ['supervises'],
  }),
  blocked_reason: label({
    en: `
      (blocked|block|stop|failure) reason
    `,
    zh: `
      (阻塞|停止|失败)原因
    `,
    is: ['blocked reason'],
    isNot: ['reason'],
  }),
  embedded_inputs: label({
    en: `
      (embedded|inline|pasted) (inputs?|materials?|text|source)
    `,
    zh: `
      (内嵌|嵌入|内联|粘贴)的?(输入|材料|内容|原文|文本)
    `,
    is: ['embedded input', '内嵌材料'],
    isNot: ['input'],
  }),
  task_input: label({
    en: `
      task inputs?
    `,
    zh: `
      任务输入
    `,
    is: ['task input'],
    isNot: ['task'],
  }),
  context_files: label({
    en: `
      context( (files?|pack|docs?|materials?))?
      background( files?)?
      reference (files?|materials?)
    `,
    zh: `
      (上下文|背景|参考)(文件|材料|资料)?
    `,
    is: ['context', '背景文件'],
    isNot: ['contextual'],
  }),
  files_read: label({
    en: `
      (… )?(actually )?${WAS_READ}( (in full|files?|list|this time|first))?(?<!can be read)
      what (i|it|was) … read
      reads
    `,
    zh: `
      (${CHILD}|线程|参与者)?(实际|本次|我)?(已|所)?(读取?|阅读|加载|收到)了?过?的?${THING_READ_ZH}?
    `,
    is: ['files actually read', 'loaded', '实际读取'],
    isNot: ['readme', '读者'],
  }),
  files_written: label({
    en: `
      (files? )?(written|wrote|created|changed)( files?)?
      writes
      what … (wrote|written)
      output files
      artifacts
    `,
    zh: `
      (写入?|写出|生成|产出)了?的?(文件|什么)
      写入
      写出
      产物
    `,
    is: ['wrote', '写了什么'],
    isNot: ['written by'],
  }),
  input_files: label({
    en: `
      inputs?( (files?|paths?|docs?|materials?|runs?|outputs?))?
      in
      sources
      source (files?|runs?|materials?|outputs?|docs?)
      materials?
      under review
      (draws|drew|drawn) on
      based on
      (… )?(included|merged|integrated|synthesi[sz]ed)( (runs?|outputs?|from))?
    `,
    zh: `
      (输入|送审|待审|被审|评审|审查|审阅|源)(文件|材料|对象|稿件?|清单)
      输入
      材料
      稿件
      纳入…
      (汇总|整合)?来源(运行|清单|列表)
      取材
    `,
    is: ['inputs', '送审材料'],
    isNot: ['input tokens'],
  }),
  source: label({
    en: `
      source( metadata)?
      (return|reply) source
      later reply from
      origin
      provenance
      platform
      from
      sender
    `,
    zh: `
      (返回|回复)?(来源|出处)(信息|说明)?
      平台
      发件人
    `,
    is: ['source', '来源'],
    isNot: ['source language'],
  }),
  prompt_to_send_path: label({
    en: `
      prompt( to send)?( path)?
    `,
    zh: `
      (发送|启动)的?提示词?(路径)?
    `,
    is: ['prompt'],
    isNot: ['prompt path reference'],
  }),
  skill_execution_record_path: label({
    en: `
      (skill )?(execution )?record path
    `,
    zh: `
      (技能)?执行记录(路径)?
    `,
    is: ['record path'],
    isNot: ['record'],
  }),
  returned_output_path: label({
    en: `
      (return(ed)?|output|result|reply|returned output) (path|file|location|to)
      (save|saved|write) (to|as|in)
      out
    `,
    zh: `
      (返回|输出|回传|结果|保存|回收|产出)(路径|位置|文件|到)
      存放(位置)?
      回信存
    `,
    is: ['return path', '返回位置'],
    isNot: ['return'],
  }),
  output_contract: label({
    en: `
      outputs?( (contract|requirements?|format|spec))?
      deliverables?
      contract
    `,
    zh: `
      (输出|产出|交付)(约定|契约|要求|格式|合同|规格|物)?
    `,
    is: ['output', '输出约定'],
    isNot: ['output path'],
  }),
  current_task: label({
    en: `
      (current |the |this )?(task|ask|brief|request|question|assignment|job)( (description|prompt))?
      instructions
    `,
    zh: `
      (当前|本次|本轮)?任务(说明|描述|内容)?
      要什么
      指令
    `,
    is: ['task', '本次任务'],
    isNot: ['task id'],
  }),
  continuity_policy: label({
    en: `
      continuity( policy)?
    `,
    zh: `
      (连续性|续接|延续)(策略|政策|规则)?
    `,
    is: ['continuity'],
    isNot: ['continue'],
  }),
  session_logging: label({
    en: `
      (session )?log(ging)?( path)?
    `,
    zh: `
      会话(记录|日志)(路径)?
      日志
    `,
    is: ['session log'],
    isNot: ['login'],
  }),
  forbidden_actions: label({
    en: `
      (forbidden|prohibited|banned|disallowed|not allowed)( …)?
      prohibitions
      (do not|don't|must not|never)s?( do)?
      red lines
    `,
    zh: `
      (禁止|严禁|不得|不许)(事项|行为|动作|操作|项|的…)?
      红线
      禁令
    `,
    is: ['forbidden', '禁止事项'],
    isNot: ['forbearance'],
  }),
  runtime_acceptance_rule: label({
    en: `
      (runtime )?accept(ance)?( (rule|criteria|condition|when|if|only if)s?)?
      reject (if|when)
      done when
    `,
    zh: `
      (运行时)?(验收|采信|接受|采纳|接收)(规则|条件|标准|要求|口径)?
    `,
    is: ['accept when', '采信条件'],
    isNot: ['accepted'],
  }),
  skipped_or_failed_steps: label({
    en: `
      (steps )?(skipped|failed|not (run|done)|left out)( (or|and) (skipped|failed))?( steps?)?
      skips
      failures
      deviations
    `,
    zh: `
      (跳过|失败|未执行|未完成|没做)((或|与|和|及)?(跳过|失败))?的?(步骤|项|情况)?
    `,
    is: ['skipped', '跳过或失败的步骤'],
    isNot: ['skipper'],
  }),
  procedure_steps_completed: label({
    en: `
      ((completed|executed) )?(procedure|process|steps?|procedure steps)( ${CARRIED_OUT})?
      what (i|was|we) (did|done|ran)
      did
      done
      actions( taken)?
      work done
    `,
    zh: `
      (?!下|后续|未|待)[一-龥]{0,4}(步骤|过程|经过)(完成情况|记录)?
      做了(什么|哪些…)
      怎么做的
    `,
    is: ['steps completed', '已完成步骤'],
    isNot: ['next steps'],
  }),
  validation_checks: label({
    en: `
      (… )?${CHECKS}( (checks?|results?|run|done|performed))?
      (how )?(… )?(checked|validated|verified)
    `,
    zh: `
      …(校验|验证|检查|自检|自查|核验|复核|核对)(项目?|结果|情况|记录|方式)?
    `,
    is: ['validation', '校验'],
    isNot: ['checklist'],
  }),
  output_summary: label({
    en: `
      (output |result )?summary
    `,
    zh: `
      (输出|结果)?(摘要|小结|概要)
    `,
    is: ['summary', '结果摘要'],
    isNot: ['summer'],
  }),
};

export const FIELD_LABELS = Object.entries(LABELS) as [Field, Concept][];
