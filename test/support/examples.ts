// Several tests make these changes to the sample project.

export const SIMULATED = { output: { simulation_only: 'true' } };
/** The packet was not brought up to date when the reply came, which is only a warning. */
export const STALE = { packet: { execution_status: 'sent' } };
/** The packet was sent, and no reply has come yet. */
export const SENT = { packet: { execution_status: 'sent' }, files: { 'returned-output.md': null } };

/** A reply must give at least this metadata. */
export const METADATA =
  '- participant_id: critic\n- execution_status: returned\n- simulation_only: false';
