// What the logs that lie in a run say.
import { concept } from '../concept.js';

export const LOG_FILE = concept('word', {
  en: '(log|jsonl|out|txt)$, logs?, transcript, export, console, trace, raw, events, calls',
  zh: '日志, 导出, 往来, 原始',
  is: ['worker.log', '线程导出.md'],
  isNot: ['catalog.md', '草稿.md'],
});

export const FAILED_COMMAND = concept('word', {
  en: `exit( code| status)?[^a-z0-9]+[1-9][0-9]{0,2}, (is )?error[^a-z]+true, ok[^a-z]+false, cannot find path`,
  zh: '退出码[^0-9]{0,3}[1-9]',
  is: ['exit 1', '退出码 2'],
  isNot: ['exit 0'],
});

export const READ_SUCCEEDED = concept('word', {
  en: 'ok, succe*, is error[^a-z]+false, exit( code| status)?[^a-z0-9]+0, # (lines|chars|characters|bytes)',
  zh: '成功, # 行, # 字, 退出码[^0-9]{0,3}0',
  is: ['exit 0', '共 7 行'],
  isNot: ['Read ARTIFACTFILE'],
});

export const BOUNCE = concept('word', {
  en: 'bounced, undeliver(ed|able), delivery (has )?failed',
  zh: '退信, 未送达, 投递失败',
  is: ['the mail bounced', '未送达'],
  isNot: ['delivered', '已送达'],
});

export const TOOL_ERROR = concept('word', {
  en: 'is error[^a-z]+true, (status|state|result)[^a-z]+(error|failed)',
  zh: '',
  is: ['"is_error":true'],
  isNot: ['"is_error":false'],
});

export const LAUNCH_TOOL = concept('word', {
  en: '(name|tool|for)[^a-z]+(task|agent), spawn agent',
  zh: '',
  is: ['"tool":"Task"'],
  isNot: ['"tool":"Read"'],
});

export const INTERRUPTION = concept('word', {
  en: `interrupted by user, (turn|thread|task|agent) (aborted|killed|cancell?ed), turn.failed, stream disconnected, retries exhausted, 0 messages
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

/** A linter exits with 1 when it finds a fault in the material, so only a crash is a script's own failure. */
export const CRASH = concept('word', {
  en: 'traceback, (unhandled|uncaught) exception, command not found, is not recognized as, segmentation fault, panicked at',
  zh: '不是内部或外部命令, 无法将…识别为',
  is: ['Traceback (most recent call last):'],
  isNot: ['exit 1'],
});

export const DRY_RUN = concept('word', {
  en: 'dry ?run, whatif',
  zh: '试运行, 空跑, 干跑',
  is: ['gradlew test --dry-run', '空跑'],
  isNot: ['a dry season'],
});

export const RESOLUTION = concept('word', {
  en: 'resolved?, subagent type',
  zh: '解析到',
  is: ['resolved agent=x'],
  isNot: ['requested'],
});

export const SHELL_ERROR = concept('word', {
  en: 'categoryinfo, fullyqualifiederrorid, ^(cat|type|get content) ?: … (no such file|cannot find path), ^error! … not found',
  zh: '^get-content…找不到路径',
  is: ['+ CategoryInfo : ObjectNotFound', 'cat: role: No such file or directory'],
  isNot: ['Say if there is no such file'],
});
