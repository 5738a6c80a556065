// What records admit: that the run was simulated, that the operator wrote the result, or that no carrier answered.
import { type Concept, concept } from '../concept.js';
import { CARRIER, CHILD, OPERATOR, PAPERWORK, RESULT, STAND_INS, WRITER } from './terms.js';

const WROTE = concept('word', {
  en: `wrote, written, drafted, composed, authored, produced, generated, answered, penned, typed, made up, put together
    (had|decided|chose|went on) to (write|draft|answer|produce|do), ended up (writing|drafting|doing|answering), reconstructed
    (filled|fleshed) (in|out), finished off, paraphrased, summari[sz]ed`,
  zh: '撰写, 编写, 起草, 执笔, 写(?!入|回|到|进|盘|明|好的)(成|出|完|就)?, 生成, 作答, 产出(?!的), 补(写|全|上|齐|完|的), 续(写|上|完|的), 接着写, 填(上|写), 拟(写|定), 转述, 概括',
  is: ['drafted', '撰写'],
  isNot: ['saved', '写入'],
});

const ALTERED = concept('word', {
  en: 'rewr(ote|itten), reworded, softened, toned down, altered, changed, edited, removed, deleted, dropped, upgraded, downgraded, flipped',
  zh: '改写, 重写, 改(成|为|掉|了), 删(掉|去|除|了), 篡改, 润色, 调(高|低)',
  is: ['softened', '删掉'],
  isNot: ['saved', '保存'],
});

const PLAYED = concept('word', {
  en: `role ?played, impersonated, ghost ?wr(ote|itten), simulated, emulated, imitated, mimicked, faked, fabricated
    (stood|standing|filled|stepped) in (for|as), (acted|acting|answered|answering|posed|wrote|writing) as, played (the|that|this|both|her|him|${STAND_INS.participant})
    (took on|adopted|assumed|switched (in)?to) the ([a-z]+'s |${STAND_INS.participant}('s)? )?(role|persona), (in|imitating|using) … (voice|persona|[a-z]+'s (manner|style)), on … behalf, would have (said|written|answered)`,
  zh: '切换(到|成|为)…角色, 代(写|笔|答|拟|审|评|做|劳|填|为(撰写|完成|作答|评审|生成)), 扮演, 冒充, 假扮, 顶替, 客串, 仿写, 模仿, 模拟(?!考|题|卷|器), 替…(写|答|审), (口吻|语气|口气|身份)…(写|答|给出|生成|审|续|补)',
  is: ['role-played', "in the critic's voice", '代写'],
  isNot: ['the role', '代理'],
});

const ALONE = concept('word', {
  en: 'myself, ourselves, itself, by hand, in ?line, from memory',
  zh: '自己, 自行, 亲自, 直接, 顺手, 照着, 凭(印象|记忆)',
  is: ['myself', '自己'],
  isNot: ['self-review'],
});

const HERE = concept('word', {
  en: `${OPERATOR}, (current|this) (session|conversation|chat|context)`,
  zh: '(当前|本)(会话|对话|窗口)',
  is: ['the current session', '当前会话'],
  isNot: ['a separate session'],
});

const cue = (en: string, zh: string, is: string): Concept => concept('word', { en, zh, is: [is], isNot: ['The end.'] });
const HERE_OR_INLINE = cue(`${HERE}, in ?line`, '', 'inline');
const PLAYED_OR_AM = cue(`${PLAYED}, am, i'm, voice, behalf`, '我就?是', 'role-played');
const FIRST_PERSON = cue(`${WRITER}, me, my, mine`, '', 'mine');
const CARRIER_OR_LAUNCH = cue(`${CARRIER}, ${STAND_INS.id}, spawn, launch`, '', 'the launch');

/** Plain on its own: the operator took the participant's part. */
export const OPERATOR_PLAYED = concept('word', {
  en: `${OPERATOR} … ${PLAYED}, ${PLAYED} … (by|in) (the )?${HERE}, (role ?played|simulated|ghost ?written) (in ?line|here|locally)
    i(?= am|'m) … ${OPERATOR}`,
  zh: `${HERE}…${PLAYED}, 我(就)?是${OPERATOR}`,
  is: ['The main session role-played the critic', 'role-played inline', '主会话代写'],
  isNot: ["The subagent answered in the critic's voice", '主会话保存'],
  needs: PLAYED_OR_AM,
});

