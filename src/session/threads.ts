// A very large project shares its runs among threads. The main thread checks from the first run
// onwards and the others from the last backwards, until they meet.
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import {
  MessageChannel,
  type MessagePort,
  Worker,
  receiveMessageOnPort,
} from 'node:worker_threads';
import { disk } from '../workspace/disk.js';
import type { Environment } from '../workspace/environment.js';
import type { ProjectFolder } from '../workspace/project-folders.js';
import type { ProjectReader } from './project-reader.js';
import type { Depth, RememberedRun } from './remembered-run.js';

/** With fewer runs than this, a thread spends longer warming up than it saves. */
const RUNS_PER_THREAD = 3000;
const MAX_THREADS = 3;

/** Another thread needs this to check its share of a project. */
export interface ThreadJob {
  environment: Omit<Environment, 'source'>;
  folder: ProjectFolder;
  depth: Depth;
  /** The job is for thread number `index` out of `count`. */
  index: number;
  count: number;
  port: MessagePort;
}

export interface Threads {
  /** Returns the runs that were finished since the last call, without waiting. */
  collect: () => RememberedRun[];
  stop: () => void;
}

function startThread(job: Omit<ThreadJob, 'port'>): { worker: Worker; port: MessagePort } {
  const { port1, port2 } = new MessageChannel();
  const worker = new Worker(join(__dirname, 'worker.cjs'), {
    workerData: { ...job, port: port2 } satisfies ThreadJob,
    transferList: [port2],
    stdout: true,
    stderr: true,
  });
  // The main thread checks whatever has not come back, so a thread that fails costs only time.
  worker.on('error', () => undefined).unref();
  return { worker, port: port1 };
}

/** Returns nothing where threads would not pay, or where the files are not on the disk. */
export function startThreads(
  reader: ProjectReader,
  depth: Depth,
  runCount: number,
): Threads | undefined {
  const { source, variables, ...rest } = reader.environment;
  if (source !== disk || runCount < RUNS_PER_THREAD) return undefined;
  const wanted = Math.floor(runCount / RUNS_PER_THREAD);
  const count = Math.min(wanted, MAX_THREADS, availableParallelism() - 1);
  const environment = { ...rest, variables: { ...variables } };
  const threads = Array.from({ length: count }, (_, index) =>
    startThread({ environment, folder: reader.folder, depth, index, count }),
  );
  return {
    collect() {
      const runs: RememberedRun[] = [];
      for (const { port } of threads) {
        for (let got = receiveMessageOnPort(port); got; got = receiveMessageOnPort(port)) {
          runs.push(...(got.message as RememberedRun[]));
        }
      }
      return runs;
    },
    stop() {
      for (const { worker, port } of threads) {
        port.close();
        void worker.terminate();
      }
    },
  };
}
