import {
  type Snapshot,
  WORKING_TREE,
  filesDiffering,
  sourceOf,
} from '../workspace/git/snapshot.js';
import type { OpenProjects } from './open-projects.js';

/** This opens the projects in one state of git after another, and reads only what differs. */
export class Snapshots {
  private snapshot = WORKING_TREE;
  private latest: OpenProjects;

  constructor(readonly onDisk: OpenProjects) {
    this.latest = onDisk;
  }

  open(snapshot: Snapshot): OpenProjects {
    const changed = filesDiffering(this.snapshot, snapshot);
    if (changed.length > 0) this.latest = this.latest.after(changed, sourceOf(snapshot));
    this.snapshot = snapshot;
    return this.latest;
  }
}
