// These are changes to the sample project that several tests make.

export const SIMULATED = { output: { simulation_only: 'true' } };
/** The packet was not brought up to date when the reply came, which is only a warning. */
export const STALE = { packet: { execution_status: 'sent' } };
/** The packet was sent, and no reply has come yet. */
export const SENT = { packet: { execution_status: 'sent' }, files: { 'returned-output.md': null } };
