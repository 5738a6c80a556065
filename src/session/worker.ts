// This is the entry point of each thread that threads.ts starts.
import { workerData } from 'node:worker_threads';
import { disk } from '../workspace/disk.js';
import { ProjectReader } from './project-reader.js';
import { readAndCheck } from './remembered-run.js';
import type { ThreadJob } from './threads.js';

const RUNS_PER_MESSAGE = 32;

const { environment, folder, depth, index, count, port } = workerData as ThreadJob;
const reader = new ProjectReader({ ...environment, source: disk }, folder);
const paths = [...reader.runFolders.keys()].reverse();
const stride = count * RUNS_PER_MESSAGE;
for (let start = index * RUNS_PER_MESSAGE; start < paths.length; start += stride) {
  const batch = paths.slice(start, start + RUNS_PER_MESSAGE);
  port.postMessage(batch.map((path) => readAndCheck(reader, path, depth)));
}