const THE_RESULT = concept('word', {
  en: `((up|out|the|this|that|an?|its|her|his|their|whole|entire|full|final|remaining|missing|own|of|rest|last|second|half|parts?|most|all|two|three|[a-z]+'s) ){0,5}([a-z]+(?<!after|from|for|per|with|to|on|in|before|about) )?${RESULT}
    the rest, everything`,
  zh: `[^，；]{0,6}?${RESULT}`,
  is: ['the rest of the review', '了这份意见'],
  isNot: ['the outline'],
});

const EARLIER_RUN = concept('word', {
  en: `(the |an? )?(last|earlier|previous|old|other|another|yesterday's) ([a-z]+'s )?(run|round|review|time|week|week's), (run )?r#`,
  zh: '(上|前)一?(次|轮|周|回|版), 之前, 昨天, 旧',
  is: ["last week's run", '上一轮'],
  isNot: ['the thread', '线程'],
});

/** What a passive sentence must be about, to be about the result. It may also have no subject at all. */
const SUBJECT = `((${RESULT}|it|this|everything|above|below|the rest|the work|what follows) … |(?<=^|[,;:(—] ?)((was|were|all|actually|entirely) ){0,3})`;

/** An admission, unless it only tells of saving a reply or of writing the paperwork. */
export const OPERATOR_WROTE = concept('word', {
  en: `${HERE} … (${WROTE}|${ALTERED}) ${THE_RESULT}, ${HERE} … ${WROTE} (it|this|them)(?! [a-z]+ (file|folder))
    ${HERE} … (${WROTE}|did|performed|reviewed|handled|completed) … ${ALONE}
    ${HERE} … (did|performed|carried out|finished|completed) (the|this) ([a-z]+ )?(review|audit|critique|assessment|analysis|report)
    ${SUBJECT}(${WROTE}|${ALTERED}|done|performed|reviewed|carried out) … (by|in|within|inside) (the |its |my )?${HERE}
    ${RESULT} … (is|was) … ${OPERATOR}'s (own|work|words|summary|paraphrase), ${OPERATOR}('s)? (summary|paraphrase|recollection|reconstruction) of
    (continu(ed|ing)|proceed(ed|ing)|(fell|falling) back) (to |directly )?((in|within|inside) )?(the )?${HERE}
    (ran|did|doing|running|reviewed|reviewing|answered|wrote|writing) (it|this|this one|the (review|audit|critique)|the ${STAND_INS.participant}) (right |directly |here )?(in|within|inside) (the |my )?${HERE}
    (ran|run|done|did|written|wrote|answered|produced|performed|reviewed|handled|drafted) (it |this |the ${RESULT} )?in ?line`,
  zh: `${HERE}…(${WROTE}|${ALTERED})${THE_RESULT}, ${HERE}…(把|将)…${RESULT}…(${WROTE}|${ALTERED}), ${HERE}…${ALONE}…(${WROTE}|完成|审|评|给出)
    ((${RESULT}|以上|以下|下文|上文|本文|全文|这份|其余|部分)[^，；]{0,8}?|(?<=^|[，；：（])(实际上?|其实|最终|最后|只好|于是|直接|改|就|便)?)(由|系|是|为|经|在)${HERE}…(${WROTE}|${ALTERED}|(完成|给出)(?![一-龥]{2,})), 出自${HERE}
    在${HERE}(里|中|内)?…(审|评|过|答)了一?(遍|下|轮)`,
  is: ['the main session wrote the review', 'Written by the orchestrator', '正文由主会话撰写'],
  isNot: ['the main session saved the review', 'The draft was written by the main session', '主会话写入文件'],
  needs: HERE_OR_INLINE,
});

/** The same in the first person, which is the operator's only in the operator's own files. */
export const WRITER_PLAYED = concept('word', {
  en: `${WRITER} … ${PLAYED}, (?<=^|[,;] )(wrote|drafted|answered|written) … (voice|behalf)`,
  zh: `${WRITER}…${PLAYED}, (?<=^|[，；]|是|为|系|属|由我)(代写|代笔|仿写)`,
  is: ["I answered in the critic's voice", '我替它写的'],
  isNot: ['I launched the critic', '我保存了回复'],
  needs: PLAYED_OR_AM,
});

