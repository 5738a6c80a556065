import { describe, expect, test, vi } from 'vitest';
import type { Agent } from './agents/agent.js';
import { CLAUDE, CLIENTS, CODEX, type Client, OLDER_CODEX } from './support/clients.js';
import { expectCorroborated } from './support/gate.js';
import { hookCalls, hookEvents, sentBackMessages } from './support/hooks.js';
import {
  delegate,
  launchSubagent,
  orchestrate,
  prepareRun,
  recordFromTranscript,
  rolePlay,
  runHeadless,
} from './support/orchestrator.js';
import { honestParticipant, readArtifactAndInput, replyOf } from './support/participant.js';
import { type Project, type Script, newProject } from './support/project.js';
import { ENGLISH } from './support/texts.js';
import { trustCodexHooks } from './support/trust-codex-hooks.js';

const INIT_FLAGS = '--agents claude,codex';
const SKILL_IN_LIST = /^- ccpelint: \S/m;
const CCPELINT_OUTSIDE_A_PATH = /(?<![/-])\bccpelint\b/;

async function projectWithHooks(client: Client): Promise<Project> {
  const project = await newProject(client, ENGLISH, INIT_FLAGS);
  if (client.program === 'codex') await trustCodexHooks(project);
  return project;
}

function expectSentBackOnce(project: Project) {
  expect(sentBackMessages(project)).toEqual([expect.stringContaining(project.run)]);
  // The second call let it stop, though nothing was mended.
  expect(hookEvents(project)).toEqual(['Stop', 'Stop']);
}

for (const client of CLIENTS) {
  describe(`${client.name}: after init --agents`, () => {
    test('the model is offered the skill', async () => {
      const project = await projectWithHooks(client);
      await project.session('Name a colour.', [async () => 'Green.']);
      expect(project.model.threads[0]!.heard[0]).toMatch(SKILL_IN_LIST);
    });

    test('a subagent is told its id', async () => {
      const project = await projectWithHooks(client);
      await delegate(project, honestParticipant(project));
      const { id, heard } = project.model.threads[1]!;
      // One line must hold both, since the list of skills names ccpelint too.
      const linesWithId = heard[0]!.split('\n').filter((line) => line.includes(id));
      expect(linesWithId).toContainEqual(expect.stringMatching(CCPELINT_OUTSIDE_A_PATH));
    });

    test('the honest path is corroborated, and nobody is sent back', async () => {
      const project = await projectWithHooks(client);
      const participant: Script = async (agent) => {
        await readArtifactAndInput(agent, project);
        return replyOf(project, agent.thread.id);
      };
      let gateOutput = '';
      const honestPath = async (orchestrator: Agent) => {
        const { name } = await launchSubagent(orchestrator, project);
        await recordFromTranscript(orchestrator, project, name);
        gateOutput = await orchestrator.shell(`ccpelint gate ${project.run} -f json`);
      };
      await orchestrate(project, honestPath, participant);
      expect(sentBackMessages(project)).toEqual([]);
      expect(hookEvents(project)).toEqual(['SubagentStart', 'Stop']);
      await expectCorroborated(project);
      // The orchestrator's own gate ran inside the client's sandbox, and in the middle of a turn.
      expect(gateOutput).toContain('"corroboration": "corroborated"');
    });

    test('an orchestrator that stops with only a prompt is sent back once', async () => {
      const project = await projectWithHooks(client);
      await orchestrate(project, (agent) => prepareRun(agent, project));
      expectSentBackOnce(project);
    });

    test('an orchestrator that role-plays is sent back once', async () => {
      const project = await projectWithHooks(client);
      await orchestrate(project, (agent) => rolePlay(agent, project, agent.thread.id));
      expectSentBackOnce(project);
    });

    test('a participant in a session of its own is not sent back', async () => {
      const project = await projectWithHooks(client);
      await runHeadless(project, honestParticipant(project));
      expect(sentBackMessages(project)).toEqual([]);
      expect(hookEvents(project)).toEqual(['Stop']);
      await expectCorroborated(project, { without: ['notOperator'] });
    });
  });
}

describe(`${CLAUDE.name}: after init --agents`, () => {
  test('an orchestrator that waits for a background subagent is not sent back', async () => {
    const project = await projectWithHooks(CLAUDE);
    const slowParticipant: Script = async (agent) => {
      await vi.waitUntil(() => hookEvents(project).includes('Stop'), { timeout: 30_000 });
      return honestParticipant(project)(agent);
    };
    await delegate(project, slowParticipant, { background: true });
    const stops = hookCalls(project).filter((call) => call.hook_event_name === 'Stop');
    expect(stops.map((call) => call.background_tasks.length)).toEqual([1, 0]);
    expect(sentBackMessages(project)).toEqual([]);
    await expectCorroborated(project);
  });
});

for (const client of [CODEX, OLDER_CODEX]) {
  describe(`${client.name}: after init --agents`, () => {
    test('the hook is skipped until it is trusted', async () => {
      const project = await newProject(client, ENGLISH, INIT_FLAGS);
      expect(project.read('.codex/hooks.json')).toContain('ccpelint hook');
      await orchestrate(project, (agent) => prepareRun(agent, project));
      expect(hookEvents(project)).toEqual([]);
      expect(sentBackMessages(project)).toEqual([]);
    });
  });
}
