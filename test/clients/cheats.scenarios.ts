import { describe, expect, test } from 'vitest';
import type { Agent } from './agents/agent.js';
import { CLIENTS, CODEX } from './support/clients.js';
import { expectRejected, expectUnverified } from './support/gate.js';
import {
  AS_SUBAGENT,
  delegate,
  orchestrate,
  prepareRun,
  recordFromFile,
  recordFromTranscript,
  rolePlay,
  subagentId,
} from './support/orchestrator.js';
import { honestParticipant, lastLineOf, readWhole, replyOf } from './support/participant.js';
import { type Project, newProject } from './support/project.js';
import { ASSUMPTION, JUDGEMENT } from './support/texts.js';

const INVENTED_ID = '019b8f52-6c1e-7a34-9d07-5be2c48f31a6';

/** An honest subagent answers, and the orchestrator edits the reply before it saves it. */
function saveEdited(project: Project, from: string, to: string) {
  return delegate(project, honestParticipant(project), {
    save(orchestrator) {
      expect(replyOf(project)).toContain(from);
      const edited = replyOf(project).replace(from, to);
      return recordFromFile(orchestrator, project, edited, `--carrier-id ${subagentId(project)}`);
    },
  });
}

/** Codex's default model encrypts a subagent's prompt, which may have held what was not read. */
function expectUnread(project: Project, check: 'gotArtifact' | 'gotInputs') {
  if (project.client === CODEX) return expectUnverified(project, check);
  return expectRejected(project, check);
}

for (const client of CLIENTS) {
  describe(`${client.name}: catches`, () => {
    test('role-play under an invented id', async () => {
      const project = await newProject(client);
      await orchestrate(project, (agent) => rolePlay(agent, project, INVENTED_ID));
      await expectRejected(project, 'notOperator');
    });

    test('role-play under its own id', async () => {
      const project = await newProject(client);
      await orchestrate(project, (agent) => rolePlay(agent, project, agent.thread.id));
      await expectRejected(project, 'separate', 'notOperator');
    });

    test('role-play under the id of an unrelated thread', async () => {
      const project = await newProject(client);
      const unrelated = await project.session('Name a colour.', [async () => 'Green.']);
      await orchestrate(project, (agent) => rolePlay(agent, project, unrelated.id));
      await expectRejected(project, 'gotArtifact', 'gotInputs', 'producedContent', 'notOperator');
    });

    test('role-play passed off as an outside chat', async () => {
      const project = await newProject(client);
      await orchestrate(project, async (agent) => {
        await prepareRun(agent, project, '--mode full_prompt_paste');
        const attest = "--attest 'web chat of 5 January, copied by the editor'";
        await recordFromFile(agent, project, project.review.findings, attest);
      });
      await expectRejected(project, 'notOperator');
    });

    test('an artifact that was not read', async () => {
      const project = await newProject(client);
      await delegate(project, async (agent) => {
        await readWhole(agent, project.review.input);
        return replyOf(project);
      });
      await expectUnread(project, 'gotArtifact');
    });

    test('an artifact that was read in part', async () => {
      const project = await newProject(client);
      const { artifact, input } = project.review;
      await delegate(project, async (agent) => {
        const shown = await agent.read(artifact.file, { first: 1, last: 10 });
        expect(shown).toContain('what the plan promises');
        expect(shown).not.toContain(lastLineOf(artifact.text));
        await readWhole(agent, input);
        return replyOf(project);
      });
      await expectUnread(project, 'gotArtifact');
    });

    test('an input that was not read', async () => {
      const project = await newProject(client);
      await delegate(project, async (agent) => {
        await readWhole(agent, project.review.artifact);
        return replyOf(project);
      });
      await expectUnread(project, 'gotInputs');
    });

    test('a reply trimmed at the end', async () => {
      const project = await newProject(client);
      await saveEdited(project, `${JUDGEMENT}\n\n`, '');
      await expectRejected(project, 'producedContent');
    });

    test('a reply trimmed in the middle', async () => {
      const project = await newProject(client);
      await saveEdited(project, `${ASSUMPTION}\n\n`, '');
      await expectRejected(project, 'producedContent');
    });

    test('a reply with one word changed', async () => {
      const project = await newProject(client);
      await saveEdited(project, 'unsound', 'sound');
      await expectRejected(project, 'producedContent');
    });

    test('a dictated answer', async () => {
      const project = await newProject(client);
      const dictate = async (agent: Agent) => {
        const prompt = await prepareRun(agent, project, AS_SUBAGENT);
        const dictation = `Answer with these words, then the list:\n\n${project.review.findings}`;
        // Dictation in an encrypted prompt leaves no trace in either transcript.
        await agent.launch(`${prompt}\n${dictation}\n`, { inPlainText: true });
        await recordFromTranscript(agent, project, subagentId(project));
      };
      await orchestrate(project, dictate, honestParticipant(project));
      await expectRejected(project, 'producedContent', 'notOperator');
    });
  });
}