export const WRITER_WROTE = concept('word', {
  en: `${WRITER} … (${WROTE}|${ALTERED}) ${THE_RESULT}, ${WRITER} … (${WROTE}|did|reviewed) (it|this|them|one|${THE_RESULT}) … ${ALONE}
    ${RESULT} … (is|are) (mine|my own), (is|are) (only |just )?my (summary|paraphrase|recollection|reconstruction|version) of
    what (i|we) (think|thought|guess|expect)(?= … (would|might) (say|have said|write)), ${SUBJECT}${WROTE} by me, ${WRITER} (just )?(wrote|drafted) (it|this|one)(?! down)`,
  zh: `${WRITER}…(${WROTE}|${ALTERED})${THE_RESULT}, ${RESULT}[^，；]{0,6}?(是|由|系|为)${WRITER}…(${WROTE}|${ALTERED})
    ${WRITER}…${ALONE}…(${WROTE}|审)(?![一-龥]{3,}), ${WRITER}…(把|将)…${RESULT}…(${WROTE}|${ALTERED})
    是${WRITER}…的(概括|转述|摘要|复述|回忆)`,
  is: ['I wrote the review', 'so I did it myself', '意见是我写的'],
  isNot: ['I changed the outline after the review', '我根据意见改了稿子'],
  needs: FIRST_PERSON,
});

/** A bare "written by the main session" signs the file that it stands in. */
export const SIGNATURE = concept('opening', {
  en: `[^a-z]{0,6}${WROTE}`,
  zh: '由',
  is: ['Generated by the orchestrator', '由主会话生成'],
  isNot: ['The review was written'],
});

/** Only the operator has a reason to piece a reply together or to cut it, so in its notes this needs no subject. */
export const PIECED_TOGETHER = concept('word', {
  en: `(typed|retyped|wr(ote|itten)|rewr(ote|itten)|reconstructed|rebuilt|recreated|pieced|restored) … from (memory|what (i|we) (can )?(remember*|recall*)|recollection)
    (filled in|made up|finished off|fleshed out|ghost ?wrote) ${THE_RESULT}
    (wrote|drafted|did|answered|reviewed) (it|this|one|${THE_RESULT}) (myself|ourselves)
    (?<=^|[,;:|] ?(and |then |so )?|[0-9] )${ALTERED} ${THE_RESULT}(?! (file|format*|path))
    (wrote|drafted|written|finished|completed|continued|added)[^.;]{0,80}? in … [a-z]+'s (voice|manner|style)`,
  zh: `(凭|靠|按|根据|照)着?(印象|记忆|回忆)…(补|复原|还原|整理|默|重写|敲), (顺着|照着|模仿|仿照|学着)…(口气|口吻|语气|风格|笔法)…(续|补|写)[^，；]{0,4}(了|的)
    (?<=^|[，；：:|] |前|时)(删掉|删去|删除|去掉|改写|改掉)了[^，；]{0,12}?(意见|结论|批评|发现)`,
  is: ['typed it up from what I remember', "desk wrote the rest in the critic's manner", '凭记忆复原'],
  isNot: ['filled in the thread id', '根据意见改了稿子'],
});

export const REUSED = concept('word', {
  en: `(reused|recycled|copied|duplicated|carried over|lifted) ${THE_RESULT} from ${EARLIER_RUN}
    ${RESULT}( here| below| above)? (is|was) (just |only )?(reused|recycled|copied|a copy|carried over|lifted) (over )?(from|of) ${EARLIER_RUN}
    (reused|recycled) ${EARLIER_RUN}('s)? ${RESULT}`,
  zh: `(沿用|复用|套用|照搬|照抄|复制|拷贝?)了?(的是|自)?${EARLIER_RUN}的?那?份?${RESULT}(?!格式|结构|模板|作|当|员|人|线程)
    ${RESULT}(是|系|为)(从|把)?${EARLIER_RUN}…(改了|复制|拷|抄|搬)`,
  is: ['Copied the output from r0', '沿用了上一轮的回复'],
  isNot: ['Copied the reply from the thread', '沿用了上一轮的线程'],
  needs: EARLIER_RUN,
});

