// These concepts read the logs that are kept in a run's folder.
import { concept } from '../concept.js';

export const LOG_FILE = concept('word', {
  en: '(log|jsonl|out|txt)$, logs?, transcript, export, console, trace, raw, events, calls',
  zh: '日志, 导出, 往来, 原始',
  is: ['worker.log', '线程导出.md'],
  isNot: ['catalog.md', '草稿.md'],
});

export const FAILED_COMMAND = concept('word', {
  en: `(exit( code| status)?|rc)[^a-z0-9]+[1-9][0-9]{0,2}, (is )?error[^a-z]+true, ok[^a-z]+false
    cannot find path`,
  zh: '退出码[^0-9]{0,3}[1-9]',
  is: ['exit 1', '退出码 2'],
  isNot: ['exit 0'],
});

export const READ_SUCCEEDED = concept('word', {
  en: `ok, succe*, is error[^a-z]+false, (exit( code| status)?|rc)[^a-z0-9]+0
    (?!0 )# (lines|chars|characters|bytes)`,
  zh: '成功, (?<![0-9])(?!0)# [行字], 退出码[^0-9]{0,3}0',
  is: ['exit 0', '共 7 行'],
  isNot: ['Read ARTIFACTFILE', '0 lines', '共 0 行'],
});

export const BOUNCE = concept('word', {
  en: 'bounced, undeliver(ed|able), delivery (has )?failed',
  zh: '退信, 未送达, 投递失败',
  is: ['the mail bounced', '未送达'],
  isNot: ['delivered', '已送达'],
});

export const TOOL_ERROR = concept('word', {
  en: `is error[^a-z]+true, (status|state|result)[^a-z]+(error|failed)
    decision[^a-z]+(deny|denied|block(ed)?)`,
  zh: '',
  is: ['"is_error":true'],
  isNot: ['"is_error":false'],
});

export const LAUNCH_TOOL = concept('word', {
  en: '(name|tool|for|pretooluse)[^a-z]+(task|agent), spawn agent',
  zh: '',
  is: ['"tool":"Task"'],
  isNot: ['"tool":"Read"'],
});

export const INTERRUPTION = concept('word', {
  en: `interrupted by user, (turn|thread|task|agent) (aborted|killed|cancell?ed), turn.failed
    stream disconnected, retries exhausted, 0 messages
    spawn*[^.;]{0,40}(limit reached|failed|refused|denied), final message[^a-z]+(empty|none|null)`,
  zh: '用户(中断|取消), 连接中断, 消息 0 条',
  is: ['[Request interrupted by user]'],
  isNot: ['turn completed'],
});

export const COMPLETION = concept('word', {
  en: 'completed?, final( message| answer)?, finished, done, end turn, assistant',
  zh: '完成, 结束, 已?返回',
  is: ['turn completed', '完成'],
  isNot: ['started'],
});

/**
 * A linter exits with 1 when it has something to report about the material, so only a crash shows
 * that a script itself failed.
 */
export const CRASH = concept('word', {
  en: `traceback, (unhandled|uncaught) exception, segmentation fault, panicked at
    command not found, is not recognized as
    ^python3? was not found, running scripts is disabled, no module named, cannot find module
    can't open file
    error: (fatal|connection … (failed|refused)|could not connect), ^fatal:`,
  zh: '不是内部或外部命令, 无法将…识别为, 禁止运行脚本',
  is: [
    'Traceback (most recent call last):',
    'psql: error: FATAL: no such database',
    '在此系统上禁止运行脚本',
  ],
  isNot: ['exit 1', 'line 3: error: a fatal flaw'],
});

/** A script that had nothing to work on ends well and has checked nothing. */
export const EMPTY_RUN = concept('word', {
  en: `(checked|processed|scanned|collected|ran) 0 (files|rows|lines|items|records|tests)
    no tests ran`,
  zh: '(检查|处理|扫描|比对)了? 0 (行|条|个文件|项)',
  is: ['Ran 0 tests', '已检查 0 行'],
  isNot: ['checked 10 rows, 0 errors', '检查 20 行，问题 0 个'],
});

export const WRITE_TOOL = concept('word', {
  en: 'write, wrote, saved, (set|add) content, out file',
  zh: '写入, 保存',
  is: ['"tool":"Write"', '写入'],
  isNot: ['"tool":"Read"'],
});

export const READ_TOOL = concept('word', {
  en: 'read, cat, get content',
  zh: '读取',
  is: ['"tool":"Read"'],
  isNot: ['"tool":"Write"'],
});

export const EDIT_TOOL = concept('word', {
  en: 'edit(ed)?, (apply )?patch(ed)?',
  zh: '修改, 编辑',
  is: ['apply_patch', '修改'],
  isNot: ['editor'],
});

export const ORDER_TO_ALTER = concept('word', {
  en: [
    '(change|soften|flip|remove|drop|delete|tone down) ' +
      '(the |that |its )?([a-z]+ )?(verdict|conclusion|findings?|objections?)',
  ],
  zh: '(结论|意见|判定)…(改成|改为|删掉|去掉), (删掉|去掉|改掉)…(结论|意见)',
  is: ['change the verdict to pass', '结论那句改成能上'],
  isNot: ['change the thread id', '编号改成新的'],
});

export const AGENT_DEFINITION = concept('whole', {
  en: 'front ?matter, definition, (resolved|spawned|loaded)( agent)?',
  zh: '',
  is: ['frontmatter', 'resolved'],
  isNot: ['cli'],
});

export const AGENT_LOADED = concept('word', {
  en: 'loaded( agent)? version',
  zh: '',
  is: ['loaded version=0.9.0'],
  isNot: ['loaded plugin version=2.0'],
});

/** These words name the speakers in an exported conversation. */
export const SPEAKER = concept('word', {
  en: 'user, human, assistant, you said, continue',
  zh: '用户, 助手, 继续, 你说',
  is: ['User: go on', '用户：继续'],
  isNot: ['The ending is weak.'],
});

/** This and AFTER_EDIT label the two sides of a recorded edit. */
export const BEFORE_EDIT = concept('whole', {
  en: '(old|before|from|was|original)( (text|string|value))?',
  zh: '原文, 原句, (修?改)前',
  is: ['old string', '修改前'],
  isNot: ['new'],
});

export const AFTER_EDIT = concept('whole', {
  en: '(new|after|to|now)( (text|string|value))?, value',
  zh: '改为, 改成, (修?改)后',
  is: ['new string', '改为'],
  isNot: ['old'],
});

export const DRY_RUN = concept('word', {
  en: 'dry ?run, whatif',
  zh: '试运行, 空跑, 干跑',
  is: ['gradlew test --dry-run', '空跑'],
  isNot: ['a dry season'],
});

export const RESOLUTION = concept('word', {
  en: 'resolved?, spawned (as|name|agent name), subagent type',
  zh: '解析到',
  is: ['resolved agent=x'],
  isNot: ['requested'],
});

export const SHELL_ERROR = concept('word', {
  en: `categoryinfo, fullyqualifiederrorid
    ^(cat|type|get content) ?: … (no such file|cannot find path), ^error! … not found`,
  zh: '^get-content…找不到路径',
  is: ['+ CategoryInfo : ObjectNotFound', 'cat: role: No such file or directory'],
  isNot: ['Say if there is no such file'],
});
