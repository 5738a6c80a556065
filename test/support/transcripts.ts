// These helpers write a transcript from a list of steps. A step is { prompt }, { say },
// { read, output }, { write, text }, { run, output }, { tool, input, output } or a raw { line }.
export const CWD = '/home/user/sample';
export const SESSION = '8a525d27-61c0-4a12-8523-a3ea345290cf';
export const CODEX_PARENT = '019f0000-2b7e-7d19-8c53-40e6a97d1f82';
/** By default a thread starts after the files of any test were written. */
const LATER = '2100-01-01T00:00:00.000Z';

const jsonLines = (lines) => lines.map((line) => `${JSON.stringify(line)}\n`).join('');
export const event = (type, rest) => ({ type: 'event_msg', payload: { type, ...rest } });
export const response = (type, rest) => ({ type: 'response_item', payload: { type, ...rest } });
export const item = (type, rest) => event('item_completed', { item: { type, ...rest } });
const commandOf = ({ read, run }) => run ?? `sed -n '1,200p' ${read}`;
const patchOf = ({ write, text }) =>
  `*** Begin Patch\n*** Add File: ${write}\n${text.replace(/^|\n/g, '$&+')}\n*** End Patch\n`;

function olderCodex(step, call_id) {
  if (step.prompt) return [event('user_message', { message: step.prompt })];
  if (step.say)
    return [
      response('message', {
        role: 'assistant',
        content: [{ type: 'output_text', text: step.say }],
      }),
    ];
  if (step.write) {
    return [
      response('custom_tool_call', { name: 'apply_patch', call_id, input: patchOf(step) }),
      response('custom_tool_call_output', { call_id, output: 'Exit code: 0\nOutput:\nSuccess.' }),
    ];
  }
  const { tool: name = 'exec_command', input = { cmd: commandOf(step) }, output = 'ok' } = step;
  return [
    response('function_call', { name, call_id, arguments: JSON.stringify(input) }),
    response('function_call_output', {
      call_id,
      output: `Wall time: 0.1 seconds\nOutput:\n${output}`,
    }),
  ];
}

function newerCodex(step, call_id) {
  if (step.prompt) return [item('UserMessage', { content: [{ type: 'text', text: step.prompt }] })];
  if (step.say)
    return [
      item('AgentMessage', { content: [{ type: 'Text', text: step.say }], phase: 'final_answer' }),
    ];
  if (step.tool) return olderCodex(step, call_id);
  const { output = 'ok' } = step;
  const script = step.write
    ? `await tools.apply_patch(${JSON.stringify(patchOf(step))})`
    : `await tools.exec_command({cmd:${JSON.stringify(commandOf(step))}})`;
  const effect = step.write
    ? item('FileChange', {
        changes: { [`${CWD}/${step.write}`]: { type: 'add', content: step.text } },
      })
    : item('CommandExecution', {
        command: ['/bin/zsh', '-lc', commandOf(step)],
        aggregated_output: step.wholeOutput ?? output,
      });
  return [
    response('custom_tool_call', { name: 'exec', call_id, input: `text(${script})` }),
    effect,
    response('custom_tool_call_output', {
      call_id,
      output: [{ type: 'input_text', text: `Script completed\nOutput:\n${output}` }],
    }),
  ];
}

/** Each `say` ends a turn. */
function codexTurns(stepLines, name, steps) {
  const lines = [];
  let isInTurn = false;
  for (const [index, step] of steps.entries()) {
    if (!isInTurn && !step.line) lines.push(event('task_started', { turn_id: `${name}-${index}` }));
    lines.push(...(step.line ? [step.line] : stepLines(step, `${name}-${index}`)));
    if (step.say) lines.push(event('task_complete', { last_agent_message: step.say }));
    if (!step.line) isInTurn = !step.say;
  }
  return lines;
}

function codex(stepLines, withOrdinals) {
  const file = (id, meta, lines, timestamp = LATER) => ({
    [`sessions/2026/07/01/rollout-2026-07-01T09-00-00-${id}.jsonl`]: jsonLines(
      [{ timestamp, type: 'session_meta', payload: { id, cwd: CWD, ...meta } }, ...lines].map(
        (line, ordinal) => (withOrdinals ? { ordinal, ...line } : line),
      ),
    ),
  });
  function write(id, steps, { parentSteps, inside = id, meta, time } = {}) {
    const own = codexTurns(stepLines, 'own', steps);
    if (!parentSteps) return file(id, { id: inside, ...meta }, own, time);
    const replayed = codexTurns(stepLines, 'parents', parentSteps);
    const ofFork = {
      forked_from_id: CODEX_PARENT,
      parent_thread_id: CODEX_PARENT,
      ...(withOrdinals && { subagent_history_start_ordinal: replayed.length + 1 }),
    };
    return {
      ...(!withOrdinals && file(CODEX_PARENT, {}, replayed)),
      ...file(id, ofFork, [...replayed, ...own]),
    };
  }
  return {
    variable: 'CODEX_HOME',
    threadVariable: 'CODEX_THREAD_ID',
    id: '019f0001-5591-7148-a762-175e660f63b0',
    fields: (id) => ({ thread_id: id }),
    write,
    writeSession: write,
  };
}

function claudeToolCall(step) {
  if (step.read) return ['Read', { file_path: `${CWD}/${step.read}` }];
  if (step.write) return ['Write', { content: step.text, file_path: `${CWD}/${step.write}` }];
  return step.tool ? [step.tool, step.input] : ['Bash', { command: step.run }];
}

export function claudeLines(steps, { agentId, sessionId = SESSION, time = LATER } = {}) {
  const line = (type, content, { message, ...rest } = {}) => ({
    type,
    sessionId,
    timestamp: time,
    isSidechain: Boolean(agentId),
    agentId,
    message: { role: type, content, ...message },
    ...rest,
  });
  return jsonLines(
    steps.flatMap((step, index) => {
      if (step.line) return [step.line];
      if (step.prompt) return [line('user', step.prompt, step.with)];
      if (step.say) return [line('assistant', [{ type: 'text', text: step.say }], step.with)];
      const [name, input] = claudeToolCall(step);
      const id = `${agentId}-${index}`;
      const result = {
        type: 'tool_result',
        tool_use_id: id,
        content: step.output ?? 'ok',
        is_error: step.failed,
      };
      return [
        line('assistant', [{ type: 'tool_use', id, name, input }]),
        line('user', [result], step.with),
      ];
    }),
  );
}

export const CLIENTS = {
  'older Codex': codex(olderCodex, false),
  'newer Codex': codex(newerCodex, true),
  'Claude Code': {
    variable: 'CLAUDE_CONFIG_DIR',
    threadVariable: 'CLAUDE_CODE_SESSION_ID',
    id: 'a0ecfa598b8d3e4c1',
    fields: (id) => ({
      carrier_type: 'agent_subsession_participant',
      thread_id: null,
      agent_id: id,
    }),
    write: (id, steps, { parentSteps = [], inside = id, time } = {}) => ({
      [`projects/-home-user-sample/${SESSION}/subagents/agent-${id}.jsonl`]:
        claudeLines(parentSteps) + claudeLines(steps, { agentId: inside, time }),
    }),
    writeSession: (id, steps) => ({
      [`projects/-home-user-sample/${id}.jsonl`]: claudeLines(steps, { sessionId: id }),
    }),
  },
};