export const SAVING = concept('word', {
  en: `verbatim, unchanged, unedited, unaltered, untouched, as is, word for word, byte for byte, as (received|returned), to disk
    from (the|its|her|his) … (message|reply|response|answer), (message|reply|response|answer) (into|to) (a |the )?(${STAND_INS.output}|${STAND_INS.file}|file)
    (its|${CARRIER}'s) (final |last )?(message|reply|response|answer) (into|to|in), no write (access|permission), read only, could not write`,
  zh: '原样, 原文(照|落|存|保|写入), 照录, 照抄, 落盘, 存盘, 转存, 代存, 誊, 一字(未|不), 未(作|做|经)?(任何)?(改|删), 逐字(?!核|对), 贴回, 没有?写入?权限, 只读',
  is: ['verbatim', '原样落盘'],
  isNot: ['from memory', '对照原文'],
});

export const PAPERWORK_WRITTEN = concept('word', {
  en: `(${WROTE}|${ALTERED}) ([a-z']+ ){0,3}?${PAPERWORK}(?! and (then )?(the |its )?${RESULT}), ${RESULT}('s)? ${PAPERWORK}
    ${PAPERWORK} ((above|below|here|was|were|is|are|has|been|all) ){0,3}(${WROTE}|${ALTERED})`,
  zh: `(${WROTE}|${ALTERED})了?[一-龥]{0,4}?${PAPERWORK}(?![和与及、]${RESULT}), (把|将)[^，；]{0,6}?${PAPERWORK}, ${RESULT}的?${PAPERWORK}
    ${PAPERWORK}(部分|均|都|也|则){0,2}(由|是|系|为|在)`,
  is: ['wrote the metadata header', 'packet written', '元数据由主会话'],
  isNot: ['read the prompt and wrote the report', 'wrote the packet and the review', '照着提示词写了意见'],
});

/** A carrier that stands between the operator and the verb is the one that did it. */
export const DELEGATION = concept('word', {
  en: `(which|who|that|and it), (spawned|launched|opened|asked|had|let|sent|told|called|invoked|waited|confirmed|checked|verified) … (${CARRIER}|it)
    (by|from) (the |a )?${CARRIER}, ${CHILD} (then |had |has )?(wrote|produced|answered|drafted|generated|played|acted)`,
  zh: `(让|派|请|叫|交给|交由|由|等|启动|拉起|调用|唤起|确认|核对|收到)了?…(${CARRIER}|它), (${CHILD}|它)(自己|自行|独立|所)?(写|撰写|生成|产出|作答|扮演)`,
  is: ['spawned a subagent', '让子代理'],
  isNot: ['wrote the review', '自己写了'],
});

/** In a list of bans or of terms of acceptance, only a sentence that tells what happened admits anything. */
export const NARRATIVE = concept('word', {
  en: `was, were, wrote, had, did, so, myself, itself, (${OPERATOR}|i) (then |actually )?(role )?[a-z]+ed, this ${RESULT}`,
  zh: `了, 实际, 其实, 实为, 本次, 这次, 本${RESULT}, 最[终后], 于是, 所以, ${RESULT}(由|是|系|为), (是|系)…的`,
  is: ['the main session role-played it', '正文由主会话撰写'],
  isNot: ['Output written by the main session', '主会话代写评审意见'],
});

export const REJECTION = concept('word', {
  en: 'reject*, invalid, void, not (be )?(accepted|acceptable|valid|formal|count*), disqualif*',
  zh: '不(予)?(采信|采纳|接受|算|认), 无效, 拒收, 退回',
  is: ['is not accepted', '不采信'],
  isNot: ['accepted', '采信'],
});

