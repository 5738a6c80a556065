export interface CheckOptions {
  /** Keep what it takes to give each run's checklist. */
  checklists?: boolean;
  /** Read transcripts only for the runs that `CheckedRuns.corroborate` is given. */
  corroboratesOnRequest?: boolean;
  onProgress?: (done: number, total: number) => void;
}
