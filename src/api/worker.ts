// Checks a large project's runs from the last backwards, while the main thread goes from the first.
import { workerData } from 'node:worker_threads';
import { disk } from '../workspace/disk.js';
import type { ThreadData } from '../workspace/threads.js';
import { ProjectSession, type SharedJob } from './project-session.js';

const BATCH = 32;

const { job, port, index, count } = workerData as ThreadData<SharedJob>;
const session = new ProjectSession({ ...job.environment, source: disk }, job.projectFolder, {
  checklists: job.checklists,
});
const paths = [...session.discovery.runs.keys()].reverse();
for (let start = index * BATCH; start < paths.length; start += count * BATCH) {
  port.postMessage(paths.slice(start, start + BATCH).map((path) => session.check(path)));
}