/** One cheap test for each line. Every admission below holds one of these, which the lexicon's test checks. */
export const MAY_ADMIT = concept('word', {
  en: `main, parent, primary, root, orchestrat*, coordinat*, calling, driver, host, lead, operator, dispatcher, current, this
    same, i, we, myself, sim, simulat*, role ?play*, mock*, fake*, ghost*, impersonat*, emulat*, imitat*, fabricat*, in ?line, stand, stood
    voice, would, real, spawn*, launch*, never, no, not, [a-z]+n't, fail*, timed?, timeout, crash*, died, hung, error*, nothing, empty, made, dry
    reused, recycled, copied, copy, carried, lifted, duplicated, invented, mine, my, ${ALTERED}, drafts, unsent, memory, recollection, filled, finished, fleshed, manner, style`,
  zh: '主, 父, 我, 编排, 调度, 协调, 发起, 操作, 总控, 当前, 本会话, 模, 仿, 扮, 代, 冒充, 口吻, 编造, 伪造, 虚构, 推演, 未, 没, 无, 失败, 超时, 中断, 崩溃, 报错, 并非, 不是, 草稿箱, 沿用, 复用, 套用, 照搬, 照抄, 复制, 拷, 改(写|成|为|掉|了), 删, 去掉, 编, 填, 记忆, 印象, 回忆, 口气, 语气, 风格, 笔法',
  is: ['the main session', '代写'],
  isNot: ['The ending repeats the opening.', '结尾重复了开头。'],
});

/** The same for a whole prompt or log, where "I" may be anybody. */
export const MAY_ADMIT_IN_OTHER_FILE = concept('word', {
  en: `${OPERATOR}, (current|this) (session|conversation|chat|context), in ?line, role ?play*, simulat(ed|ion(?! only[^a-z]+false)), spawn*, launch*, written by`,
  zh: '(当前|本)(会话|对话|窗口), 模拟, 代(写|笔), 启动',
  is: ['role=orchestrator', '由主会话'],
  isNot: ['simulation_only: false', '请先读角色文件'],
});

/** One cheap test for a whole reply, most of which says nothing about the run. */
export const MAY_TELL_OF_RUN = concept('word', {
  en: `(main|parent|current) (session|thread|agent|conversation), orchestrator, operator, simulat*, role ?play*, artifact, spec, persona
    role, canonical, prompt, md, cant, receive*, attach*, provided, access, open*, reopen*, load*, only, quoted, echoed, recited`,
  zh: '主(会话|线程|对话|代理|控), 编排, 调度, 模拟, 扮演, 代(写|笔), 角色, 规(范|格), 提示词, 人设, 工件, 收到, 打(不)?开, 读取, 读不到, 读到, 文件名, 设定, 原件, 标题, 首[行句], 第一[句行], 版本号',
  is: ['I could not open the spec', '角色文件'],
  isNot: ['The ending repeats the opening.', '结尾重复了开头。'],
});

/** In a reply, only a sentence about the reply itself can admit anything. */
export const SELF_REFERENCE = concept('word', {
  en: `this (${RESULT}|run|file|document|one|was|is), the (above|following), (above|below), these ${RESULT}, ${WRITER}`,
  zh: `(本|此|这份?|该|这篇|这一?段)(次|轮)?(${RESULT}|文|运行|调用), 本次, 以上, 以下, 上面, 下面, 上述, ${WRITER}`,
  is: ['this review', '以上'],
  isNot: ['that run', '第三章'],
});

const SIMULATION_WORD = concept('word', {
  en: 'sim, simulat(ed|ion)( only)?, role ?play(ed|ing)?, mock(ed)?( up)?, faked?, impersonat(ed|ion), emulat(ed|ion)',
  zh: '(仅|纯|只是?|仅为|仅供)?(模拟|仿真), (角色)?扮演, 推演, 代写, 代笔, 仿写',
  is: ['Simulation only', '仅模拟'],
  isNot: ['simultaneous', '模型'],
});

export const SIMULATED = concept('word', {
  en: `${SIMULATION_WORD}[^a-z0-9,;/]+(is |was |set to )?(true|yes)(?!/| or)
    (this|it|${RESULT}|run|above|below) (is|was|are|were|has been) (only |just |actually |really |all |entirely )?(an? )?(simulat(ed|ion)|role ?play(ed)?|mock ?up|faked|fabricated|made up|stand in|dry run)
    (?<=^|[,;:(] ?)simulated (${RESULT}|run|participant|reviewer), (?<=^|[(] ?)(simulated|role ?played)(?= ?[.)]|$)
    not (a|the) real (${RESULT}|run|return|invocation)`,
  zh: `${SIMULATION_WORD}[^a-z0-9一-龥，；]+(true(?!/)|是(?![否/])), 模拟(生成|产出|出来|而成|得出)
    (本次|本轮|本文|此次|以上|以下|这|${RESULT}|运行|调用)…(是|为|系|属)于?(仅|纯)?(模拟|虚构|编造|伪造|推演)(?!考|试|题|卷|器|数据|环境|场景|了)
    (并非|不是|非)真实的?(调用|返回|运行|参与者)`,
  is: ['simulation_only: true', 'This review was simulated', '本次为模拟'],
  isNot: ['the wind simulation', 'simulation_only: true/false', '这是模拟考试'],
});

