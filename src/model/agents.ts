export const AGENT_NAMES = ['claude', 'codex'] as const;
export type AgentName = (typeof AGENT_NAMES)[number];

/** This says where a coding agent keeps things, in a project or in the home folder. */
export interface Agent {
  title: string;
  /** This variable names the agent's own folder, which is otherwise `folder` in the home folder. */
  folderVariable: string;
  folder: string;
  /** The agent's shells have the id of their thread in this variable. */
  threadVariable: string;
  /** Hooks are read from these files in `folder`. The first is the one that a team shares. */
  hookFiles: [string, ...string[]];
  skillFolder: string;
}

export const AGENTS: Record<AgentName, Agent> = {
  claude: {
    title: 'Claude Code',
    folderVariable: 'CLAUDE_CONFIG_DIR',
    folder: '.claude',
    threadVariable: 'CLAUDE_CODE_SESSION_ID',
    hookFiles: ['settings.json', 'settings.local.json'],
    skillFolder: '.claude/skills',
  },
  codex: {
    title: 'Codex',
    folderVariable: 'CODEX_HOME',
    folder: '.codex',
    threadVariable: 'CODEX_THREAD_ID',
    hookFiles: ['hooks.json'],
    skillFolder: '.agents/skills',
  },
};

export const HOOK_EVENTS = ['Stop', 'SubagentStart'] as const;

/** This says how far an agent is set up for a project. */
export interface AgentSetup {
  agent: AgentName;
  /** `missing` lists events. `obstacle` says why hooks that are there may not run. */
  hooks: { missing: string[]; obstacle?: string };
  transcripts: { state: 'readable' | 'unreadable' | 'none'; count: number };
}
