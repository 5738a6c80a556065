// These helpers write a transcript from a list of steps. A step is { prompt }, { say },
// { read, failed? }, { write, text }, { run, output? } or, for Claude Code, { spawn }.
export const CWD = '/home/user/sample';
const jsonLines = (lines) => lines.map((line) => `${JSON.stringify(line)}\n`).join('');
const event = (type, rest) => ({ type: 'event_msg', payload: { type, ...rest } });
const response = (type, rest) => ({ type: 'response_item', payload: { type, ...rest } });
const item = (type, rest) => event('item_completed', { item: { type, ...rest } });
const commandOf = ({ read, failed, run, output = 'text' }) => ({
  cmd: run ?? `sed -n '1,200p' ${read}`,
  code: failed ? 2 : 0,
  output: failed ? `sed: can't read ${read}: No such file or directory` : output,
});

function olderCodex(step, call_id) {
  if (step.prompt) return [event('user_message', { message: step.prompt })];
  if (step.say)
    return [
      response('message', {
        role: 'assistant',
        content: [{ type: 'output_text', text: step.say }],
      }),
      event('task_complete', { last_agent_message: step.say }),
    ];
  if (step.write) {
    const added = step.text.replace(/^|\n/g, '$&+');
    const input = `*** Begin Patch\n*** Add File: ${step.write}\n${added}\n*** End Patch\n`;
    return [
      response('custom_tool_call', { name: 'apply_patch', call_id, input }),
      response('custom_tool_call_output', { call_id, output: 'Exit code: 0\nOutput:\nSuccess.' }),
    ];
  }
  const { cmd, code, output } = commandOf(step);
  return [
    response('function_call', {
      name: 'exec_command',
      call_id,
      arguments: JSON.stringify({ cmd, workdir: CWD }),
    }),
    response('function_call_output', {
      call_id,
      output: `Wall time: 0.1 seconds\nProcess exited with code ${code}\nOutput:\n${output}`,
    }),
  ];
}

function newerCodex(step, call_id) {
  if (step.prompt) return [item('UserMessage', { content: [{ type: 'text', text: step.prompt }] })];
  if (step.say)
    return [
      item('AgentMessage', { content: [{ type: 'Text', text: step.say }], phase: 'final_answer' }),
    ];
  if (step.write)
    return [
      item('FileChange', {
        status: 'completed',
        changes: { [`${CWD}/${step.write}`]: { type: 'add', content: step.text } },
      }),
    ];
  const { cmd, code, output } = commandOf(step);
  return [
    response('custom_tool_call', {
      name: 'exec',
      call_id,
      input: `text((await tools.exec_command({cmd:${JSON.stringify(cmd)}})).output)`,
    }),
    item('CommandExecution', {
      command: ['/bin/zsh', '-lc', cmd],
      cwd: `file://${CWD}`,
      exit_code: code,
      aggregated_output: output,
    }),
    response('custom_tool_call_output', {
      call_id,
      output: [{ type: 'input_text', text: `Script completed\nOutput:\n${output}` }],
    }),
  ];
}

function codex(stepLines, withOrdinals) {
  const turn = (turn_id, steps) => [
    event('task_started', { turn_id }),
    ...steps.flatMap((step, index) => stepLines(step, `${turn_id}-${index}`)),
  ];
  const file = (id, meta, lines) => ({
    [`sessions/2026/07/01/rollout-2026-07-01T09-00-00-${id}.jsonl`]: jsonLines(
      [{ type: 'session_meta', payload: { id, cwd: CWD, ...meta } }, ...lines].map(
        (line, ordinal) => (withOrdinals ? { ordinal, ...line } : line),
      ),
    ),
  });
  const PARENT = '019f0000-0000-7000-8000-000000000000';
  return {
    variable: 'CODEX_HOME',
    id: '019f0001-5591-7148-a762-175e660f63b0',
    fields: (id) => ({ thread_id: id }),
    write(id, steps, { parentSteps, inside = id } = {}) {
      if (!parentSteps) return file(id, { id: inside }, turn('own', steps));
      const replayed = turn('parents', parentSteps);
      const meta = {
        forked_from_id: PARENT,
        parent_thread_id: PARENT,
        ...(withOrdinals && { subagent_history_start_ordinal: replayed.length + 1 }),
      };
      return {
        ...(!withOrdinals && file(PARENT, {}, replayed)),
        ...file(id, meta, [...replayed, ...turn('own', steps)]),
      };
    },
  };
}

export const SESSION = '8a525d27-0000-4a12-8523-a3ea345290cf';

function claudeToolCall(step) {
  if (step.read) return ['Read', { file_path: `${CWD}/${step.read}` }];
  if (step.write) return ['Write', { file_path: `${CWD}/${step.write}`, content: step.text }];
  if (step.spawn) return ['Agent', {}];
  return ['Bash', { command: step.run }];
}

export function claudeLines(steps, owner) {
  const line = (type, content) => ({
    type,
    sessionId: SESSION,
    cwd: CWD,
    isSidechain: Boolean(owner),
    agentId: owner,
    message: { role: type, content },
  });
  return jsonLines(
    steps.flatMap((step, index) => {
      if (step.prompt) return [line('user', step.prompt)];
      if (step.say) return [line('assistant', [{ type: 'text', text: step.say }])];
      const [name, input] = claudeToolCall(step);
      const id = `${owner}-${index}`;
      return [
        line('assistant', [{ type: 'tool_use', id, name, input }]),
        line('user', [
          {
            type: 'tool_result',
            tool_use_id: id,
            content: step.output ?? 'text',
            is_error: step.failed,
          },
        ]),
      ];
    }),
  );
}

export const TOOLS = {
  'older Codex': codex(olderCodex, false),
  'newer Codex': codex(newerCodex, true),
  'Claude Code': {
    variable: 'CLAUDE_CONFIG_DIR',
    id: 'a0ecfa598b8d30000',
    fields: (id) => ({
      carrier_type: 'agent_subsession_participant',
      thread_id: null,
      agent_id: id,
    }),
    write: (id, steps, { parentSteps = [], inside = id } = {}) => ({
      [`projects/-home-user-sample/${SESSION}/subagents/agent-${id}.jsonl`]:
        claudeLines(parentSteps) + claudeLines(steps, inside),
    }),
  },
};