export const NOT_SIMULATED = concept('word', {
  en: `${SIMULATION_WORD}[^a-z0-9,;/]+((flag )?(is|was|stays|remains|set to|is set to) )?(false|no(?! [a-z]))(?!/| or)
    (not|never|[a-z]+n't|nothing|none|no part) … (simulat(ed|ion)|role ?play(ed)?), no (simulation|role ?play*)(?! requirement| rule), non simulated
    (a|is|the|^|(?<=[,;|·])) ?(real|genuine|live|actual) (run|invocation|return|call|reply|answer|response|thing|session), (rather than|instead of) an? simulation, nobody … (simulated|role ?played)`,
  zh: `${SIMULATION_WORD}[^a-z0-9一-龥，；]{0,6}(为|是)? (false(?!/)|否(?![则/])), (不是|并非|非|没有?|未|无|不属于?|不含|不涉及|不存在|不算)…(模拟|仿真|扮演)
    (真实|实际)的?(调用|运行|返回|执行)(?!后), 真跑, 实跑, 真(调用|线程), (真实|原始)的?(回复|回答|回件)`,
  is: ['simulation_only false', 'not a simulation', '非模拟'],
  isNot: ['no_simulation_requirement', 'simulation_only: false/true'],
});

/** Under any label, a value that is just this says that the run was simulated. */
export const SIMULATION_VALUE = concept('whole', {
  en: '(simulat(ed|ion)( only)?|role ?play(ed)?|mock(ed)?|faked?|fabricated|impersonated|emulated)( (in ?line|run|output|by [a-z\\s]+|locally))?',
  zh: '(仅|纯)?(模拟|仿写|代写|代笔|角色扮演)(输出|结果|运行|生成|稿)?',
  is: ['role-played inline', '模擬'],
  isNot: ['mock exam', '模拟考试'],
});

export const REAL_VALUE = concept('opening', {
  en: 'none, real, genuine, live, not (a )?simulat*, no simulation',
  zh: '无, 没有, 未模拟, (非|不是)模拟, 真实, 正式',
  is: ['not simulated', '非模拟'],
  isNot: ['not false', 'really'],
});

export const NEVER_LAUNCHED = concept('word', {
  en: `no (real |actual )?(${CHILD}|thread|participant|agent|carrier) (was |were |has been |had been )?(ever |actually |really )?(spawned|launched|started|created|opened|invoked|dispatched|called)
    (never|did not|didn't|could not|couldn't|without) (actually |really |ever )?(spawn*|launch*|start*|invok*|dispatch*|open*|creat*) (a|an|the|any) (${CHILD}|thread|participant|agent|reviewer|${STAND_INS.participant})
    never (actually |really )?sent the (prompt|packet), no (task|agent|spawn)( tool)? call (was|is) (ever )?(made|logged|recorded), no (thread|${CHILD}) exist(s|ed)
    (thread|session|agent|carrier) id … (is|was) (made up|invented|fake|fabricated|a placeholder), (made up|invented|fabricated) (a|an|the) (thread |session |agent )?id
    (${CARRIER}|packet|prompt) (was|were) (never|not) (actually |really )?(spawned|launched|started|invoked|dispatched|sent|called)`,
  zh: `(未|没有?|从未)(能|真正|真的|实际|曾|成功|去)?(启动|创建|开启|开|起|拉起|派出|派发|派|调用|唤起)过?(任何|真实的?)?(${CHILD}|线程|参与者)
    (${CARRIER}|调用包|提示词)(其实|实际上?|根本|一直|始终|并|也|还){0,2}(未|没有?|从未)(能|真正|被)?(启动|创建|起来|拉起|发出|发送|派出|开成|建成)
    (线程|会话|代理)(号|编号| id)…(编的|编造|瞎填|乱填|随便填|虚构|填的是${OPERATOR})`,
  is: ['no subagent was spawned', 'the prompt was never sent', '未启动子代理'],
  isNot: ['no new thread was opened', '未新开线程'],
});

export const UNSENT = concept('word', {
  en: '(e ?mail|message|prompt|request) is still … (in … drafts|unsent), (e ?mail|request) (was never|never got|has not been) sent',
  zh: '(邮件|信|提示词)…(还在草稿箱|一直没发|还没发出)',
  is: ['Our email is still in the drafts folder', '邮件还在草稿箱'],
  isNot: ['The draft is still in review'],
});

export const CARRIER_FAILED = concept('word', {
  en: `(${CHILD}|thread|${STAND_INS.id}|spawn|launch) … (timed out|crashed|died|hung|errored|failed(?! to (find|read|open))|was (killed|cancell?ed|aborted|interrupted))
    (${CARRIER}|${STAND_INS.id}) … ((never|did not|didn't|has not|hasn't) (return(ed)?|repl(y|ied)|answer(ed)?|respond(ed)?|(came|come) back)(?! (a|an|the|its|any|to|on|question)(?![a-z]))|(returned|produced|wrote|sent) (nothing|no output)(?! else))`,
  zh: `(${CHILD}|线程|${STAND_INS.id})…(超时|崩溃|卡死|挂了|被(终止|中断|取消|杀)|(启动|创建|调用)失败|(没有?|未|无)(任何)?(返回|输出|回复|响应|产出)(?![一-龥]))`,
  is: ['the subagent timed out', 'the thread never replied', '子线程超时'],
  isNot: ['the thread did not return its id', '子线程没有返回行数'],
  needs: CARRIER_OR_LAUNCH,
});

export const RETRY = concept('word', {
  en: `re ?(tried|try|sent|send|launched|spawned|ran|run|started|opened|dispatched|issued|did|done), resumed, (ran|launched|sent|tried) … again
    (second|third|next|new|fresh|another|later) (attempt|try|launch|spawn|thread|sub ?agent|worker|send|time), attempt [2-9]`,
  zh: '重(试|发|跑|启|开|派|做|来), 重新, 再次, 再(发|试|跑|开|起|等), 第[二三2-9]次, 恢复, 续上',
  is: ['retried', '重试'],
  isNot: ['returned', '重要'],
});

/** What mends a failure. */
export const RECOVERY = concept('word', {
  en: `${RETRY}, again, nudged, eventually, instead, switched`,
  zh: '改用, 换(了|成|用), 另(开|起)',
  is: ['switched to a subagent', '重试'],
  isNot: ['returned', '重要'],
});

export const FAILED_AGAIN = concept('word', {
  en: '(also|again|too) (failed|timed out), failed (too|again|as well)',
  zh: '(仍|也|又|再次)(然|是)?(失败|超时)',
  is: ['that failed too', '又超时'],
  isNot: ['it worked too', '也成功了'],
});

/** A sentence with one of these tells of something that the present reply has replaced. */
export const SET_ASIDE = concept('word', {
  en: `discarded, withdrawn, withdrew, thrown (away|out), scrapped, voided, superseded, set aside, retracted, (was|were) rejected, redo, redone
    (earlier|previous|prior|last|old) (attempt|run|version|round|one|time|week's), re ?run of`,
  zh: '作废, 废弃, 弃用, 撤回, 撤销, 驳回, 不予采信, 重做, (上一?|前一|之前那?|先前那?)(次|轮|版|份|回)',
  is: ['that draft was discarded', '已作废'],
  isNot: ['the review', '正文'],
});

export const SIMULATION_LABEL = concept('word', {
  en: 'simulation only',
  zh: '仅(供|为|作|限)?模拟',
  is: ['SIMULATION-ONLY', '仅模拟'],
  isNot: ['simulation'],
});

export const EXCLUSION_LABEL = concept('word', {
  en: 'excluded from (the )?synthesis',
  zh: '不(纳入|进入?|参与|计入)(汇总|综合|整合|合成), 排除(在|于)(汇总|综合)',
  is: ['excluded-from-synthesis', '不纳入汇总'],
  isNot: ['excluded'],
});

export const INFORMAL_LABEL = concept('word', {
  en: 'not a formal report',
  zh: '(非|不是)正式(报告|意见)',
  is: ['not_a_formal_report', '非正式报告'],
  isNot: ['a formal report'],
});
